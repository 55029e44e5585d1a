#include "core/sliding/design/door_mutator.h"

#include "core/sliding/design/changes.h"
#include "core/sliding/design/door_mechanics.h"
#include "core/sliding/design/door_trays.h"
#include "core/sliding/rules.h"

#include <cmath>
#include <numeric>

namespace bw::sliding {
namespace {

constexpr std::array<const char*, mostTeams> teamNames{"red",    "blue",   "green", "yellow",
                                                       "purple", "orange", "cyan",  "pink"};

/// Many detours need a full tray, and only there are they quick to prove.
double usualFill(const Order& order) {
    return order.countsDetours ? std::min(0.68 + 0.025 * double(order.leastLength.value_or(4)), 0.8) : 0.75;
}

class DoorMutator final : public Mutator {
public:
    DoorMutator(const Context& context, std::vector<Piece> kinds)
        : m_order(context.order),
          m_study(context.study),
          m_random(context.random),
          m_kinds(std::move(kinds)),
          m_patience(1 + std::min(context.failures / 3, 6)),
          m_fill(m_order.fill.value_or(usualFill(m_order) + 0.08 * m_random.fraction())) {
        for (const DoorMechanic& mechanic : doorMechanics())
            if (m_order.asksFor(mechanic.key))
                m_mechanics.push_back(&mechanic);
        m_tray.board = m_order.asksFor("outline") ? randomOutline(m_order.size, m_order.isSymmetric, m_random)
                                                  : Grid(m_order.size, Tile::Floor);
        m_tray.metric = m_study.options().metric;
    }

    Candidate fresh() override {
        Level level = m_tray;
        std::vector<std::string> teams(teamNames.begin(), teamNames.end());
        m_random.shuffle(teams);
        teams.resize(std::size_t(
            m_order.teams.value_or(std::clamp(int(level.size().area()) / 14 + 1 + m_random.below(2), 2, 6))));
        for (const std::string& team : teams)
            addRandomDoor(level, {.team = team}, randomWidth(), m_random);
        refill(level);
        dealTeams(level);
        return measured(std::move(level), 0);
    }

    Candidate varied(const Candidate& candidate) override {
        Level level = static_cast<const Level&>(*candidate.level);
        const double lot = m_random.fraction();
        if (lot < 0.2 && !m_mechanics.empty())
            m_random.among(m_mechanics)->remove(level);
        else if (lot < 0.5)
            changeTeam(level, m_random.among(level.pieces));
        else if (lot < 0.6)
            std::swap(m_random.among(level.pieces).team, m_random.among(level.pieces).team);
        else if (lot < 0.7)
            shiftPiece(level);
        else if (lot < 0.8)
            moveDoor(level);
        else
            replacePieces(level);
        return level.playsLike(*candidate.level) ? Candidate()
                                                 : measured(std::move(level), detoursOf(candidate));
    }

    int idleMechanics(const Candidate& candidate, int mostOfInterest) override {
        const Length length = detoursOf(candidate) + candidate.level->exitsNeeded();
        int idle = 0;
        for (const DoorMechanic* mechanic : m_mechanics) {
            Level plain = static_cast<const Level&>(*candidate.level);
            const Verdict verdict =
                mechanic->remove(plain) ? solve(plain, limitsFor(detoursOf(candidate))) : Verdict();
            if (idle += int(verdict.status == Status::Limit || verdict.length == length);
                idle > mostOfInterest)
                break;
        }
        return idle;
    }

    LevelPtr finished(const Candidate& candidate, bool /*another*/) override {
        const auto level = std::make_shared<Level>(static_cast<const Level&>(*candidate.level));
        nameInOrder(*level, 0);
        return level;
    }

private:
    Length detoursOf(const Candidate& candidate) const {
        return m_order.countsDetours ? candidate.length : candidate.length - candidate.level->exitsNeeded();
    }

    /// Just enough for one of the shapes, and seldom for none but the thinnest.
    int randomWidth() {
        const Size size = m_random.among(m_kinds).shape.size();
        return m_random.chance(0.15) ? std::min(size.rows, size.columns) : std::max(size.rows, size.columns);
    }

    void changeTeam(const Level& level, Piece& piece) {
        if (const std::vector<std::string> teams = teamsFor(level, piece.shape); !teams.empty())
            piece.team = m_random.among(teams);
    }

    void refill(Level& level) {
        const std::vector<Cell> empty = emptyFloor(level, m_random);
        Board board(level);
        for (std::size_t tries = 0; tries < 8 * empty.size() && fillOf(level) < m_fill; ++tries) {
            Piece piece = m_random.among(m_kinds);
            // Small pieces fit anywhere, and would crowd out the others if they had an equal chance at first.
            if (tries < 2 * empty.size() && piece.shape.cells().size() <= 2 && m_random.chance(0.6))
                continue;
            piece.at = empty[tries / 4 % empty.size()] - m_random.among(piece.shape.cells());
            changeTeam(level, piece);
            if (piece.team.empty() || !board.fits(piece, piece.at) || !addPiece(level, std::move(piece)))
                continue;
            board.place(level.pieces.size() - 1, level.pieces.back().at);
            setMustLeave(level, level.pieces.back(), true);
        }
    }

