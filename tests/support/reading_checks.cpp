#include "tests/support/reading_checks.h"

#include "core/io/pack_file.h"
#include "core/io/tiled.h"

namespace bw::testing {

std::string faultAfterReading(std::string_view bytes, std::string_view format) {
    const Result<LoadedPack> loaded = readPack(bytes, format);
    if (!loaded)
        return loaded.failure().message.english().empty() ? "refused without a reason" : "";

    const std::string saved = writePack(loaded->pack);
    const Result<LoadedPack> reopened = readPack(saved);
    if (!reopened)
        return "the saved file does not open: " + reopened.failure().message.english();
    if (writePack(reopened->pack) != saved)
        return "saving twice differs";

    const LevelPtr& level = loaded->pack.levels.front();
    for (const FormatInfo& target : knownFormats()) {
        const std::size_t count = target.key == tiled::formatKey ? 1 : 2;
        const Result<std::string> text = writePackAs({{}, std::vector(count, level), {}}, target.key);
        if (!text || target.key == levelFileFormat)
            continue;
        const Result<LoadedPack> copy = readPack(*text, target.key);
        if (!copy || firstBlocker(copy->diagnostics) || copy->pack.levels.size() != count ||
            copy->pack.levels.back()->size() != level->size() ||
            !firstBlocker(copy->pack.levels.back()->validate()) != !firstBlocker(level->validate()))
            return std::string(target.key) + " does not read back:\n" + *text;
    }
    return {};
}

} // namespace bw::testing
