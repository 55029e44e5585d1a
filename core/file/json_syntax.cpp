#include "core/file/json_syntax.h"

#include "core/file/refusal.h"
#include "core/file/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace bw::json {
namespace {

[[noreturn]] void refuseAt(std::string_view text, std::size_t at, Message message) {
    const std::string_view before = text.substr(0, at);
    Diagnostic fault = atLine(int(std::ranges::count(before, '\n')) + 1, error(std::move(message)));
    fault.place.column = int(characterCount(before.substr(before.rfind('\n') + 1))) + 1;
    throw Refusal{std::move(fault)};
}

/// Lets the parser check the text without building anything. It keeps only the last string and number.
class SyntaxCheck final : public nlohmann::json_sax<nlohmann::json> {
public:
    std::string lastString;
    std::optional<double> lastNumber;

    explicit SyntaxCheck(std::string_view text) : m_text(text) {}

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t value) override { return number_float(double(value), {}); }
    bool number_unsigned(number_unsigned_t value) override { return number_float(double(value), {}); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        lastNumber = value;
        return true;
    }
    bool string(string_t& value) override {
        lastString.swap(value);
        return true;
    }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return true; }
    bool key(string_t& /*name*/) override { return true; }
    bool end_object() override { return true; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::detail::exception& fault) override {
        if (position > m_text.size())
            refuseAt(m_text, trimmedEnd(m_text).size(),
                     phrase("json-cut-short", "The JSON ends too soon: a bracket or a quote is not closed."));
        // The parser's own words follow its own statement of the place, and end with all that it last read.
        std::string_view cause = fault.what();
        cause.remove_prefix(holds(cause, " - ") ? cause.find(" - ") + 3 : cause.find(']') + 2);
        cause = cause.substr(0, cause.find("; last read"));
        const std::size_t at = position > 0 ? position - 1 : 0;
        if (cause.starts_with("unexpected") && !cause.starts_with("unexpected '}'") &&
            !cause.starts_with("unexpected ']'") && !cause.starts_with("unexpected ':'") &&
            (cause.ends_with("expected '}'") || cause.ends_with("expected ']'")))
            refuseAt(m_text, at,
                     phrase("json-missing-comma", "A comma is missing before this point of the JSON."));
        refuseAt(m_text, at,
                 phrase("json-syntax", "The JSON is not well formed: %1.").with(cause.substr(0, 120)));
    }

private:
    std::string_view m_text;
};

SyntaxCheck parsed(std::string_view text) {
    SyntaxCheck check(text);
    nlohmann::json::sax_parse(text, &check);
    return check;
}

std::size_t endOfComment(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("//"))
        return std::min(text.find('\n', at), text.size());
    if (rest.starts_with("/*"))
        return std::min(text.find("*/", at + 2), text.size() - 2) + 2;
    return at;
}

/// The length of a no-break space, full-width space or byte order mark at the front, as pasting leaves them.
std::size_t oddSpaceLength(std::string_view text) {
    for (const std::string_view space : {"\xc2\xa0", "\xe3\x80\x80", "\xef\xbb\xbf"})
        if (text.starts_with(space))
            return space.size();
    return 0;
}

} // namespace

std::size_t endOfString(std::string_view text, std::size_t at) {
    for (std::size_t i = at + 1; i < text.size(); ++i) {
        if (text[i] == text[at])
            return i + 1;
        i += std::size_t(text[i] == '\\');
    }
    return text.size();
}

std::size_t skipBlanks(std::string_view text, std::size_t at) {
    while (at < text.size()) {
        const char mark = text[at];
        std::size_t next = at + std::size_t(mark == ' ' || mark == '\n' || mark == '\t' || mark == '\r');
        if (mark == '/')
            next = endOfComment(text, at);
        else if (!isAscii(mark))
            next += oddSpaceLength(text.substr(at));
        if (next == at)
            break;
        at = next;
    }
    return at;
}

std::string_view withoutFence(std::string_view text) {
    const std::string_view body = trimmed(text);
    if (!body.starts_with("```") || !body.ends_with("\n```") || body.find('\n') + 4 == body.size())
        return text;
    return trimmedEnd(body, "`").substr(body.find('\n'));
}

std::string strict(std::string_view text) {
    std::string out(text);
    int depth = 0;
    std::size_t previous = 0;
    bool commaAfterValue = false;
    for (std::size_t at = 0; at < text.size();) {
        for (const std::size_t end = skipBlanks(text, at); at < end; ++at)
            out[at] = text[at] == '\n' ? '\n' : ' ';
        if (at == text.size())
            break;
        const char mark = text[at];
        if ((mark == '[' || mark == '{') && ++depth > maxDepth)
            refuseAt(
                text, at,
                phrase("json-too-deep", "The JSON is nested deeper than the limit of %1.").with(maxDepth));
        if (mark == ']' || mark == '}') {
            --depth;
            if (commaAfterValue)
                out[previous] = ' ';
        }
        commaAfterValue = mark == ',' && !holds("[{,:", text[previous]);
        previous = at;
        at = mark == '"' ? endOfString(text, at) : at + 1;
    }
    parsed(out);
    return out;
}

std::string unescaped(std::string_view quoted) {
    if (!holds(quoted, '\\'))
        return std::string(quoted.substr(1, quoted.size() - 2));
    return parsed(quoted).lastString;
}

std::optional<double> numberIn(std::string_view text) {
    try {
        return consistsOf(text, "0123456789+-.eE") ? parsed(text).lastNumber : std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

} // namespace bw::json
