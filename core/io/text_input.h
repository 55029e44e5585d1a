#pragma once

#include "core/model/diagnostic.h"

#include <functional>
#include <memory>
#include <span>

class QString;
class QStringDecoder;

namespace bw {

inline constexpr std::size_t maxFileBytes = std::size_t(256) << 20U;

/// Fills the front of a buffer with the bytes that are to be had now, and returns how many; 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// The bytes must outlive the source.
ByteSource sourceOfBytes(std::string_view bytes);
ByteSource sourceOfStandardInput();
/// Fails if the file cannot be opened or is past the limit.
Result<ByteSource> sourceOfFile(const QString& path);

/// Bytes in any supported encoding, as UTF-8 with '\n' for every line end. Reads no more than it must,
/// so a pipe's text is seen as it comes. Throws Refusal.
class TextInput {
public:
    explicit TextInput(ByteSource source);
    ~TextInput();

    /// What has been read and not yet taken. Unlike `all`, it may be in a legacy encoding.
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
    std::string_view detectEncoding(std::size_t filled);
    void append(std::string_view text);

    ByteSource m_source;
    std::vector<char> m_chunk;
    std::unique_ptr<QStringDecoder> m_wideDecoder;
    std::string m_text;
    std::size_t m_taken = 0;
    std::size_t m_bytesRead = 0;
    std::size_t m_heldReturns = 0;
    int m_lineNumber = 0;
    bool m_declaresUtf8 = false;
    bool m_ended = false;
    bool m_whole = false;
};

} // namespace bw
