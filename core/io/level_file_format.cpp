#include "core/file/json_syntax.h"
#include "core/file/level_file.h"
#include "core/io/pack_file.h"

namespace bw {
namespace {

class LevelFile final : public Format {
public:
    std::string_view key() const override { return levelFileFormat; }
    Message name() const override { return phrase("format-json", "Blockwright level file"); }

    Resemblance resemblance(std::string_view text) const override {
        const std::string_view body = text.substr(json::skipBlanks(text, 0));
        const bool isObject = body.starts_with('{');
        if (holds(isObject ? body : body.substr(0, 200), "\"blockwright\"") ||
            (isObject && holds(body, "\"levels\"") && holds(body, "\"kind\"")))
            return Resemblance::Certain;
        const bool hasKeys = (isObject || body.starts_with('[')) && holds(body, '{') && holds(body, ':');
        return hasKeys || trimmed(body, "{} \n").empty() ? Resemblance::Strong : Resemblance::None;
    }

    void read(TextInput& input, FileSummary& file, const EntrySink& sink) const override {
        Pack head;
        readPackJson(json::withoutFence(input.all()), head, file.diagnostics,
                     [&](LevelReading level) { return sink({std::move(level)}); });
        file.description = std::move(head.description);
        file.extras = std::move(head.extras);
    }
};

} // namespace

const Format& levelFile() {
    static const LevelFile format;
    return format;
}

} // namespace bw
