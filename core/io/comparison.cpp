#include "core/io/comparison.h"

#include "core/file/refusal.h"
#include "core/file/text.h"
#include "core/io/wording.h"

#include <QDeadlineTimer>

namespace bw {
namespace {

using Maps = std::vector<JudgeMap>;
using RunEnd = ProgramRun::End;

constexpr std::size_t casesInInput = 20;
constexpr std::size_t smallInputBytes = 20'000;

std::vector<std::string> answersIn(const std::string& output, std::size_t most) {
    const std::vector<std::string_view> words = wordsOf(output, whiteSpace, most);
    return {words.begin(), words.end()};
}

JudgeMap transposed(const JudgeMap& map) {
    JudgeMap turned(map[0].size());
    for (const std::string& row : map)
        for (std::size_t column = 0; column < row.size(); ++column)
            turned[column] += row[column];
    return turned;
}

class Comparer {
public:
    explicit Comparer(const ComparisonRequest& request)
        : m_request(request), m_timeLimit(request.timeLimit) {}

    Comparison run() {
        const Maps all = trickyCases(m_request.cases);
        while (m_result.passed < all.size() && !m_result.failure && !m_result.wasCancelled) {
            report();
            // The first goes alone, so that a program which fails on anything fails on little.
            Maps some{all[m_result.passed]};
            while (m_result.passed > 0 && some.size() < casesInInput &&
                   m_result.passed + some.size() < all.size() &&
                   judgeText(std::span(all).subspan(m_result.passed, some.size() + 1)).size() <
                       smallInputBytes)
                some.push_back(all[m_result.passed + some.size()]);
            if (!failsOn(some) && !m_result.wasCancelled)
                m_result.passed += some.size();
        }
        if (m_result.failure)
            shrink();
        return m_result;
    }

private:
    void report() const {
        if (m_request.onProgress)
            m_request.onProgress(m_result.passed, m_result.failure.has_value());
    }

    /// Keeps the failure, if there is one.
    bool failsOn(const Maps& maps) {
        if (m_result.wasCancelled || m_shrinking.hasExpired() || maps.empty() ||
            !std::ranges::all_of(maps, isJudgeMap))
            return false;
        const Result<ProgramRun> run =
            runProgram(m_request.command, judgeText(maps), m_timeLimit, m_request.cancel);
        if (!run)
            throw Refusal{run.failure()};
        m_result.wasCancelled = run->end == RunEnd::Cancelled;
        ProgramFailure failure{maps, {}, *run};
        std::ranges::transform(maps, std::back_inserter(failure.expected), answerTo);
        if (m_result.wasCancelled ||
            (run->end == RunEnd::Finished && answersIn(run->output, maps.size() + 1) == failure.expected)) {
            m_slowestPass = std::max(m_slowestPass, run->elapsed);
            return false;
        }
        m_result.failure = std::move(failure);
        return true;
    }

    void shrink() {
        report();
        m_shrinking.setRemainingTime(std::chrono::minutes(1));
        // Waiting out a hang each time would take too long, so only the end has the whole limit.
        const ProgramFailure first = *m_result.failure;
        if (first.run.end == RunEnd::TimedOut && judgeText(first.maps).size() < smallInputBytes)
            m_timeLimit = std::min(m_timeLimit, Seconds(0.2) + 3 * m_slowestPass);
        for (Maps before; before != maps();) {
            before = maps();
            dropRuns([this] { return maps().size(); },
                     [this](std::size_t from, std::size_t to) { return without(maps(), from, to); });
            for (std::size_t i = 0; i < maps().size(); ++i) {
                dropLines(i, false);
                dropLines(i, true);
                plainCells(i);
            }
        }
        m_shrinking = QDeadlineTimer::Forever;
        if (std::exchange(m_timeLimit, m_request.timeLimit) != m_request.timeLimit && !failsOn(Maps(maps())))
            m_result.failure = first;
    }

    const Maps& maps() const { return m_result.failure->maps; }

    template <class Items>
    static Items without(Items items, std::size_t first, std::size_t last) {
        items.erase(items.begin() + std::ptrdiff_t(first), items.begin() + std::ptrdiff_t(last));
        return items;
    }

    /// Tries to do without ever shorter runs of some things.
    void dropRuns(const std::function<std::size_t()>& count,
                  const std::function<Maps(std::size_t, std::size_t)>& lacking) {
        for (std::size_t length = (count() + 1) / 2; length > 0; length /= 2)
            for (std::size_t first = 0; first < count();)
                if (!failsOn(lacking(first, std::min(first + length, count()))))
                    first += length;
    }

    /// Rows or columns, other than the border's.
    void dropLines(std::size_t index, bool areColumns) {
        const auto turned = [=](const JudgeMap& map) { return areColumns ? transposed(map) : map; };
        dropRuns([&] { return (areColumns ? maps()[index][0].size() : maps()[index].size()) - 2; },
                 [&](std::size_t first, std::size_t last) {
                     Maps smaller = maps();
                     smaller[index] = turned(without(turned(smaller[index]), first + 1, last + 1));
                     return smaller;
                 });
    }

    /// Makes void of what is not needed, and floor of fragile tiles that need not be.
    void plainCells(std::size_t index) {
        constexpr std::size_t mostCells = 400;
        const std::size_t columns = maps()[index][0].size();
        const std::size_t cells = maps()[index].size() * columns;
        for (std::size_t cell = 0; cell < cells && cells <= mostCells; ++cell)
            for (const char plainer : {'#', '.'}) {
                Maps changed = maps();
                char& mark = changed[index][cell / columns][cell % columns];
                if (holds(".E", mark) && std::exchange(mark, plainer) != plainer)
                    failsOn(changed);
            }
    }

    const ComparisonRequest& m_request;
    Comparison m_result;
    Seconds m_timeLimit;
    Seconds m_slowestPass{};
    QDeadlineTimer m_shrinking = QDeadlineTimer::Forever;
};

} // namespace

std::string_view ProgramFailure::key() const {
    constexpr std::array<std::string_view, 4> keys{"wrong", "crash", "timeout", "output"};
    return keys[std::size_t(run.end)];
}

Message ProgramFailure::cause() const {
    if (run.end == RunEnd::Crashed)
        return run.exitCode == 0
                   ? phrase("program-crashes", "The program crashes.")
                   : phrase("program-fails", "The program ends with the exit code %1.").with(run.exitCode);
    if (run.end == RunEnd::TimedOut)
        return phrase("program-too-slow", "The program does not end within the time limit.");
    return run.end == RunEnd::WroteTooMuch
               ? phrase("program-writes-too-much", "The program writes more than 1 MiB.")
               : phrase("program-wrong", "The program gives a wrong answer.");
}

std::string ProgramFailure::answer() const {
    return QString::fromStdString(excerpt(joined(answersIn(run.output, casesInInput + 1), " ")))
        .toStdString();
}

QStringList ProgramFailure::complaint() const {
    constexpr qsizetype mostLines = 6;
    if (run.end != RunEnd::Crashed)
        return {};
    QStringList lines = QString::fromLocal8Bit(run.lastErrors).remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
    std::ranges::transform(lines, lines.begin(), withoutControls);
    return lines.last(std::min(lines.size(), mostLines));
}

Result<Comparison> compareProgram(const ComparisonRequest& request) {
    try {
        return Comparer(request).run();
    } catch (Refusal& refusal) {
        return std::move(refusal.diagnostic);
    }
}

} // namespace bw
