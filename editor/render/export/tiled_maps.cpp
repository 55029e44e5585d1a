#include "editor/render/export/tiled_maps.h"

#include "core/file/refusal.h"
#include "core/io/pack_file.h"
#include "core/io/saving.h"
#include "core/io/wording.h"
#include "editor/render/export/tiled_sheets.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace bw {
namespace {

using tiled::Form;

QString endingOf(Form form) {
    return form == Form::Xml ? QStringLiteral(".tmx") : QStringLiteral(".tmj");
}

/// "07-first-bridge": in the pack's order when sorted, and a plain name on any system.
QString mapStem(int number, int lastNumber, const std::string& title) {
    static const QRegularExpression others(R"([^\p{L}\p{N}]+)");
    const QString digits = QString::number(number).rightJustified(
        std::max<qsizetype>(2, QString::number(lastNumber).size()), u'0');
    const QStringList words =
        QString::fromStdString(title).left(40).toLower().split(others, Qt::SkipEmptyParts);
    return (QStringList(digits) + words).join(u'-');
}

/// Empty unless the file is a map of that form.
std::string mapIn(const QString& path, Form form) {
    const Result<std::string> bytes = loadBytes(path);
    std::string text;
    try {
        text = bytes ? TextInput(sourceOfBytes(*bytes)).all() : "";
    } catch (const Refusal&) {
        text = *bytes; // It may still be a map, whose fault updating it will name.
    }
    return tiled::formOf(text) == form ? text : std::string();
}

/// The old map with the level in it, or a new one.
Result<std::string> mapFor(const Level& level, const QString& oldPath, Form form) {
    const std::string old = QFileInfo(oldPath).isFile() ? mapIn(oldPath, form) : std::string();
    if (old.empty())
        return tiled::mapOf(level, form);
    Result<std::string> map = tiled::updatedMap(old, level);
    if (map)
        return map;
    return error(
        phrase("map-not-updated", "A map that is there cannot be updated. Mend it or move it away. %1")
            .with(worded(map.failure(), QFileInfo(oldPath).fileName()).toStdString()));
}

std::optional<Diagnostic> saveWithSheets(const QString& path, std::string_view map) {
    const std::optional<Diagnostic> failure = saveFile(path, map, OldFile::BackUp);
    return failure ? failure : saveSheetsFor(map, QFileInfo(path).path());
}

/// A level or a map, with the name that its file should have or has.
struct Named {
    QString stem;
    tiled::Identity identity;
};

/// The maps that have names such as an export gives.
std::vector<Named> mapsIn(const QDir& folder, Form form) {
    static const QRegularExpression exported(R"(^\d{2,}(-[\p{Ll}\p{Lm}\p{Lo}\p{N}]+)*$)");
    std::vector<Named> maps;
    for (const QFileInfo& file :
         folder.entryInfoList({u'*' + endingOf(form)}, QDir::Files | QDir::CaseSensitive))
        if (exported.match(file.completeBaseName()).hasMatch())
            maps.push_back({file.completeBaseName(), tiled::identityOf(mapIn(file.filePath(), form))});
    return maps;
}

/// Takes each level's map out of `maps`, and returns its stem; an empty one if it has none.
QStringList claimMaps(const std::vector<Named>& levels, std::vector<Named>& maps) {
    const auto same = [](const std::string& a, const std::string& b) { return !a.empty() && a == b; };
    // The surest first. It follows a level that was renamed, moved or edited, so long as one thing stayed.
    const auto likeness = [&](const Named& level, const Named& map) {
        const tiled::Identity& a = level.identity;
        const tiled::Identity& b = map.identity;
        const bool mayBe = a.id.empty() || b.id.empty() || a.id == b.id;
        return std::array{same(a.id, b.id), mayBe && same(a.title, b.title),
                          mayBe && same(a.checksum, b.checksum), level.stem == map.stem};
    };
    using Likeness = std::array<bool, 4>;
    std::multimap<Likeness, std::pair<std::size_t, std::size_t>, std::greater<>> pairs;
    for (std::size_t level = 0; level < levels.size(); ++level)
        for (std::size_t map = 0; map < maps.size(); ++map)
            if (const Likeness signs = likeness(levels[level], maps[map]); signs != Likeness())
                pairs.emplace(signs, std::pair(level, map));
    QStringList stems(std::ssize(levels));
    for (const auto& [signs, pair] : pairs)
        if (QString& stem = stems[qsizetype(pair.first)]; stem.isEmpty())
            stem = std::exchange(maps[pair.second].stem, {});
    std::erase_if(maps, [](const Named& map) { return map.stem.isEmpty(); });
    return stems;
}

} // namespace

