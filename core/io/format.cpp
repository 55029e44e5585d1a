#include "core/io/format.h"

#include "core/file/refusal.h"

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

void doubt(Entry& entry, const ReadOptions& options, Message cause, ReadOptions choice) {
    entry.diagnostics.push_back(
        problem(options.has("format") ? Severity::Warning : Severity::Error, std::move(cause)));
    if (!choice.values().empty())
        entry.advice.choices.push_back(std::move(choice));
}

void refuseToChoose(Entry& entry, Message question, std::vector<ReadOptions> choices) {
    entry.guesswork.isUndecided = true;
    entry.advice.choices = std::move(choices);
    refuse(std::move(question));
}

} // namespace bw
