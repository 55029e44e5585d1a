#include "core/io/pack_file.h"

#include "core/families.h"
#include "core/io/codec.h"
#include "core/io/level_file.h"
#include "core/io/reading.h"
#include "core/io/refusal.h"

#include <QFileInfo>
#include <QSaveFile>

#include <algorithm>

namespace bw {
namespace {

Result<LoadedPack> collectPack(ByteSource source, std::string_view format) {
    LoadedPack loaded;
    bool anyReadable = false;
    FileSummary file = readLevels(std::move(source), format, [&](const Entry& entry) {
        anyReadable = anyReadable || entry.level;
        loaded.pack.levels.push_back(entry.level ? entry.level : standInFor(entry.title, entry.original));
        loaded.diagnostics.insert(loaded.diagnostics.end(), entry.diagnostics.begin(),
                                  entry.diagnostics.end());
        return true;
    });
    loaded.diagnostics.insert(loaded.diagnostics.begin(), file.diagnostics.begin(), file.diagnostics.end());
    if (!anyReadable) {
        const Diagnostic* blocker = firstBlocker(loaded.diagnostics);
        return blocker ? *blocker : error(phrase("no-levels", "The input holds no level."));
    }
    loaded.format = file.format;
    loaded.pack.description = std::move(file.description);
    loaded.pack.extras = std::move(file.extras);
    return loaded;
}

std::string foreignText(const Level& level, const Format& format) {
    const std::vector<const Format*> suitable = codecFor(level.kind()).foreignFormats();
    if (std::ranges::count(suitable, &format) == 0)
        refuse(phrase("wrong-family", "The format \"%1\" cannot hold a level of the kind \"%2\".")
                   .with(format.key(), level.kind()));
    const Diagnostics problems = level.validate();
    if (const Diagnostic* blocker = firstBlocker(problems))
        throw Refusal{*blocker};
    return format.write(level);
}

bool writeWhole(QFileDevice& file, std::string_view bytes) {
    return file.open(QIODevice::WriteOnly) &&
           file.write(bytes.data(), qint64(bytes.size())) == qint64(bytes.size()) && file.flush();
}

Diagnostic unwritable(const QFileDevice& file) {
    return error(
        phrase("cannot-write", "The file cannot be written: %1").with(file.errorString().toStdString()));
}

} // namespace

Result<LoadedPack> readPack(std::string_view bytes, std::string_view format) {
    return collectPack(sourceOfBytes(bytes), format);
}

Result<LoadedPack> loadPack(const QString& path, std::string_view format) {
    Result<ByteSource> source = sourceOfFile(path);
    if (!source)
        return source.failure();
    return collectPack(std::move(*source), format);
}

Result<std::string> writePackAs(const Pack& pack, std::string_view format) {
    if (format == levelFileFormat)
        return writePack(pack);
    const Format* chosen = findFormat(format);
    if (!chosen)
        return error(phrase("no-such-format", "There is no format \"%1\".").with(format));
    std::vector<std::string> texts;
    try {
        for (const LevelPtr& level : pack.levels)
            texts.push_back(foreignText(*level, *chosen));
    } catch (Refusal& refusal) {
        refusal.diagnostic.place.level = pack.levels.size() > 1 ? int(texts.size()) + 1 : 0;
        return std::move(refusal.diagnostic);
    }
    return chosen->join(texts);
}

std::optional<Diagnostic> saveFile(const QString& path, std::string_view bytes) {
    // A device or a pipe has no old content to keep, and must not be replaced by a file.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        QFile device(path);
        return writeWhole(device, bytes) ? std::nullopt : std::optional(unwritable(device));
    }
    // On a full disk commit() alone reports success and leaves a cut file, so every step is checked.
    QSaveFile file(path);
    return writeWhole(file, bytes) && file.commit() ? std::nullopt : std::optional(unwritable(file));
}

std::optional<Diagnostic> savePack(const QString& path, const Pack& pack) {
    const std::string bytes = writePack(pack);
    if (bytes.size() > maxFileBytes)
        return error(phrase("pack-too-large", "The pack is larger than the limit of %1 MiB for a file.")
                         .with(maxFileBytes >> 20U));
    return saveFile(path, bytes);
}

std::vector<FormatInfo> knownFormats() {
    std::vector<FormatInfo> formats{{levelFileFormat, levelFile().name(), {}}};
    for (const std::string_view kind : familyKinds)
        for (const Format* format : codecFor(kind).foreignFormats())
            formats.push_back({format->key(), format->name(), kind});
    return formats;
}

} // namespace bw
