#include "core/io/paragraphs.h"
#include "core/io/text.h"
#include "core/rolling/io/formats.h"

#include <algorithm>

// Coursera's terrain and Codewars' array: floor, void, a standing start and a goal, in two sets of marks.
namespace bw::rolling {
namespace {

/// How a format spells a map.
struct Dialect {
    enum Mark : std::uint8_t { Floor, Void, Start, Goal, Fragile };

    std::string_view marks; ///< In the order of Mark, as far as the format has them.
    std::string_view opening;
    std::string_view betweenRows;
    std::string_view closing;

    /// A Mark, or npos.
    std::size_t meaningOf(char mark) const {
        return std::min(marks.find(toUpper(mark)), mark == 'O' ? marks.find('o') : marks.find(mark));
    }
    std::size_t countIn(std::string_view text) const {
        return std::size_t(
            std::ranges::count_if(text, [this](char mark) { return meaningOf(mark) <= Fragile; }));
    }
    bool isIn(std::span<const Row> rows, Mark wanted) const {
        return std::ranges::any_of(rows, [&](const Row& row) {
            return std::ranges::any_of(row.text, [&](char mark) { return meaningOf(mark) == wanted; });
        });
    }
};

/// Finds the maps among titles and code.
class TerrainFinder {
public:
    TerrainFinder(std::string_view text, const Dialect& dialect) : m_paragraphs(text), m_dialect(dialect) {}

    /// Empty at the end, or past `lastLine`.
    Paragraph next(int lastLine = INT32_MAX) {
        Paragraph map;
        while (true) {
            if (m_at == m_rows.size()) {
                if (!map.empty() || !readParagraph() || m_rows.front().line > lastLine)
                    return map;
            } else if (isMapRow(m_at, map)) {
                map.push_back(m_rows[m_at]);
                map.back().text = m_marks[m_at++];
            } else if (map.empty()) {
                m_paragraphs.addHeading(m_rows[m_at++]);
            } else {
                return map;
            }
        }
    }

    std::string takeTitle() { return m_paragraphs.takeTitle(); }
    /// The lines of the paragraph that the last map was in.
    std::size_t paragraphSize() const { return m_rows.size(); }

private:
    bool readParagraph() {
        m_rows = m_paragraphs.next();
        m_at = 0;
        m_marks.clear();
        for (const Row& row : m_rows)
            m_marks.push_back(without(row.text, " \t,;|"));
        return !m_rows.empty();
    }

    bool isClean(std::size_t index) const {
        return index < m_marks.size() && !m_marks[index].empty() &&
               m_dialect.countIn(m_marks[index]) == m_marks[index].size();
    }

    /// A row with a slip in it is still a row, so that the slip is told and the row not passed over.
    bool isMapRow(std::size_t index, const Paragraph& above) const {
        const std::string& marks = m_marks[index];
        const std::size_t known = m_dialect.countIn(marks);
        if (m_rows.size() == 1)
            return known * 4 > marks.size() * 3 && m_dialect.isIn(m_rows, Dialect::Start) &&
                   m_dialect.isIn(m_rows, Dialect::Goal);
        const bool fitsAbove = !above.empty() && characterCount(above.back().text) == characterCount(marks);
        const bool fitsBelow = isClean(index + 1) && m_marks[index + 1].size() == characterCount(marks);
        return known * 4 > marks.size() * 3 || (fitsBelow && known * 2 >= marks.size()) ||
               (fitsAbove && (fitsBelow || known * 2 >= marks.size()));
    }

