#include "core/io/text_input.h"

#include "core/file/refusal.h"
#include "core/file/text.h"
#include "core/platform/system.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <algorithm>
#include <limits>

namespace bw {
namespace {

constexpr std::size_t chunkBytes = std::size_t(64) << 10U;
constexpr std::size_t longestLine = std::size_t(64) << 10U;
constexpr std::string_view utf8Mark = "\xef\xbb\xbf";
constexpr std::string_view dosEndOfFile = "\x1a";

Message fileTooLarge() {
    return phrase("file-too-large", "The file is larger than the limit of %1 MiB.").with(maxFileBytes >> 20U);
}

Message unreadableFile(const QFile& file) {
    return phrase("cannot-read", "The file cannot be read: %1").with(file.errorString().toStdString());
}

QByteArrayView viewOf(std::string_view bytes) {
    return {bytes.data(), qsizetype(bytes.size())};
}

bool isText(std::string_view bytes) {
    return viewOf(bytes).isValidUtf8() && !holds(bytes, '\0');
}

int firstLineNotText(std::string_view text) {
    int line = 1;
    while (isText(takeLine(text)) && !text.empty())
        ++line;
    return line;
}

} // namespace

ByteSource sourceOfBytes(std::string_view bytes) {
    return [bytes](std::span<char> buffer) mutable {
        const std::size_t count = bytes.copy(buffer.data(), buffer.size());
        bytes.remove_prefix(count);
        return count;
    };
}

ByteSource sourceOfStandardInput() {
    return [](std::span<char> buffer) {
        const std::ptrdiff_t count = platform::readSome(stdin, buffer);
        if (count < 0)
            refuse(phrase("cannot-read-input", "Standard input cannot be read."));
        return std::size_t(count);
    };
}

Result<ByteSource> sourceOfFile(const QString& path) {
    if (QFileInfo(path).isDir())
        return error(phrase("not-a-file", "This is a folder, not a file."));
    const auto file = std::make_shared<QFile>(path);
    if (!file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return error(unreadableFile(*file));
    if (file->size() > qint64(maxFileBytes))
        return error(fileTooLarge());
    return ByteSource([file](std::span<char> buffer) {
        const qint64 count = file->read(buffer.data(), qint64(buffer.size()));
        if (count < 0)
            refuse(unreadableFile(*file));
        return std::size_t(count);
    });
}

std::string bytesOf(const ByteSource& source, std::string bytes, std::size_t wanted) {
    std::vector<char> chunk(chunkBytes);
    for (std::size_t count = 1; count > 0 && bytes.size() < wanted;) {
        count = source(chunk);
        if (bytes.append(chunk.data(), count).size() > maxFileBytes)
            refuse(fileTooLarge());
    }
    return bytes;
}

TextInput::TextInput(ByteSource source, std::string_view encoding)
    : m_source(std::move(source)), m_chunk(chunkBytes), m_encoding(encoding) {}

/// The first bytes as they are, or all of them decoded.
std::string TextInput::opening(std::size_t filled) {
    std::string bytes = bytesOf(m_source, {m_chunk.data(), filled}, 4);
    m_bytesRead = bytes.size();
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(viewOf(bytes));
    if (marked == QStringConverter::Utf8)
        return bytes.substr(utf8Mark.size());
    if (marked || !m_encoding.empty())
        bytes = bytesOf(m_source, std::move(bytes));
    if (marked) {
        QStringDecoder decoder(*marked, QStringDecoder::Flag::Stateless);
        bytes = QString(decoder(viewOf(bytes))).toStdString();
        if (decoder.hasError())
            refuse(phrase("bad-utf16", "The file begins as UTF-16 or UTF-32, but is damaged."));
    } else if (!m_encoding.empty() && !isText(bytes)) {
        const std::optional<std::u16string> text = platform::decoded(bytes, m_encoding);
        if (!text)
            refuse(
                phrase("bad-encoding", "The text is not in the encoding \"%1\", or that is not known here.")
                    .with(m_encoding));
        bytes = QString::fromStdU16String(*text).toStdString();
    }
    return bytes;
}

bool TextInput::readMore() {
    const std::size_t count = m_ended ? 0 : m_source(m_chunk);
    m_ended = count == 0;
    if (m_ended)
        return false;
    m_text.erase(0, std::exchange(m_taken, 0));
    if (m_bytesRead == 0) {
        append(opening(count));
    } else {
        m_bytesRead += count;
        append({m_chunk.data(), count});
    }
    return true;
}

void TextInput::append(std::string_view text) {
    // Returns before a line feed belong to it, however many; any others each end a line.
    while (!text.empty()) {
        const std::string_view run = text.substr(0, text.find('\r'));
        if (!run.empty()) {
            m_text.append(run.front() == '\n' ? 0 : m_heldReturns, '\n').append(run);
            m_heldReturns = 0;
        }
        const bool endsInReturn = run.size() < text.size();
        m_heldReturns += std::size_t(endsInReturn);
        text.remove_prefix(run.size() + std::size_t(endsInReturn));
    }
}

std::optional<std::string_view> TextInput::nextLine() {
    std::size_t length = pending().find('\n');
    while (length == std::string_view::npos) {
        const std::size_t searched = std::min(pending().size(), longestLine);
        m_text.resize(m_taken + searched);
        if (!readMore() && searched == 0)
            return std::nullopt;
        length = m_ended ? searched : pending().find('\n', searched);
    }
    const std::string_view line = pending().substr(0, std::min(length, longestLine));
    m_taken = std::min(m_taken + length + 1, m_text.size());
    m_lineNumber += int(m_lineNumber < std::numeric_limits<int>::max());
    return trimmedEnd(line, dosEndOfFile);
}

std::string_view TextInput::all() {
    if (std::exchange(m_whole, true))
        return m_text;
    while (readMore())
        if (m_bytesRead > maxFileBytes)
            refuse(fileTooLarge());
    m_text.resize(trimmedEnd(m_text, dosEndOfFile).size());
    if (!isText(m_text))
        refuse(phrase("bad-encoding",
                      "This is not UTF-8 text. It is in another encoding, or else not a level "
                      "in any format that Blockwright reads."),
               firstLineNotText(m_text));
    return m_text;
}

} // namespace bw
