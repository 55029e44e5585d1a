#include "core/io/reading.h"

#include "core/families.h"
#include "core/io/codec.h"
#include "core/io/decoration.h"
#include "core/io/level_file.h"
#include "core/io/paragraphs.h"
#include "core/io/refusal.h"
#include "core/io/text.h"

#include <algorithm>

namespace bw {

BW_DEFINE_FACET(Codec, codec)

namespace {

constexpr std::size_t longestHead = std::size_t(64) << 10U;

const std::vector<const Format*>& allFormats() {
    static const std::vector<const Format*> formats = [] {
        std::vector<const Format*> found{&tiled::format(), &levelFile()};
        for (const std::string_view kind : familyKinds)
            for (const Format* format : codecFor(kind).foreignFormats())
                found.push_back(format);
        return found;
    }();
    return formats;
}

/// What one format makes of the first lines.
struct Reading {
    const Format* format = nullptr;
    Resemblance resemblance = Resemblance::None;
    std::string target;           ///< Empty unless the format left that open.
    std::vector<LevelPtr> levels; ///< Empty unless every level tried is complete.
    Guesswork guesswork;          ///< Of all its levels together.
    bool heedsOptions = false;    ///< Whether it has a use for the goal or target that the user named.

    /// Readings that are equal in this are equally plausible; greater is more so.
    std::array<bool, 3> standing() const {
        const bool complete = !levels.empty();
        return {complete, complete && heedsOptions, complete && !guesswork.isUnlikely};
    }
};

bool heeds(const Guesswork& guesswork, const ReadOptions& options) {
    return (!options.goal.empty() && !guesswork.settled.goal.empty()) ||
           (!options.target.empty() && !guesswork.settled.target.empty());
}

void tryOut(Reading& reading, TextInput& input, const ReadOptions& options) {
    FileSummary file{options};
    try {
        reading.format->read(input, file, [&](const Entry& entry) {
            if (entry.line > rowsSampled && !reading.levels.empty())
                return false;
            reading.guesswork.targets = entry.guesswork.targets;
            const Diagnostics problems = entry.problems();
            if (const Diagnostic* blocker = firstBlocker(problems))
                throw Refusal{*blocker};
            reading.levels.push_back(entry.level);
            reading.heedsOptions |= heeds(entry.guesswork, options);
            reading.guesswork.isUnlikely |= entry.guesswork.isUnlikely;
            reading.guesswork.rowsUsed += entry.guesswork.rowsUsed;
            return true;
        });
    } catch (const Refusal&) {
        reading.levels.clear();
    }
}

/// The reading tried out, and then once more for each target that it could not choose between.
void addTried(std::vector<Reading>& readings, const Reading& untried, TextInput& input, ReadOptions options) {
    tryOut(readings.emplace_back(untried), input, options);
    // Among several levels the one in doubt is refused by itself, since the others need no choice.
    for (const std::string& target : std::vector(readings.back().guesswork.targets)) {
        Reading aimed = untried;
        aimed.target = options.target = target;
        tryOut(aimed, input, options);
        aimed.heedsOptions = false;
        if (aimed.levels.size() == 1)
            readings.push_back(std::move(aimed));
    }
}

/// The format that the user named, or one that streams and is told by the first lines.
const Format* knownFormat(TextInput& input, const ReadOptions& options) {
    if (const Format* named = findFormat(options.format))
        return named;
    if (!options.format.empty())
        refuse(phrase("no-such-format", "There is no format \"%1\".").with(options.format));
    do {
        for (const Format* format : allFormats())
            if (format->streams() && format->resemblance(input.pending()) == Resemblance::Certain)
                return format;
    } while (input.pending().size() < longestHead && input.readMore());
    return nullptr;
}

/// The best reading, and any as plausible that gives other levels.
std::vector<Reading> likeliest(std::vector<Reading> readings) {
    // A reading is unlikely if it passes over much of what another makes levels of.
    std::size_t mostRows = 0;
    for (const Reading& reading : readings)
        mostRows = std::max(mostRows, reading.levels.empty() ? 0 : reading.guesswork.rowsUsed);
    for (Reading& reading : readings)
        reading.guesswork.isUnlikely |= reading.guesswork.rowsUsed * 3 < mostRows * 2;
    std::ranges::stable_sort(readings, std::greater(), [](const Reading& reading) {
        return std::pair(reading.standing(), reading.resemblance);
    });

    std::vector<Reading> kept{readings.front()};
    for (const Reading& rival : readings) {
        const auto isSame = [&](const Reading& other) {
            return std::ranges::equal(other.levels, rival.levels,
                                      [](const LevelPtr& a, const LevelPtr& b) { return a->playsLike(*b); });
        };
        if (rival.standing() == kept[0].standing() && rival.resemblance > Resemblance::Faint &&
            std::ranges::none_of(kept, isSame))
            kept.push_back(rival);
    }
    return kept;
}

/// At least one. With `wantsAll`, a format that has no rival is still tried for its own choices.
std::vector<Reading> recognise(TextInput& input, const ReadOptions& options, bool wantsAll) {
    const Format* known = knownFormat(input, options);
    if (known && (known->streams() || !wantsAll))
        return {{known}};
    const std::string_view text = input.all();
    if (trimmed(text).empty())
        refuse(phrase("empty-input", "The input is empty."));

    std::vector<Reading> candidates;
    for (const Format* format : known ? std::vector{known} : allFormats()) {
        const Resemblance resemblance = known ? Resemblance::Strong : format->resemblance(text);
        if (resemblance == Resemblance::Certain)
            return {{format}};
        if (resemblance != Resemblance::None)
            candidates.push_back({format, resemblance});
    }
    if (candidates.empty())
        refuse(phrase("unknown-format", "This is not a level in any format that Blockwright reads."));
    std::vector<Reading> readings;
    for (const Reading& candidate : candidates) {
        if (candidate.format->streams() || (candidates.size() == 1 && !wantsAll))
            readings.push_back(candidate);
        else
            addTried(readings, candidate, input, options);
    }
    return likeliest(std::move(readings));
}

/// How many rows make complete levels, and whether the text is plainly in some notation.
std::pair<std::size_t, bool> meritOf(std::string_view text, const ReadOptions& options) {
    try {
        TextInput input(sourceOfBytes(text));
        const Reading best = recognise(input, options, true).front();
        return {best.levels.empty() ? 0 : best.guesswork.rowsUsed, best.resemblance == Resemblance::Strong};
    } catch (const Refusal&) {
        return {};
    }
}

/// The input to read: as it is, or without its decoration if that reads at least as well.
class ChosenInput {
public:
    ChosenInput(ByteSource source, const ReadOptions& options) : m_input(std::in_place, std::move(source)) {
        const Format* known = knownFormat(*m_input, options);
        if ((known && known->streams()) || m_input->all().size() > longestHead)
            return;
        m_bare = withoutDecoration(m_input->all());
        if (m_bare && meritOf(*m_bare, options) >= std::max(meritOf(m_input->all(), options), {0, true}))
            m_input.emplace(sourceOfBytes(*m_bare));
    }

