#pragma once

#include "core/io/read_options.h"
#include "core/io/text_input.h"
#include "core/model/pack.h"

namespace bw {

/// What a reader had to work out for a level, and how sure it is.
struct Guesswork {
    std::vector<Message> assumptions;
    /// The goal, target and empty mark that it went by, where the notation has them.
    ReadOptions settled;
    /// If it could not settle on a target, those that are equally plausible.
    std::vector<std::string> targets;
    /// Such a reading gives way to any other.
    bool isUnlikely = false;
    std::size_t rowsUsed = 0;
};

/// One level of a file, as far as it could be read.
struct Entry {
    /// Null if nothing could be made of it; an error among the diagnostics then says why.
    LevelPtr level;
    /// What reading found. With an error among them, `level` is only there to be mended.
    Diagnostics diagnostics;
    int number = 0; ///< From 1.
    int line = 0;
    std::string title;
    std::string original; ///< For a null level: what the file had, as JSON.
    Guesswork guesswork;

    /// The diagnostics and all that validation finds, each with the level's number and a line.
    Diagnostics problems() const;
};

/// Takes each level as soon as it is read. Returns false to stop the reading.
using EntrySink = std::function<bool(Entry)>;

/// What a file holds apart from its levels.
struct FileSummary {
    /// What the reader is told.
    ReadOptions options;
    std::string_view format;
    Description description;
    Extras extras;
    /// An error here ended the reading.
    Diagnostics diagnostics;
};

/// How much a text looks like a format, before any attempt to make levels of it.
enum class Resemblance : std::uint8_t {
    None,
    Faint,  ///< Chosen only if it gives complete levels and no closer format does, or if nothing else fits.
    Fair,   ///< It could be this format.
    Strong, ///< If it gives no complete level in any format, its faults are told as this format's.
    Certain ///< No other format is tried.
};

/// One way of writing levels down. `read` and `write` throw Refusal.
class Format {
public:
    virtual ~Format() = default;

    virtual std::string_view key() const = 0;
    virtual Message name() const = 0;
    /// Whether it is told from the first lines alone, and read without holding the whole file.
    virtual bool streams() const { return false; }

    virtual Resemblance resemblance(std::string_view text) const = 0;
    virtual void read(TextInput& input, FileSummary& file, const EntrySink& sink) const = 0;

    virtual bool isWritten() const { return true; }
    /// A level with any other mechanic is refused, and never reaches `write`.
    virtual std::vector<const Mechanic*> mechanics() const { return {}; }
    /// The level is valid, and of the format's family.
    virtual std::string write(const Level& level) const;
    /// A whole file, from the text of each level.
    virtual std::string join(std::span<const std::string> levels) const;
};

/// The texts with `separator` between them.
std::string joined(std::span<const std::string> texts, std::string_view separator);

/// An entry for the level that `make` returns, or for its refusal. `make` may add its findings to the entry.
Entry entryFrom(int line, const std::function<LevelPtr(Entry&)>& make);

/// Tells why a level is hardly what the text means. That is an error unless the user named the format.
void doubt(Entry& entry, const ReadOptions& options, Message cause);

/// Gives up on a level, because any of these marks could be its target.
[[noreturn]] void refuseToChoose(Entry& entry, std::vector<std::string> targets);

} // namespace bw