    Paragraphs m_paragraphs;
    const Dialect& m_dialect;
    Paragraph m_rows;
    std::vector<std::string> m_marks;
    std::size_t m_at = 0;
};

/// The first thing wrong with a mark, once it is placed.
std::optional<Message> placeMark(Level& level, Cell cell, std::string_view mark, const Dialect& dialect) {
    const std::size_t meaning = dialect.meaningOf(mark.front());
    if (meaning > Dialect::Fragile)
        return strangeMark(mark, cell, dialect.marks);
    level.tiles.set(cell, meaning == Dialect::Void      ? Tile::Void
                          : meaning == Dialect::Fragile ? Tile::Fragile
                                                        : Tile::Floor);
    if (meaning == Dialect::Start && !level.start.empty())
        return phrase("second-start", "There is more than one start: at %1 and at %2.")
            .with(level.start[0], cell);
    if (meaning == Dialect::Goal && !level.goal.empty())
        return secondGoal(level.goal[0], cell);
    if (meaning == Dialect::Start)
        level.start = {cell};
    if (meaning == Dialect::Goal)
        level.goal = {cell};
    return std::nullopt;
}

std::shared_ptr<Level> terrainLevel(const Paragraph& rows, const Dialect& dialect, const ReadOptions& options,
                                    Entry& entry) {
    Diagnostics& diagnostics = entry.diagnostics;
    std::size_t width = 0;
    for (const Row& row : rows)
        width = std::max(width, characterCount(row.text));
    checkBoardSize(rows.size(), width, maxSide, 0);
    auto level = std::make_shared<Level>();
    level->tiles = TileMap({int(rows.size()), int(width)});
    bool faulty = false;
    Cell cell;
    for (const Row& row : rows) {
        for (std::size_t at = 0; at < row.text.size(); ++cell.column) {
            const std::string_view mark = characterAt(row.text, at);
            at += mark.size();
            std::optional<Message> fault = placeMark(*level, cell, mark, dialect);
            if (fault && !std::exchange(faulty, true))
                diagnostics.push_back(atLine(row.line, error(std::move(*fault), cell)));
        }
        if (cell.column < int(width))
            diagnostics.push_back(shortRowWarning(row.line, std::size_t(cell.column), width));
        cell = {cell.row + 1, 0};
    }
    if (dialect.isIn(rows, Dialect::Fragile) && dialect.isIn(rows, Dialect::Void))
        entry.guesswork.assumptions.push_back(phrase("assumed-fragile", "\".\" is taken as a fragile tile."));
    else if (dialect.isIn(rows, Dialect::Fragile))
        doubt(entry, options,
              phrase("dot-in-terrain", "\".\" could be void or a fragile tile. Write void as \"-\", or say "
                                       "that it is fragile with --format coursera."));
    return level;
}

class Terrain final : public Format {
public:
    Terrain(std::string_view key, Message name, Dialect dialect)
        : m_key(key), m_name(std::move(name)), m_dialect(dialect) {}

    std::string_view key() const override { return m_key; }
    Message name() const override { return m_name; }

    Resemblance resemblance(std::string_view text) const override {
        TerrainFinder finder(text, m_dialect);
        const Paragraph map = finder.next(rowsSampled);
        if (map.empty() || !m_dialect.isIn(map, Dialect::Floor))
            return map.size() == 1 && finder.paragraphSize() == 1 ? Resemblance::Fair : Resemblance::None;
        const bool hasEnds = m_dialect.isIn(map, Dialect::Start) || m_dialect.isIn(map, Dialect::Goal);
        return hasEnds && map.size() * 2 >= finder.paragraphSize() ? Resemblance::Strong : Resemblance::Faint;
    }

    void read(TextInput& input, FileSummary& file, const EntrySink& sink) const override {
        TerrainFinder finder(input.all(), m_dialect);
        for (Paragraph map = finder.next(); !map.empty(); map = finder.next())
            if (!sink(entryFromRows(map, finder.takeTitle(), [&](Entry& entry) {
                    return terrainLevel(map, m_dialect, file.options, entry);
                })))
                return;
    }

    std::string write(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        checkStartIsBare(level, *this);
        if (level.start.size() != 1)
            refuse(phrase("holds-no-lying-start", "The format \"%1\" can only start with the block standing.")
                       .with(m_key));
        std::vector<std::string> rows = tileRows(level);
        for (std::string& row : rows)
            for (char& mark : row)
                mark = m_dialect.marks[Tile(mark) == Tile::Floor ? Dialect::Floor : Dialect::Void];
        markAt(rows, level.start[0]) = m_dialect.marks[Dialect::Start];
        markAt(rows, level.goal[0]) = m_dialect.marks[Dialect::Goal];
        return std::string(m_dialect.opening)
            .append(joined(rows, m_dialect.betweenRows))
            .append(m_dialect.closing);
    }

private:
    std::string_view m_key;
    Message m_name;
    Dialect m_dialect;
};

} // namespace

const Format& courseraFormat() {
    static const Terrain format("coursera", phrase("format-coursera", "Coursera terrain"),
                                {"o-ST.", "", "\n", "\n"});
    return format;
}

const Format& codewarsFormat() {
    static const Terrain format("codewars", phrase("format-codewars", "Codewars array"),
                                {"10BX", "['", "',\n '", "']\n"});
    return format;
}

} // namespace bw::rolling
