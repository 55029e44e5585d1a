#include "core/analysis/claims.h"
#include "core/file/level_file.h"
#include "core/io/format.h"
#include "core/io/pack_file.h"
#include "core/io/playtest_file.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"

#include <QRegularExpression>
#include <QTest>

using namespace bw;
using namespace bw::testing;

namespace {

LevelPtr levelOf(const QString& json) {
    return readLevelJson(json.toStdString()).level;
}

LevelPtr rowWith(const QString& keys) {
    return levelOf(R"({"kind": "rolling", "board": ["...."], "start": [[0, 0]], "goal": [0, 3], )" + keys +
                   '}');
}

bool failsOnSpelling(const Level& level) {
    const Study study;
    return std::ranges::any_of(ClaimChecker(level, study).checkAll(), [](const Claim& claim) {
        return claim.key == "spelling" && claim.holds == false;
    });
}

} // namespace

class MisspellingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyKeyOfTheSamples_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("after");
        for (const char* version : {"1", "2"}) {
            const QString path = sourcePath("tests/data/version-%1/every-key.json").arg(version);
            const Pack pack = loadPack(path)->pack;
            for (int number = 0; const LevelPtr& level : pack.levels) {
                const QString text = QString::fromStdString(levelJson(*level));
                for (const auto& key : QRegularExpression("\"(\\w{2,})\":").globalMatch(text))
                    QTest::addRow("version %s, key %d: %s", version, ++number, qPrintable(key.captured(1)))
                        << text.left(key.capturedStart(1)) << key.captured(1) << text.mid(key.capturedEnd(1));
            }
        }
    }
    void everyKeyOfTheSamples() {
        QFETCH(QString, before);
        QFETCH(QString, key);
        QFETCH(QString, after);
        const QString slip = key.front() + key;
        const Entry entry{readLevelJson((before + slip + after).toStdString())};
        if (!entry.level) {
            QCOMPARE(entry.diagnostics.back().message.code, "missing-key");
            QVERIFY(entry.diagnostics.back().message.english().find(slip.toStdString()) != std::string::npos);
            return;
        }
        const LevelPtr meant = levelOf(before + key + after);
        const bool isNote = QString("title author notes id chapter draft marks name locked label color")
                                .split(u' ')
                                .contains(key) ||
                            before.endsWith("\"marks\": [{\"");
        const bool isClaim = QString("par solution intents").split(u' ').contains(key) ||
                             before.contains(QRegularExpression("\"(par|solution|intents)\":"));
        // It must be caught again after saving, which writes some keys that say nothing.
        for (const LevelPtr& level :
             {entry.level, levelOf(QString::fromStdString(levelJson(*entry.level)))}) {
            QVERIFY(levelJson(*level).find(slip.toStdString()) != std::string::npos);
            const std::optional<Diagnostic> blocker = blockerOf(*level);
            QCOMPARE(blocker.has_value(), !isNote && !isClaim);
            if (!blocker && !isNote && key != "metric")
                QVERIFY(failsOnSpelling(*level));
        }
        if (isNote || key == "metric")
            return;
        const Misspelling found = entry.level->misspeltKeys().at(0);
        const Result<LevelPtr> corrected = respelled(*entry.level, found, Respelling::Correct);
        QVERIFY(corrected && (*corrected)->playsLike(*meant) && (*corrected)->misspeltKeys().empty());
        QCOMPARE((*corrected)->annotations.intents.size(), meant->annotations.intents.size());
        QVERIFY((*corrected)->annotations.par == meant->annotations.par);
        const LevelPtr own = *respelled(*entry.level, found, Respelling::MakeOwn);
        QVERIFY(own->misspeltKeys().empty() && levelJson(*own).find("x-" + found.key) != std::string::npos);
    }

    void aKeyThatHidesNothingOnlyGetsAWarning() {
        for (const char* keys :
             {R"("stars": 3)", R"("difficulty": 2)", R"("x-gems": 1)", R"("titel": "a")",
              R"("bridges": [{"id": "a", "uid": "b", "cells": [[0, 1]], "extended": true}])"})
            QVERIFY2(!blockerOf(*rowWith(keys)) && !failsOnSpelling(*rowWith(keys)), keys);
    }

    void aSecondListIsASlipAndIsNeverOverwritten() {
        const LevelPtr level = rowWith(R"("gems": [[0, 1]], "gem": [[0, 2]])");
        QCOMPARE(blockerOf(*level)->message.code, "misspelt-rule");
        QCOMPARE(respelled(*level, {"gem", "gems"}, Respelling::Correct).failure().message.code,
                 "duplicate-key");
    }

    void aMisspeltNeedIsKeptBesideAnotherClaim() {
        const LevelPtr level = rowWith(R"("intents": [{"unique": true, "needs": {"cel": [0, 1]}}])");
        QVERIFY(failsOnSpelling(*level));
        QVERIFY(levelJson(*level).find(R"("needs": {"cel": [0, 1]})") != std::string::npos);
    }

    void aRecordOfALevelThatWasPlayedWithAMisspeltKeyStillOpens() {
        const std::string record = bytesOfFile(sourcePath("tests/data/playtest-1/record.json"))
                                       .replace(R"("shape": ["X"])", R"("shape": ["X"], "axsi": "vertical")")
                                       .toStdString();
        QVERIFY(record.find("axsi") != std::string::npos);
        const Result<std::vector<Playtest>> playtests = readPlaytests(sourceOfBytes(record));
        QVERIFY(playtests && playtests->size() == 2 && !blockerOf(*playtests->back().level));
    }
};

QTEST_GUILESS_MAIN(MisspellingTest)
#include "misspelling_test.moc"
