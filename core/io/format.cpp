#include "core/io/format.h"

#include "core/io/refusal.h"

namespace bw {

Diagnostics Entry::problems() const {
    Diagnostics all = diagnostics;
    if (level && !firstBlocker(diagnostics))
        for (Diagnostic& found : level->validate()) {
            found.place.level = number;
            all.push_back(atLine(line, std::move(found)));
        }
    return all;
}

std::string Format::write(const Level& /*level*/) const {
    refuse(phrase("only-read", "The format \"%1\" is read, but not written.").with(key()));
}

std::string Format::join(std::span<const std::string> levels) const {
    return joined(levels, "\n");
}

std::string joined(std::span<const std::string> texts, std::string_view separator) {
    std::string all;
    for (const std::string& text : texts)
        all.append(&text == texts.data() ? std::string_view() : separator).append(text);
    return all;
}

Entry entryFrom(int line, const std::function<LevelPtr(Entry&)>& make) {
    Entry entry;
    entry.line = line;
    try {
        entry.level = make(entry);
        entry.title = entry.level->annotations.description.title;
    } catch (Refusal& refusal) {
        entry.diagnostics.push_back(std::move(refusal.diagnostic));
    }
    return entry;
}

void doubt(Entry& entry, const ReadOptions& options, Message cause) {
    entry.diagnostics.push_back(
        problem(options.format.empty() ? Severity::Error : Severity::Warning, std::move(cause)));
}

void refuseToChoose(Entry& entry, std::vector<std::string> targets) {
    entry.guesswork.targets = std::move(targets);
    const std::vector<std::string>& marks = entry.guesswork.targets;
    refuse(phrase("ambiguous-target",
                  "The target could be \"%1\" or \"%2\". Say which is meant, as with --target %1.")
               .with(marks[0], marks[1]));
}

} // namespace bw
