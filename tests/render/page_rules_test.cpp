#include "core/file/json_writer.h"
#include "core/file/level_file.h"
#include "core/sliding/mechanics.h"
#include "tests/reference/mixed_levels.h"
#include "tests/reference/sample_levels.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

using namespace bw;
using namespace bw::testing;

namespace {

/// Tries many small changes, and keeps those that leave the level valid.
template <class FamilyLevel, class Change>
FamilyLevel changed(FamilyLevel level, int times, Change change) {
    for (int i = 0; i < times; ++i) {
        FamilyLevel trial = level;
        change(trial);
        if (!firstBlocker(trial.validate()))
            level = std::move(trial);
    }
    return level;
}

sliding::Level withNewerMechanics(const sliding::Level& plain, Dice& dice) {
    return changed(plain, dice.below(30), [&](sliding::Level& level) {
        sliding::Piece& piece = level.pieces[std::size_t(dice.below(int(level.pieces.size())))];
        const std::string team = std::array{"", "", "red", "blue"}[std::size_t(dice.below(4))];
        const Cell cell = dice.cell(level.size());
        const Direction way = allDirections[std::size_t(dice.below(4))];
        const std::vector<std::function<void()>> changes{
            [&] { piece.team = team; },
            [&] { piece.glides = dice.oneIn(2); },
            [&] { piece.after = dice.oneIn(2) ? dice.below(3) : 0; },
            [&] { level.fences.push_back({cell, cell + way}); },
            [&] { level.doors.push_back({{cell}, way, team}); },
            [&] {
                level.doors.push_back(
                    {{cell, cell + Cell{isHorizontal(way), !isHorizontal(way)}}, way, team});
            },
            [&] { level.goals = {{.piece = piece.id, .out = true}}; },
            [&] { level.metric = Metric(dice.below(3)); }};
        changes[std::size_t(dice.below(int(changes.size())))]();
    });
}

rolling::Level withNewerMechanics(const rolling::Level& plain, Dice& dice) {
    using rolling::Tile;
    const auto face = [&](const rolling::Level& level) {
        std::vector<Cell> cells;
        const Cell corner = dice.cell(level.size());
        forEachCell({level.edges[0], level.edges[1]}, [&](Cell offset) { cells.push_back(corner + offset); });
        return cells;
    };
    return changed(plain, dice.below(60), [&](rolling::Level& level) {
        const Cell cell = dice.cell(level.size());
        const std::vector<std::function<void()>> changes{
            [&] { level.tiles.set(cell, Tile::Ice); },
            [&] { level.tiles.set(cell, dice.oneIn(2) ? Tile::Ice : Tile::Floor); },
            [&] { level.tiles.set(cell, dice.oneIn(2) ? Tile::Wall : Tile::Crumbling); },
            [&] { level.gems.resize(dice.oneIn(2) ? 1 : 0, cell); },
            [&] { level.teleporters.resize(1, {cell, dice.cell(level.size())}); },
            [&] {
                level.edges = {dice.between(1, 2), dice.between(1, 3), dice.between(1, 4)};
                level.start = face(level);
                level.goal = face(level);
            }};
        changes[std::size_t(dice.below(int(changes.size())))]();
    });
}

Move randomMove(const sliding::Level& level, const Position& /*position*/, Dice& dice) {
    Move move{level.pieces[std::size_t(dice.below(int(level.pieces.size())))].id};
    const bool isStraight = dice.oneIn(2);
    for (int steps = dice.oneIn(2) ? 1 : dice.between(1, 4); steps > 0; --steps)
        move.path.push_back(isStraight && !move.path.empty() ? move.path.back()
                                                             : allDirections[std::size_t(dice.below(4))]);
    return move;
}

Move randomMove(const rolling::Level& level, const Position& position, Dice& dice) {
    const std::vector<Cell> cells = level.leadCells(position);
    const bool isSplit = cells.size() == 2 && distance(cells[0], cells[1]) > 1;
    Move move{{}, std::nullopt, {allDirections[std::size_t(dice.below(4))]}};
    if (isSplit != dice.oneIn(12))
        move.from =
            dice.oneIn(12) ? dice.cell(level.size()) : cells[std::size_t(dice.below(int(cells.size())))];
    return move;
}

/// Random play, and what tests/web/replay.js must make of it.
struct Walks {
    QByteArray input;
    QStringList expected;
    std::set<const Mechanic*> mechanics;
    std::set<const EventKind*> events;

    template <class FamilyLevel>
    void add(const FamilyLevel& level, Dice& dice) {
        Position position = level.startPosition();
        Moves tried;
        Moves legal;
        QStringList outcomes;
        while (tried.size() < 80) {
            const Move& move = tried.emplace_back(randomMove(level, position, dice));
            const Transition played = level.play(position, move);
            for (const Event& event : played.events)
                events.insert(event.kind);
            if (!played) {
                outcomes << "illegal";
                continue;
            }
            position = played.to;
            legal.push_back(move);
            QString outcome = level.isWon(position) ? "won " : "playing ";
            outcome += QString::number(level.regrouped(legal, level.countingMetric()).size());
            std::vector<Cell> cells = move.piece.empty() ? level.leadCells(position) : played.route.back();
            std::ranges::sort(cells);
            for (const Cell cell : played.find(&sliding::event::left) ? std::vector<Cell>() : cells)
                outcome += QStringLiteral(" %1,%2").arg(cell.row).arg(cell.column);
            outcomes << outcome;
        }
        std::ranges::copy(level.traits().mechanics, std::inserter(mechanics, mechanics.end()));
        input += (json::Object()
                      .add("level", levelJson(*level.forPlayers()))
                      .add("moves", movesJson(level, tried))
                      .line() +
                  '\n')
                     .c_str();
        expected << outcomes.join(u';');
    }
};

} // namespace

class PageRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePageAndTheStudioAgreeOnRandomPlay() {
        const QString node = QStandardPaths::findExecutable("node");
        if (node.isEmpty())
            QSKIP("The page's rules need Node.js.");
        Walks walks;
        Dice dice(3322);
        for (std::uint32_t seed = 0; seed < 600; ++seed) {
            walks.add(withNewerMechanics(randomSlidingLevel(seed), dice), dice);
            walks.add(withNewerMechanics(randomRollingLevel(seed), dice), dice);
        }
        for (std::uint32_t seed = 0; seed < randomLevelCount(2000); ++seed) {
            sliding::Level level = conditionalLevel(seed);
            level.metric = allMetrics[seed % 3];
            walks.add(level, dice);
        }
        QCOMPARE(walks.mechanics.size(), 26U);
        QCOMPARE(walks.events.size(), 20U);

        QProcess page;
        page.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        page.start(node, {BLOCKWRIGHT_SOURCE_DIR "/tests/web/replay.js"});
        page.write(walks.input);
        page.closeWriteChannel();
        QVERIFY(page.waitForFinished(-1));
        const QStringList answers = QString::fromUtf8(page.readAllStandardOutput()).trimmed().split(u'\n');
        QCOMPARE(answers.size(), walks.expected.size());
        for (qsizetype i = 0; i < answers.size(); ++i) {
            if (answers[i] != walks.expected[i])
                qInfo("%s", walks.input.split('\n')[i].constData());
            QCOMPARE(answers[i].split(u';'), walks.expected[i].split(u';'));
        }
    }
};

QTEST_GUILESS_MAIN(PageRulesTest)
#include "page_rules_test.moc"
