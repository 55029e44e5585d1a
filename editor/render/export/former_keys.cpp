#include "editor/render/export/former_keys.h"

#include "core/file/json_reader.h"
#include "core/file/level_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>

namespace bw {
namespace {

// These write a value as JavaScript's JSON.stringify does.

QString stringifiedText(const std::string& text) {
    const QByteArray list =
        QJsonDocument(QJsonArray{QString::fromStdString(text)}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.sliced(1).chopped(1));
}

QString stringifiedNumber(double number) {
    static const QRegularExpression padding("(?<=e-)0");
    if (number == 0)
        return QStringLiteral("0");
    const bool isPlain = std::abs(number) >= 1e-6 && std::abs(number) < 1e21;
    return QString::number(number, isPlain ? 'f' : 'e', QLocale::FloatingPointShortest).remove(padding);
}

QString stringified(const json::Value& value) {
    if (value.isText())
        return stringifiedText(value.text());
    QStringList parts;
    if (value.isList()) {
        for (const QString& item : value.each(stringified))
            parts << item;
        return u'[' + parts.join(u',') + u']';
    }
    if (!value.isObject()) {
        const QString word = QString::fromStdString(value.compact());
        return word.front().isLetter() ? word : stringifiedNumber(word.toDouble());
    }
    // Keys that are indexes come first, in rising order. A repeated key keeps its first place and last value.
    constexpr std::uint64_t indexes = UINT32_MAX;
    std::map<std::string, std::uint64_t> places;
    std::map<std::uint64_t, QString> members;
    value.forEachMember([&](const std::string& key, const json::Value& member) {
        const std::uint64_t index = QByteArray::fromStdString(key).toUInt();
        const bool isIndex = index < indexes && std::to_string(index) == key;
        const auto place = places.try_emplace(key, isIndex ? index : indexes + places.size()).first;
        members[place->second] = stringifiedText(key) + u':' + stringified(member);
    });
    for (const auto& member : members)
        parts << member.second;
    return u'{' + parts.join(u',') + u'}';
}

/// 64-bit FNV-1a over UTF-16, in base 36.
std::string formerKeyOf(const Level& level) {
    json::Source source(levelJson(level));
    quint64 hash = 0xcbf29ce484222325;
    for (const QChar unit : stringified(source.root()))
        hash = (hash ^ unit.unicode()) * 0x100000001b3;
    return QString::number(hash, 36).toStdString();
}

} // namespace

std::vector<std::string> formerKeysOf(const Level& level) {
    const std::shared_ptr<Level> puzzle = level.clone();
    puzzle->annotations = {};
    std::vector<std::string> keys{formerKeyOf(*puzzle)};
    puzzle->annotations.id = level.annotations.id;
    if (!level.annotations.id.empty())
        keys.push_back(formerKeyOf(*puzzle));
    return keys;
}

} // namespace bw
