#include "core/io/text_input.h"

#include "core/io/refusal.h"
#include "core/io/text.h"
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

/// The one of UTF-16 and UTF-32 in which a text begins, if any.
std::optional<QStringConverter::Encoding> wideEncodingOf(std::string_view head) {
    if (const auto marked = QStringConverter::encodingForData(viewOf(head)))
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    // UTF-16 shows by where the zero bytes of ASCII characters fall.
    std::array<std::size_t, 2> zeros{};
    head = head.substr(0, 512);
    for (std::size_t i = 0; i < head.size(); ++i)
        zeros[i % 2] += std::size_t(head[i] == '\0');
    if (std::max(zeros[0], zeros[1]) <= std::min(zeros[0], zeros[1]) + head.size() / 16)
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

std::optional<std::string> fromChineseCodePage(std::string_view bytes) {
    const auto decodedAs = [&](platform::CodePage page) -> std::optional<std::string> {
        const std::optional<std::u16string> text = platform::decoded(bytes, page);
        return text ? std::optional(QString::fromStdU16String(*text).toStdString()) : std::nullopt;
    };
    // Most Big5 text is valid GBK too, so Big5 is believed only when it yields Huarong Dao's own characters.
    const auto namesPieces = [](const std::optional<std::string>& text) {
        return text && (holds(*text, "曹") || holds(*text, "卒") || holds(*text, "兵"));
    };
    std::optional<std::string> gbk = decodedAs(platform::CodePage::Gbk);
    std::optional<std::string> big5 = namesPieces(gbk) ? std::nullopt : decodedAs(platform::CodePage::Big5);
    return namesPieces(big5) ? big5 : gbk;
}

int firstLineNotUtf8(std::string_view text) {
    int line = 1;
    while (viewOf(takeLine(text)).isValidUtf8() && !text.empty())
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

TextInput::TextInput(ByteSource source) : m_source(std::move(source)), m_chunk(chunkBytes) {}

TextInput::~TextInput() = default;

std::string_view TextInput::detectEncoding(std::size_t filled) {
    for (std::size_t count = filled; count > 0 && filled < 4; filled += count)
        count = m_source(std::span(m_chunk).subspan(filled));
    m_bytesRead = filled;
    const std::string_view head(m_chunk.data(), filled);
    if (const auto encoding = wideEncodingOf(head))
        m_wideDecoder = std::make_unique<QStringDecoder>(*encoding);
    m_declaresUtf8 = head.starts_with(utf8Mark);
    return head.substr(m_declaresUtf8 ? utf8Mark.size() : 0);
}

bool TextInput::readMore() {
    const std::size_t count = m_ended ? 0 : m_source(m_chunk);
    m_ended = count == 0;
    if (m_ended)
        return false;
    m_text.erase(0, std::exchange(m_taken, 0));
    const bool first = m_bytesRead == 0;
    m_bytesRead += count;
    const std::string_view bytes = first ? detectEncoding(count) : std::string_view(m_chunk.data(), count);
    if (m_wideDecoder)
        append(QString(m_wideDecoder->decode(viewOf(bytes))).toStdString());
    else
        append(bytes);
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

    if (holds(m_text, '\0'))
        refuse(
            phrase("not-text", "This is not a text file, so it holds no level that Blockwright can read."));
    if (m_wideDecoder && m_wideDecoder->hasError())
        refuse(phrase("bad-utf16", "The file begins as UTF-16 or UTF-32, but is damaged."));
    if (!viewOf(m_text).isValidUtf8()) {
        std::optional<std::string> decoded = m_declaresUtf8 ? std::nullopt : fromChineseCodePage(m_text);
        if (!decoded)
            refuse(phrase("bad-encoding", "The text is not UTF-8, UTF-16 or GBK. Save it as UTF-8."),
                   firstLineNotUtf8(m_text));
        m_text = std::move(*decoded);
    }
    return m_text;
}

} // namespace bw
