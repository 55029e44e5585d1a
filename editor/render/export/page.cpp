#include "editor/render/export/page.h"

#include "core/file/annotations_json.h"
#include "core/file/json_writer.h"
#include "core/file/level_file.h"
#include "editor/render/drawing.h"
#include "editor/render/export/former_keys.h"

#include <QFile>
#include <QRegularExpression>

namespace bw {
namespace {

/// Without block comments and indentation, which are a third of the size.
QString webSource(const QString& name) {
    static const QRegularExpression idle(R"((?s)/\*.*?\*/|(?m)^ +|\r)");
    QFile file(QStringLiteral(":/web/") + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).remove(idle) : QString();
}

/// A browser loads modules only from files of their own, so each becomes a function that returns its exports.
/// It is added after those that it imports. The forms of import and export are the few that these modules
/// use.
void linkModule(const QString& name, QStringList& linked, QString& script) {
    static const QRegularExpression imports(R"((?m)^import (?:\* as )?([^;]+) from "\./(\w+)\.js";)");
    static const QRegularExpression exports(R"((?m)^export (\w+ (\w+)))");
    if (linked.contains(name))
        return;
    linked << name;
    QString source = webSource(name + QStringLiteral(".js"));
    for (const QRegularExpressionMatch& match : imports.globalMatch(source))
        linkModule(match.captured(2), linked, script);
    QStringList names;
    for (const QRegularExpressionMatch& match : exports.globalMatch(source))
        names << match.captured(2);
    source.replace(imports, R"(const \1 = modules.\2;)").replace(exports, R"(\1)");
    script +=
        QStringLiteral("modules.%1 = (() => {\n%2return {%3};\n})();\n").arg(name, source, names.join(u','));
}

Description forPlayers(Description description) {
    for (auto& translation : description.translations)
        translation.second.extras.clear();
    return description;
}

/// Built from what play needs, so it has nothing that the author keeps for themselves. One that cannot be
/// played only holds its place.
std::string pageLevelJson(const ExportedLevel& exported, const ExportRequest& request) {
    if (exported.isUnplayable)
        return "null";
    const std::shared_ptr<Level> level = exported.level->forPlayers();
    const Annotations& own = exported.level->annotations;
    Annotations& shown = level->annotations = {.description = forPlayers(own.description),
                                               .par = {own.par.lengths},
                                               .id = own.id,
                                               .chapter = own.chapter};
    if (exported.verdict && exported.verdict->length) {
        Solution solution{exported.verdict->metric};
        for (const Move& move : exported.verdict->moves)
            solution.moves.push_back({move.piece, move.from, move.path});
        shown.solution = std::move(solution);
    }
    const auto known = request.known.find(exported.level);
    const Verdict* verdict = exported.verdict               ? &*exported.verdict
                             : known != request.known.end() ? &known->second
                                                            : nullptr;
    if (verdict && verdict->optimal)
        shown.par.lengths[verdict->metric] = verdict->length;
    return levelJson(*level);
}

constexpr QLatin1String engineModule(":/engine_module/blockwright.wasm");

/// As a zlib stream in Base64, which a browser can undo by itself.
std::string packedEngine() {
    constexpr qsizetype lengthThatQtPutsFirst = 4;
    QFile file(engineModule);
    return file.open(QIODevice::ReadOnly)
               ? qCompress(file.readAll(), 9).sliced(lengthThatQtPutsFirst).toBase64().toStdString()
               : std::string();
}

} // namespace

bool canGiveHints() {
    return QFile::exists(engineModule);
}

QByteArray playablePage(const ExportRequest& request, const std::vector<ExportedLevel>& levels) {
    json::Object pack;
    writeDescription(forPlayers(request.pack.description), pack);
    pack.add("levels", json::list(json::each(levels, [&](const ExportedLevel& level) {
                 return pageLevelJson(level, request);
             })));
    pack.add("formerKeys", json::list(json::each(levels, [](const ExportedLevel& level) {
                 return level.isUnplayable ? "[]"
                                           : json::list(json::each(formerKeysOf(*level.level), json::text));
             })));
    // Solution needs it too, to go on from where the player is.
    if (canGiveHints() &&
        (request.options.hasHints || request.options.solutions.value_or(Solutions::None) != Solutions::None))
        pack.addText("engine", packedEngine()).add("hints", request.options.hasHints ? "true" : "false");
    // Inside a script, only "<" can begin something that ends it.
    const QString data = QString::fromStdString(pack.line()).replace(u'<', QStringLiteral("\\u003c"));

    QStringList linked;
    QString script;
    linkModule(QStringLiteral("main"), linked, script);
    return webSource(QStringLiteral("page.html"))
        .arg(plainLine(request.pack.description.title).toHtmlEscaped(), webSource(QStringLiteral("page.css")),
             data, QStringLiteral("\"use strict\";\n{\nconst modules = {};\n%1}").arg(script))
        .toUtf8();
}

} // namespace bw
