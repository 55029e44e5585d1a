#include "editor/pack/playtest/playtest_figures.h"

#include "core/search/solver.h"

#include <QRegularExpression>

namespace bw {
namespace {

std::optional<double> medianOf(std::vector<double> values) {
    if (values.empty())
        return std::nullopt;
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// Finds where lines of play go wrong, and searches no position twice.
class FatalMoveFinder {
public:
    FatalMoveFinder(const Level& level, SearchOptions options)
        : m_level(level), m_options(std::move(options)) {
        m_options.acceptAny = true;
        m_options.wantMoves = false;
    }

    /// All that follows a dead position is dead, so a line needs only a few searches.
    void examine(const std::vector<const Frame*>& line) {
        if (line.empty() || statusOf(line.back()->to) != Status::Unsolvable)
            return;
        const auto fatal = std::ranges::partition_point(
            line, [this](const Frame* frame) { return statusOf(frame->to) != Status::Unsolvable; });
        if (statusOf((*fatal)->from) == Status::Solved && m_counted.insert(*fatal).second)
            for (const Cell cell : (*fatal)->route.back())
                m_found.counts[cell] += 1;
    }

    void examine(const RecordedAttempt& attempt) {
        m_counted.clear();
        std::vector<const Frame*> line;
        bool hasGrown = false;
        const std::vector<AttemptStep> steps = stepsOf(m_level, attempt);
        for (const AttemptStep& step : steps) {
            if (step.isUndo) {
                if (std::exchange(hasGrown, false))
                    examine(line);
                line.pop_back();
            } else if (!step.frame.refusal) {
                line.push_back(&step.frame);
                hasGrown = true;
            }
        }
        examine(line);
    }

    const FatalMoves& found() const { return m_found; }

private:
    Status statusOf(const Position& position) {
        const auto [entry, isNew] = m_statuses.try_emplace(position, Status::Solved);
        if (isNew && !m_level.isWon(position)) {
            entry->second = m_options.cancel.isCancelled()
                                ? Status::Limit
                                : solve(*m_level.startingAt(position), m_options).status;
            if (entry->second == Status::Solved && !m_level.canStartAt(position))
                entry->second = Status::Limit;
        }
        m_found.isComplete &= entry->second == Status::Solved || entry->second == Status::Unsolvable;
        return entry->second;
    }

    const Level& m_level;
    SearchOptions m_options;
    std::map<Position, Status> m_statuses;
    std::set<const Frame*> m_counted;
    FatalMoves m_found;
};

} // namespace

void gather(std::vector<Playtest>& gathered, Playtest more) {
    auto same = std::ranges::find_if(gathered, [&](const Playtest& other) {
        return other.level->annotations.id == more.level->annotations.id &&
               other.level->playsLike(*more.level);
    });
    if (same == gathered.end())
        same = gathered.insert(same, {more.level});
    for (auto& [player, opinion] : more.opinions)
        same->opinions[player] = std::move(opinion);
    std::vector<RecordedAttempt>& attempts = same->attempts;
    std::ranges::move(more.attempts, std::back_inserter(attempts));
    // Of two copies of an attempt, the one that went on longer stays.
    std::ranges::sort(attempts, {}, [](const RecordedAttempt& a) {
        return std::tuple(std::string_view(a.player), std::string_view(a.began), -a.duration);
    });
    const auto copies = std::ranges::unique(
        attempts, {}, [](const RecordedAttempt& a) { return std::tie(a.player, a.began); });
    attempts.erase(copies.begin(), copies.end());
}

std::optional<std::size_t> indexInPack(const Pack& pack, const Level& played) {
    const std::string& id = played.annotations.id;
    auto found = std::ranges::find_if(
        pack.levels, [&](const LevelPtr& level) { return !id.empty() && level->annotations.id == id; });
    // The pack may not have been saved since its levels were given their ids.
    if (found == pack.levels.end())
        found = std::ranges::find_if(pack.levels,
                                     [&](const LevelPtr& level) { return level->playsLike(played); });
    return found == pack.levels.end() ? std::nullopt
                                      : std::optional(std::size_t(found - pack.levels.begin()));
}

std::vector<AttemptStep> stepsOf(const Level& level, const RecordedAttempt& attempt) {
    std::vector<AttemptStep> steps;
    std::vector<std::size_t> standing;
    for (const RecordedEvent& event : attempt.events) {
        for (std::size_t i = 0; i < event.undone; ++i) {
            steps.push_back({steps[standing.back()].frame, true, event.time});
            standing.pop_back();
        }
        if (!event.move)
            continue;
        const Position from = standing.empty() ? level.startPosition() : steps[standing.back()].frame.to;
        steps.push_back({Frame::of(level, from, *event.move), false, event.time});
        if (!steps.back().frame.refusal)
            standing.push_back(steps.size() - 1);
    }
    return steps;
}

Length lengthOf(const Level& level, const RecordedAttempt& attempt) {
    Moves moves;
    for (const AttemptStep& step : stepsOf(level, attempt)) {
        if (step.isUndo)
            moves.pop_back();
        else if (!step.frame.refusal)
            moves.push_back(*step.frame.move);
    }
    return Length(level.regrouped(moves, level.countingMetric()).size());
}

PlaytestSummary summaryOf(const Playtest& playtest) {
    std::map<std::string_view, Seconds> spent;
    std::set<std::string_view> finishers;
    std::vector<double> times;
    std::vector<double> lengths;
    for (const RecordedAttempt& attempt : playtest.attempts) {
        const Seconds soFar = spent[attempt.player] += attempt.duration;
        if (attempt.end == RecordedAttempt::End::Won && !attempt.sawSolution &&
            finishers.insert(attempt.player).second) {
            times.push_back(soFar.count());
            lengths.push_back(double(lengthOf(*playtest.level, attempt)));
        }
    }
    std::vector<double> ratings;
    for (const auto& opinion : playtest.opinions)
        if (opinion.second.rating > 0)
            ratings.push_back(opinion.second.rating);
    return {int(spent.size()), int(finishers.size()), std::optional<Seconds>(medianOf(times)),
            medianOf(lengths), medianOf(ratings)};
}

std::map<Cell, double> lingering(const Playtest& playtest) {
    std::map<Cell, double> seconds;
    for (const RecordedAttempt& attempt : playtest.attempts) {
        // Before the first move a player is reading the level.
        std::chrono::milliseconds last =
            attempt.events.empty() ? attempt.duration : attempt.events.front().time;
        std::vector<Cell> cells;
        const auto stayUntil = [&](std::chrono::milliseconds time) {
            for (const Cell cell : cells)
                seconds[cell] += Seconds(time - last).count();
            last = time;
        };
        for (const auto& [frame, isUndo, time] : stepsOf(*playtest.level, attempt)) {
            cells = isUndo ? frame.route.back() : frame.route.front();
            stayUntil(time);
            cells = isUndo || frame.refusal ? frame.route.front() : frame.route.back();
        }
        stayUntil(attempt.duration);
    }
    return seconds;
}

FatalMoves fatalMoves(const Playtest& playtest, SearchOptions options) {
    if (playtest.level->traits().isReversible)
        return {};
    FatalMoveFinder finder(*playtest.level, std::move(options));
    for (const RecordedAttempt& attempt : playtest.attempts)
        finder.examine(attempt);
    return finder.found();
}

QByteArray csvOf(const QList<QStringList>& rows) {
    static const QRegularExpression formula(QStringLiteral(R"(^\s*[-=+@＝＋－＠]|^[\t\r])"));
    // Without the mark, Excel does not read it as UTF-8.
    QString text(QChar::ByteOrderMark);
    for (QStringList cells : rows) {
        for (QString& cell : cells)
            cell = u'"' + cell.prepend(cell.contains(formula) ? "'" : "").replace(u'"', R"("")") + u'"';
        text += cells.join(u',') + "\r\n";
    }
    return text.toUtf8();
}

} // namespace bw
