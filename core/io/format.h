#pragma once

#include "core/file/level_reading.h"
#include "core/file/text.h"
#include "core/io/read_options.h"
#include "core/io/text_input.h"
#include "core/model/pack.h"

namespace bw {

/// How much a text looks like a format.
enum class Resemblance : std::uint8_t {
    None,
    Faint,  ///< It gives way to any closer format that makes complete levels.
    Fair,   ///< It could be this format.
    Strong, ///< If it gives no complete level in any format, its faults are told as this format's.
    Certain ///< No other format is tried.
};

/// What a reader had to work out for a level, and how sure it is.
struct Guesswork {
    std::vector<Message> assumptions;
    ReadOptions settled; ///< The options that would say what it went by.
    Resemblance resemblance = Resemblance::Fair;
    bool isUndecided = false; ///< Nothing is wrong, but that the user must choose.
    std::string firstRow;
};

/// What the user can say of a text that gave no complete level.
struct Advice {
    std::vector<ReadOptions> choices; ///< Each is ready to try, on top of the options given.
    std::vector<std::string> marks;   ///< Of its first grid; "" is a space.
    std::vector<std::string> columns; ///< The first line of its list.
};

/// One level of a file in any format.
struct Entry : LevelReading {
    int number = 0; ///< From 1.
    Guesswork guesswork;
    Advice advice;

    /// The diagnostics and all that validation finds, each with the level's number and a line.
    Diagnostics problems() const;
    void assume(Message assumption) { guesswork.assumptions.push_back(std::move(assumption)); }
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
    Advice advice;
};

/// One way of writing levels down. `read` and `write` throw Refusal.
class Format {
public:
    virtual ~Format() = default;

    virtual std::string_view key() const = 0;
    virtual Message name() const = 0;
    /// Whether it is told from the first lines alone, and read without holding the whole file.
    virtual bool streams() const { return false; }

    /// What a user can tell it, beside the format and the encoding.
    virtual std::vector<ReadOption> options() const { return {}; }

    /// Before any attempt to make levels of the text.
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

/// Blockwright's own format.
const Format& levelFile();

/// An entry for the level that `make` returns, or for its refusal. `make` may add its findings to the entry.
Entry entryFrom(int line, const std::function<LevelPtr(Entry&)>& make);

/// Tells why a level is hardly what the text means, and which options, if any, would settle that. That is an
/// error unless the user named the format.
void doubt(Entry& entry, const ReadOptions& options, Message cause, ReadOptions choice);

/// Gives up on a level that each of the choices would make complete.
[[noreturn]] void refuseToChoose(Entry& entry, Message question, std::vector<ReadOptions> choices);

} // namespace bw
