#include "core/sliding/design/placements.h"

#include "core/sliding/rules.h"

#include <numeric>

namespace bw::sliding {
namespace {

/// Where a piece is in every won position, if that is one place and any solvable start can be reached from
/// there.
std::optional<Cell> pinOf(const Level& level, const Piece& piece) {
    for (const Goal& goal : level.goals)
        if (goal.piece == piece.id && !goal.orAlike && !goal.out && level.traits().isReversible)
            return goal.at;
    return std::nullopt;
}

/// Puts pieces down one after another in every way, the least free first.
class Placer {
public:
    Placer(const Level& level, const Study& study, const std::function<bool(const Position&)>& visit)
        : m_level(level),
          m_study(study),
          m_visit(visit),
          m_corners(level.pieces.size()),
          m_isTaken(level.size()) {
        for (std::size_t piece = 0; piece < level.pieces.size(); ++piece) {
            const auto group = std::ranges::find_if(m_groups, [&](const AlikePieces& each) {
                return level.areInterchangeable(level.pieces[each.members[0]], level.pieces[piece]);
            });
            if (group == m_groups.end())
                m_groups.push_back({{piece}, placesFor(level.pieces[piece])});
            else
                group->members.push_back(piece);
        }
        std::ranges::stable_sort(m_groups, {}, [&](const AlikePieces& group) {
            return std::pair(group.places.size() > 1,
                             -std::ssize(level.pieces[group.members[0]].shape.cells()));
        });
    }

    /// Alike pieces take their places in reading order, from `firstPlace` on. False once the visitor has had
    /// enough.
    bool place(std::size_t group, std::size_t member, std::size_t firstPlace) {
        m_study.checkpoint(++m_steps, std::numeric_limits<std::size_t>::max());
        if (group == m_groups.size())
            return m_visit(positionOf(m_corners));
        const auto& [members, places] = m_groups[group];
        if (member == members.size())
            return place(group + 1, 0, 0);
        const std::vector<Cell>& cells = m_level.pieces[members[member]].shape.cells();
        for (std::size_t i = firstPlace; i + members.size() - member <= places.size(); ++i) {
            if (std::ranges::any_of(cells,
                                    [&, at = places[i]](Cell offset) { return m_isTaken[at + offset] != 0; }))
                continue;
            m_corners[members[member]] = places[i];
            toggle(cells, places[i]);
            if (!place(group, member + 1, i + 1))
                return false;
            toggle(cells, places[i]);
        }
        return true;
    }

private:
    struct AlikePieces {
        std::vector<std::size_t> members;
        std::vector<Cell> places;
    };

    std::vector<Cell> placesFor(const Piece& piece) const {
        const std::optional<Cell> pin = pinOf(m_level, piece);
        std::vector<Cell> places;
        forEachCell(m_level.size(), [&](Cell corner) {
            if (pin.value_or(corner) == corner && m_level.hasRoomFor(piece, corner))
                places.push_back(corner);
        });
        return places;
    }

    void toggle(const std::vector<Cell>& cells, Cell corner) {
        for (const Cell offset : cells)
            m_isTaken[corner + offset] ^= 1U;
    }

    const Level& m_level;
    const Study& m_study;
    const std::function<bool(const Position&)>& m_visit;
    std::vector<AlikePieces> m_groups;
    Corners m_corners;
    Grid<std::uint8_t> m_isTaken;
    std::size_t m_steps = 0;
};

/// Of all the places where the piece fits. With `goesHome`, its goal if that is free.
std::optional<Cell> randomPlace(const Level& level, const Board& board, const Piece& piece, bool goesHome,
                                Random& random) {
    for (const Goal& goal : level.goals)
        if (goesHome && goal.piece == piece.id && !goal.out && board.fits(piece, goal.at))
            return goal.at;
    std::vector<Cell> places;
    forEachCell(level.size(), [&](Cell corner) {
        if (board.fits(piece, corner))
            places.push_back(corner);
    });
    return places.empty() ? std::nullopt : std::optional(random.among(places));
}

} // namespace

void forEachPlacement(const Level& level, const Study& study,
                      const std::function<bool(const Position&)>& visit) {
    Placer(level, study, visit).place(0, 0, 0);
}

bool movePiecesAtRandom(Level& level, std::size_t count, Random& random) {
    constexpr int mostPackings = 50;
    // From the goal, every start that the graph holds has a solution.
    const bool goesHome = count >= level.pieces.size() && level.traits().isReversible;
    const auto turnOf = [&](std::size_t index) {
        const Piece& piece = level.pieces[index];
        return std::pair(std::ranges::count(level.goals, piece.id, &Goal::piece) == 0,
                         -std::ssize(piece.shape.cells()));
    };
    for (int packing = 0; packing < mostPackings; ++packing) {
        std::vector<std::size_t> lifted(level.pieces.size());
        std::iota(lifted.begin(), lifted.end(), 0);
        random.shuffle(lifted);
        lifted.resize(std::min(count, lifted.size()));
        std::ranges::stable_sort(lifted, {}, turnOf);
        Board board(level);
        for (const std::size_t piece : lifted)
            board.place(piece, std::nullopt);
        const bool isPacked = std::ranges::all_of(lifted, [&](std::size_t piece) {
            board.place(piece, randomPlace(level, board, level.pieces[piece], goesHome, random));
            return board.corners()[piece].has_value();
        });
        if (!isPacked || (!goesHome && positionOf(board.corners()) == level.startPosition()))
            continue;
        for (const std::size_t piece : lifted)
            level.pieces[piece].at = *board.corners()[piece];
        return true;
    }
    return false;
}

} // namespace bw::sliding