std::optional<Form> mapFormOf(const QString& path) {
    for (const Form form : {Form::Json, Form::Xml})
        if (path.endsWith(endingOf(form), Qt::CaseInsensitive))
            return form;
    return std::nullopt;
}

std::optional<Diagnostic> saveTiledMap(const Level& level, const QString& path, Form form) {
    const Result<std::string> map = mapFor(level, path, form);
    return map ? saveWithSheets(path, *map) : map.failure();
}

Result<QStringList> saveTiledFolder(const MapFolder& folder) {
    if (folder.levels.empty())
        return error(phrase("only-drafts", "Every level is a draft, and drafts are not exported."));
    const QDir place(folder.path);
    std::vector<Named> levels;
    for (const auto& [number, level] : folder.levels) {
        if (const Result<std::string> trial = writePackAs({{}, {level}, {}}, tiled::formatKey); !trial) {
            Diagnostic failure = trial.failure();
            failure.place.level = number;
            return failure;
        }
        levels.push_back(
            {mapStem(number, folder.levels.rbegin()->first, level->annotations.description.title),
             tiled::identityOf(*level)});
    }
    std::map<Form, std::vector<Named>> others{{Form::Json, mapsIn(place, Form::Json)},
                                              {Form::Xml, mapsIn(place, Form::Xml)}};
    const Form usual = others[Form::Json].empty() && !others[Form::Xml].empty() ? Form::Xml : Form::Json;
    std::map<Form, QStringList> oldStems;
    for (auto& [form, maps] : others)
        oldStems[form] = claimMaps(levels, maps);

    std::map<QString, std::string> maps;
    QStringList renamed;
    for (qsizetype i = 0; const auto& [number, level] : folder.levels) {
        const bool isNew = oldStems[Form::Json][i].isEmpty() && oldStems[Form::Xml][i].isEmpty();
        for (const auto& [form, stems] : oldStems) {
            const bool isWanted = form == folder.form || (isNew && form == folder.form.value_or(usual));
            if (stems[i].isEmpty() && !isWanted)
                continue;
            const QString oldPath =
                stems[i].isEmpty() ? QString() : place.filePath(stems[i] + endingOf(form));
            Result<std::string> map = mapFor(*level, oldPath, form);
            if (!map)
                return map.failure();
            const QString path = oldPath.isEmpty() || folder.isWholePack
                                     ? place.filePath(levels[std::size_t(i)].stem + endingOf(form))
                                     : oldPath;
            maps[path] = std::move(*map);
            if (!oldPath.isEmpty())
                renamed << oldPath;
        }
        ++i;
    }
    if (!QDir().mkpath(folder.path))
        return error(phrase("cannot-make-folder", "The folder cannot be made."));
    for (const auto& [path, map] : maps)
        if (std::optional<Diagnostic> failure = saveWithSheets(path, map))
            return std::move(*failure);
    for (const QString& path : renamed) {
        if (maps.contains(path))
            continue;
        if (std::optional<Diagnostic> failure = backUp(path))
            return std::move(*failure);
        QFile::remove(path);
    }
    QStringList leftOver;
    for (const auto& [form, unclaimed] : others)
        for (const Named& map : unclaimed)
            if (const QString name = map.stem + endingOf(form);
                folder.isWholePack && !maps.contains(place.filePath(name)))
                leftOver << name;
    return leftOver;
}

} // namespace bw
