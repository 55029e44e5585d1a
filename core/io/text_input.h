#pragma once

#include "core/file/refusal.h"

#include <functional>
#include <memory>
#include <span>

class QString;

namespace bw {

/// Fills the front of a buffer with the bytes that are to be had now, and returns how many; 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// The bytes must outlive the source.
ByteSource sourceOfBytes(std::string_view bytes);
ByteSource sourceOfStandardInput();
/// Fails if the file cannot be opened or is past the limit.
Result<ByteSource> sourceOfFile(const QString& path);
/// Reads on until there are `wanted` bytes, or to the end. Throws Refusal past the limit.
std::string bytesOf(const ByteSource& source, std::string bytes = {}, std::size_t wanted = SIZE_MAX);

/// The code of the refusal that naming an encoding may mend.
inline constexpr std::string_view badEncodingCode = "bad-encoding";

/// Bytes as UTF-8 with '\n' for every line end. They are UTF-8, or begin with a byte order mark, or else are
/// in the encoding that is named. Of plain UTF-8 it reads no more than it must, so a pipe's text is seen as
/// it comes. Throws Refusal.
class TextInput {
public:
    explicit TextInput(ByteSource source, std::string_view encoding = {});

    /// What has been read and not yet taken. Unlike `all`, it may not be valid UTF-8.
    std::string_view pending() const { return std::string_view(m_text).substr(m_taken); }
    /// False at the end.
    bool readMore();

    /// Takes one line, valid until the next call. One far longer than any board's row is cut short.
    std::optional<std::string_view> nextLine();
    /// Of the line last taken.
    int lineNumber() const { return m_lineNumber; }

    /// The whole text, which is valid UTF-8. Ask before any line is taken.
    std::string_view all();

private:
    std::string opening(std::size_t filled);
    void append(std::string_view text);

    ByteSource m_source;
    std::vector<char> m_chunk;
    std::string m_encoding;
    std::string m_text;
    std::size_t m_taken = 0;
    std::size_t m_bytesRead = 0;
    std::size_t m_heldReturns = 0;
    int m_lineNumber = 0;
    bool m_ended = false;
    bool m_whole = false;
};

} // namespace bw
