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

std::string Format::join(std::span<const std::string> levels) const {
    return joined(levels, "\n");
}

std::string joined(std::span<const std::string> texts, std::string_view separator) {
    std::string all;
    for (const std::string& text : texts)
        all.append(&text == texts.data() ? std::string_view() : separator).append(text);
    return all;
}

Entry entryFrom(int line, const std::function<LevelPtr(Diagnostics&)>& make) {
    Entry entry;
    entry.line = line;
    try {
        entry.level = make(entry.diagnostics);
        entry.title = entry.level->annotations.description.title;
    } catch (Refusal& refusal) {
        entry.diagnostics.push_back(std::move(refusal.diagnostic));
    }
    return entry;
}

} // namespace bw
