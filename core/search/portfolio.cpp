#include "core/search/portfolio.h"

namespace bw {

Portfolio::Portfolio(std::vector<Method> methods, Incumbent& incumbent, Clock clock)
    : m_incumbent(incumbent), m_clock(std::move(clock)) {
    for (Method& method : methods)
        m_entries.push_back({std::move(method)});
    if (!m_entries.empty())
        m_entries[0].gains = 1;
}

/// A trial that is cut off is lost, so the last one that fits is sized to the time.
double Portfolio::Entry::effortWithin(Seconds timeLeft) const {
    constexpr double margin = 1.2;
    if (perEffort == Seconds(0))
        return effort;
    const double most = timeLeft / perEffort / margin;
    return effort * (1 + method.growth) <= most ? effort : std::max(most, 1.0);
}

Portfolio::Entry* Portfolio::due() {
    constexpr int mostFailures = 8;
    const bool hasSolution = m_incumbent.best() != nullptr;
    const auto canRun = [&](const Entry& entry) {
        return entry.failures < mostFailures &&
               entry.method.input !=
                   (hasSolution ? Method::Input::StartUnsolved : Method::Input::BestSolution);
    };
    const auto debt = [](const Entry& entry) {
        return std::pair(entry.charged + entry.running * entry.lastTrial / entry.weight(), entry.running);
    };
    Entry* least = nullptr;
    for (Entry& entry : m_entries)
        if (canRun(entry) && (!least || debt(entry) < debt(*least)))
            least = &entry;
    // One that cannot run saves up no time.
    for (Entry& entry : m_entries)
        if (least && !canRun(entry))
            entry.charged = std::max(entry.charged, least->charged);
    return least;
}

bool Portfolio::runTrial(Watch& watch, Seconds timeLeft) {
    std::unique_lock lock(m_mutex);
    Entry* const entry = due();
    if (!entry)
        return false;
    constexpr double mostEffort = 1e9;
    const double effort = entry->effortWithin(timeLeft);
    const bool isFull = effort >= entry->effort;
    Trial trial{effort, entry->trials++, watch, m_incumbent};
    if (isFull)
        entry->effort = std::min(effort * entry->method.growth, mostEffort);
    ++entry->running;

    lock.unlock();
    const Seconds began = m_clock(watch);
    const StopCause cause = Watch::guard([&] { entry->method.run(trial); });
    lock.lock();

    --entry->running;
    entry->lastTrial = m_clock(watch) - began;
    if (trial.hasImproved) {
        for (Entry& each : m_entries)
            each.gains /= 2;
        ++entry->gains;
    }
    entry->charged += entry->lastTrial / entry->weight();
    if (cause == StopCause::Memory) {
        ++entry->failures;
        entry->effort = std::max(trial.effort / 2, 1.0);
    } else if (cause != StopCause::None) {
        if (isFull)
            entry->effort = std::min(entry->effort, effort);
        throw Interrupted{cause};
    } else if (isFull) {
        entry->perEffort = entry->lastTrial / effort;
    }
    return true;
}

void Portfolio::forgetFailures() {
    const std::lock_guard lock(m_mutex);
    for (Entry& entry : m_entries)
        entry.failures = 0;
}

} // namespace bw
