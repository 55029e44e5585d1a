#include "core/io/reading.h"

#include "core/families.h"
#include "core/io/codec.h"
#include "core/io/level_file.h"
#include "core/io/refusal.h"
#include "core/io/text.h"

#include <algorithm>

namespace bw {

BW_DEFINE_FACET(Codec, codec)

namespace {

constexpr std::size_t longestHead = std::size_t(64) << 10U;
/// Enough levels to tell formats apart, and few enough that trying each format costs nothing.
constexpr std::size_t levelsTried = 40;

const std::vector<const Format*>& allFormats() {
    static const std::vector<const Format*> formats = [] {
        std::vector<const Format*> found{&levelFile()};
        for (const std::string_view kind : familyKinds)
            for (const Format* format : codecFor(kind).foreignFormats())
                found.push_back(format);
        return found;
    }();
    return formats;
}

struct Candidate {
    const Format* format = nullptr;
    Resemblance resemblance = Resemblance::None;
    std::vector<LevelPtr> levels; ///< Empty unless every level tried is complete.

    /// Greater is likelier.
    std::pair<bool, Resemblance> rank() const { return {!levels.empty(), resemblance}; }
};

std::vector<LevelPtr> completeLevels(const Format& format, TextInput& input) {
    std::vector<LevelPtr> levels;
    FileSummary file;
    try {
        format.read(input, file, [&](const Entry& entry) {
            const Diagnostics problems = entry.problems();
            if (const Diagnostic* blocker = firstBlocker(problems))
                throw Refusal{*blocker};
            levels.push_back(entry.level);
            return levels.size() < levelsTried;
        });
    } catch (const Refusal&) {
        levels.clear();
    }
    return levels;
}

const Format* streamingFormatOf(TextInput& input) {
    while (input.pending().size() < longestHead && input.readMore())
        for (const Format* format : allFormats())
            if (format->streams() && format->resemblance(input.pending()) == Resemblance::Certain)
                return format;
    return nullptr;
}

bool contests(const Candidate& rival, const Candidate& best) {
    const auto playAlike = [](const LevelPtr& a, const LevelPtr& b) { return a->playsLike(*b); };
    const auto startsWon = [](const LevelPtr& level) { return level->isWon(level->startPosition()); };
    // Any level given twice can also be read as one level that is its own goal.
    const bool onlyRepeats = best.levels.size() > 1 && std::ranges::all_of(rival.levels, startsWon) &&
                             best.levels[0]->playsLike(*best.levels[1]);
    return !rival.levels.empty() && rival.resemblance > Resemblance::Faint && !onlyRepeats &&
           !std::ranges::equal(best.levels, rival.levels, playAlike);
}

const Format& likeliest(const std::vector<Candidate>& candidates) {
    const Candidate& best = *std::ranges::max_element(candidates, {}, &Candidate::rank);
    for (const Candidate& rival : candidates)
        if (contests(rival, best))
            refuse(phrase("ambiguous-format", "This is a complete level both as \"%1\" and as \"%2\". "
                                              "Say which format is meant, as with --format %1.")
                       .with(best.format->key(), rival.format->key()));
    return *best.format;
}

const Format& recognise(TextInput& input) {
    if (const Format* format = streamingFormatOf(input))
        return *format;
    const std::string_view text = input.all();
    if (trimmed(text).empty())
        refuse(phrase("empty-input", "The input is empty."));

    std::vector<Candidate> candidates;
    for (const Format* format : allFormats()) {
        const Resemblance resemblance = format->resemblance(text);
        if (resemblance == Resemblance::Certain)
            return *format;
        if (resemblance != Resemblance::None)
            candidates.push_back({format, resemblance, {}});
    }
    if (candidates.empty())
        refuse(phrase("unknown-format", "This is not a level in any format that Blockwright reads."));
    for (Candidate& candidate : candidates)
        if (candidates.size() > 1 && !candidate.format->streams())
            candidate.levels = completeLevels(*candidate.format, input);
    return likeliest(candidates);
}

} // namespace

const Format* findFormat(std::string_view key) {
    const auto found = std::ranges::find(allFormats(), key, &Format::key);
    return found == allFormats().end() ? nullptr : *found;
}

FileSummary readLevels(ByteSource source, std::string_view format, const EntrySink& sink) {
    FileSummary file;
    try {
        TextInput input(std::move(source));
        const Format* chosen = format.empty() ? &recognise(input) : findFormat(format);
        if (!chosen)
            refuse(phrase("no-such-format", "There is no format \"%1\".").with(format));
        file.format = chosen->key();
        int count = 0;
        chosen->read(input, file, [&](Entry entry) {
            entry.number = ++count;
            for (Diagnostic& diagnostic : entry.diagnostics) {
                diagnostic.place.level = entry.number;
                diagnostic.place.line = diagnostic.place.line > 0 ? diagnostic.place.line : entry.line;
            }
            return sink(std::move(entry));
        });
        // A judge's input may well hold no case.
        if (count == 0 && !chosen->streams())
            refuse(phrase("no-levels", "The input holds no level."));
    } catch (Refusal& refusal) {
        file.diagnostics.push_back(std::move(refusal.diagnostic));
    } catch (const std::bad_alloc&) {
        file.diagnostics.push_back(
            error(phrase("read-out-of-memory", "There is not enough memory to read this.")));
    }
    return file;
}

} // namespace bw