    TextInput& operator*() { return *m_input; }

private:
    std::optional<std::string> m_bare;
    std::optional<TextInput> m_input;
};

const Format& onlyFormatOf(const std::vector<Reading>& readings) {
    const Format* best = readings.front().format;
    for (const Reading& rival : readings)
        if (rival.format != best)
            refuse(phrase("ambiguous-format", "This is a complete level both as \"%1\" and as \"%2\". "
                                              "Say which format is meant, as with --format %1.")
                       .with(best->key(), rival.format->key()));
    return *best;
}

} // namespace

const Format* findFormat(std::string_view key) {
    const auto found = std::ranges::find(allFormats(), key, &Format::key);
    return found == allFormats().end() ? nullptr : *found;
}

std::vector<ReadOptions> plausibleReadings(ByteSource source, const ReadOptions& options) {
    std::vector<ReadOptions> choices;
    try {
        ChosenInput input(std::move(source), options);
        for (const Reading& reading : recognise(*input, options, true)) {
            ReadOptions& choice = choices.emplace_back(options);
            choice.format = reading.format->key();
            choice.target = reading.target.empty() ? options.target : reading.target;
        }
    } catch (const Refusal&) {
        return {options}; // Reading with them will tell the cause.
    }
    return choices.size() > 1 ? choices : std::vector{options};
}

FileSummary readLevels(ByteSource source, const ReadOptions& options, const EntrySink& sink) {
    FileSummary file{options};
    try {
        ChosenInput input(std::move(source), options);
        const Format* chosen = &onlyFormatOf(recognise(*input, options, false));
        file.format = chosen->key();
        int count = 0;
        chosen->read(*input, file, [&](Entry entry) {
            entry.number = ++count;
            if (entry.level && !(options.goal + options.target).empty() && !heeds(entry.guesswork, options))
                entry.guesswork.assumptions.push_back(phrase(
                    "options-unused", "--goal and --target do not apply to this level, and are not used."));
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