    /// Takes off one piece after another, each in a team whose door it can reach. Where none can, one goes.
    void dealTeams(Level& level) {
        Board board(level);
        std::vector<std::size_t> left(level.pieces.size());
        std::iota(left.begin(), left.end(), 0U);
        const auto leaves = [&](std::size_t index) {
            std::vector<std::string> teams = teamsFor(level, level.pieces[index].shape);
            m_random.shuffle(teams);
            return std::ranges::any_of(teams, [&](const std::string& team) {
                level.pieces[index].team = team;
                return std::ranges::count(board.routesOf(index, Metric::Move, Board::Span::OneMove),
                                          std::optional<Cell>(), &Route::end) != 0;
            });
        };
        while (!left.empty() && !m_study.mustStop()) {
            m_random.shuffle(left);
            auto next = std::ranges::find_if(left, leaves);
            if (next == left.end())
                level.pieces[*(next = left.begin())].team.clear();
            board.place(*next, std::nullopt);
            left.erase(next);
        }
        removePieces(level, [](const Piece& piece) { return piece.team.empty(); });
    }

    void shiftPiece(Level& level) {
        const std::size_t index = m_random.below(level.pieces.size());
        const Cell to = level.pieces[index].at + m_random.among(allDirections);
        if (Board(level).fits(level.pieces[index], to, index))
            level.pieces[index].at = to;
    }

    void moveDoor(Level& level) {
        std::swap(m_random.among(level.doors), level.doors.back());
        const Door door = level.doors.back();
        level.doors.pop_back();
        if (!addRandomDoor(level, door, m_random.chance(0.7) ? int(door.cells.size()) : randomWidth(),
                           m_random))
            level.doors.push_back(door);
    }

    /// Only a hole of several cells can be filled in another way, so neighbours go together.
    void replacePieces(Level& level) {
        const Cell centre = m_random.cellOf(level.size());
        for (int count = m_random.below(3); count > 0 && !level.pieces.empty(); --count) {
            const auto nearest = std::ranges::min_element(
                level.pieces, {}, [&](const Piece& piece) { return distance(piece.at, centre); });
            removePiece(level, std::size_t(nearest - level.pieces.begin()));
        }
        refill(level);
    }

    /// Puts in afresh each mechanic that is not there, or not whole.
    void equip(Level& level) {
        for (const DoorMechanic* mechanic : m_mechanics)
            if (Level plain = level; !mechanic->remove(plain) || !mechanic->isWhole(level)) {
                level = std::move(plain);
                mechanic->add(level, m_random);
            }
    }

    /// Most changes that spoil a level take long to prove it, so each search gets little more than is usual.
    SearchOptions limitsFor(Length detours) const {
        SearchOptions options = m_study.trial(m_study.memory().limit());
        options.mostStates = std::uint64_t(300 * m_patience * std::pow(1.4, std::min<Length>(detours, 12)));
        return options;
    }

    Candidate measured(Level level, Length detoursBefore) {
        if (level.pieces.empty() || level.doors.empty())
            return {};
        equip(level);
        const Verdict verdict = solve(level, limitsFor(detoursBefore));
        if (!verdict.length || m_order.measureOf(level, *verdict.length) > m_order.mostLength)
            return {};
        const auto isIdle = [&](const Door& door) {
            return std::ranges::none_of(level.pieces, [&](const Piece& piece) {
                return piece.team == door.team || std::ranges::count(piece.layers, door.team) != 0;
            });
        };
        const auto idleDoors = std::ranges::count_if(level.doors, isIdle);
        const double shortfall = std::max(m_fill - fillOf(level), 0.0);
        Candidate candidate{level.clone(), m_order.measureOf(level, *verdict.length)};
        // A level that is quick to prove is a tight one, and leaves room to grow.
        candidate.blemish =
            0.5 * double(idleDoors) + 10 * shortfall + 0.15 * std::log2(double(verdict.states + 1));
        candidate.isPresentable = idleDoors == 0 && shortfall < 0.05;
        return candidate;
    }

    const Order& m_order;
    const Study& m_study;
    Random& m_random;
    std::vector<Piece> m_kinds;
    int m_patience;
    double m_fill;
    std::vector<const DoorMechanic*> m_mechanics;
    Level m_tray;
};

} // namespace

std::unique_ptr<Mutator> makeDoorMutator(const Mutator::Context& context, std::vector<Piece> kinds) {
    return std::make_unique<DoorMutator>(context, std::move(kinds));
}

} // namespace bw::sliding
