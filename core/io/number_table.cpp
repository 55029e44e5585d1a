#include "core/io/number_table.h"

#include "core/io/text.h"

#include <QByteArrayView>

#include <algorithm>

namespace bw {
namespace {

/// Empty if the line has anything else.
std::vector<int> integersIn(std::string_view line) {
    std::vector<int> numbers;
    for (const std::string_view word : wordsOf(line, " \t,;|\"", mostPastedRows)) {
        bool isNumber = false;
        numbers.push_back(QByteArrayView(word).toShort(&isNumber));
        if (!isNumber)
            return {};
    }
    return numbers;
}

} // namespace

std::vector<NumberTable> numberTablesIn(std::string_view text,
                                        std::size_t (*lengthOf)(std::span<const std::vector<int>>),
                                        int lastLine) {
    std::vector<NumberTable> runs(1);
    PastedRows rows(text);
    for (std::optional<Row> row = rows.take(); row && row->line <= lastLine; row = rows.take()) {
        if (std::vector<int> numbers = integersIn(row->text); !numbers.empty()) {
            runs.back().rows.push_back(std::move(numbers));
            runs.back().source.push_back(std::move(*row));
        } else if (row->kind != Row::Kind::Blank && !row->text.empty()) {
            (runs.back().rows.empty() ? runs.back() : runs.emplace_back()).title =
                trimmed(row->text, " \t,;:#");
        }
    }
    std::vector<NumberTable> tables;
    for (NumberTable& run : runs)
        for (std::size_t at = 0; at < run.rows.size();) {
            const std::span rest = std::span(run.rows).subspan(at);
            const std::span taken = rest.first(std::clamp<std::size_t>(lengthOf(rest), 1, rest.size()));
            const std::span source = std::span(run.source).subspan(at, taken.size());
            tables.push_back(
                {{source.begin(), source.end()}, {taken.begin(), taken.end()}, std::exchange(run.title, {})});
            at += taken.size();
        }
    return tables;
}

} // namespace bw
