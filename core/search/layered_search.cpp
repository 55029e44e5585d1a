#include "core/search/layered_search.h"

#include <algorithm>

namespace bw {
namespace {

/// Below this, waking the team costs more than it gains.
constexpr std::size_t leastSharedWidth = 512;

} // namespace

LayeredSearch::LayeredSearch(const StateSpace& space, Record record, const LowerBound* bound, Watch& watch)
    : m_space(space),
      m_record(record),
      m_bound(bound),
      m_watch(watch),
      m_keys(space.keyWords(), watch),
      m_linkPool(LinkList::blockBytes, watch),
      m_links(m_linkPool) {
    m_workers.push_back(std::make_unique<Worker>(space, bound, m_linkPool));
    m_links.append(1, [](std::size_t) { return Link{0, noLabel}; });
}

LayeredSearch::LayeredSearch(const StateSpace& space, std::span<const Position> roots, Record record,
                             Watch& watch, const LowerBound* bound)
    : LayeredSearch(space, record, bound, watch) {
    for (std::size_t i = 0; i < roots.size(); ++i)
        adopt(*m_workers[0], space.keyOf(roots[i]).data(), std::array{Link{0, Label(i)}}, 0, {});
    watch.count(roots.size());
    finishLayer();
}

LayeredSearch::LayeredSearch(const LayeredSearch& trunk, const LowerBound& bound, Length movesLeft,
                             Watch& watch)
    : LayeredSearch(trunk.m_space, trunk.m_record, &bound, watch) {
    m_trunk = &trunk;
    m_depth = trunk.m_depth - 1;
    std::array<Link, Expander::batchSize> links;
    for (const Run& run : trunk.m_runs) {
        for (std::size_t i = 0; i < run.size; ++i)
            links[i] = {0, Label(run.first + i)};
        adopt(*m_workers[0], trunk.m_keys[run.firstKey], std::span(links).first(run.size), 0,
              {false, movesLeft, false});
        watch.check();
    }
    finishLayer();
}

auto LayeredSearch::wayTo(Place place) const -> Way {
    if (m_record != Record::Paths)
        return {m_depth};
    std::vector<Label> labels = m_links.labelsTo(m_links.size() - m_width + place);
    Way way = m_trunk ? m_trunk->wayTo(labels[0]) : Way{.root = labels[0]};
    way.length = m_depth;
    way.labels.insert(way.labels.end(), labels.begin() + 1, labels.end());
    return way;
}

void LayeredSearch::formTeam() {
    if (m_teamSize != m_watch.threads())
        m_team.emplace(m_teamSize = m_watch.threads());
    while (m_workers.size() < m_team->size())
        m_workers.push_back(std::make_unique<Worker>(m_space, m_bound, m_linkPool));
}

void LayeredSearch::beginLayer(std::optional<Length> movesLeft, ThreadTeam* team) {
    m_nextRun = 0;
    for (const std::unique_ptr<Worker>& worker : m_workers)
        worker->moves.truncate(0);
    // Leaving positions out breaks the rule that a repeat lies near.
    m_keys.beginGeneration(m_space.isReversible() && !movesLeft);
    const std::size_t expected = std::min(m_width * m_width / m_widthBefore, 2 * m_width);
    if (!m_keys.hasRoomFor(expected))
        m_keys.makeRoom(expected + expected / 8, team);
}

/// The threads may be others now, so what any left unfinished is dealt out again. That adds no key twice.
void LayeredSearch::resumeLayer(ThreadTeam* team) {
    m_keys.finishTable(team);
    for (const std::unique_ptr<Worker>& worker : m_workers)
        if (const std::optional<std::size_t> run = std::exchange(worker->unfinished, std::nullopt)) {
            m_nextRun = std::min(m_nextRun.load(), *run);
            worker->expander = m_space.makeExpander();
        }
}

auto LayeredSearch::deepen(bool stopAtGoal, std::optional<Length> movesLeft) -> std::optional<Place> {
    const Task task{stopAtGoal, movesLeft, m_watch.threads() > 1 && m_width >= leastSharedWidth};
    if (task.isShared)
        formTeam();
    ThreadTeam* const team = task.isShared ? &*m_team : nullptr;
    if (std::exchange(m_isLayerOpen, true))
        resumeLayer(team);
    else
        beginLayer(movesLeft, team);
    for (;;) {
        m_isHalted = false;
        if (team)
            team->run([&](std::size_t member) { work(*m_workers[member], task); });
        else
            work(*m_workers[0], task);
        if (!m_isHalted ||
            std::ranges::any_of(m_workers, [](const auto& worker) { return worker->goal.has_value(); }))
            return finishLayer();
        m_keys.makeRoom(m_width / 2, team);
    }
}

void LayeredSearch::work(Worker& worker, const Task& task) {
    constexpr std::size_t runsPerCheck = 8;
    std::size_t reported = worker.links.size();
    for (std::size_t done = 1;
         !m_isHalted.load(std::memory_order_relaxed) && !(task.isShared && m_team->isFailing()); ++done) {
        if (!worker.unfinished) {
            const std::size_t run = m_nextRun.fetch_add(1, std::memory_order_relaxed);
            if (run >= m_runs.size())
                break;
            worker.unfinished = run;
        }
        if (expand(worker, m_runs[*worker.unfinished], task))
            worker.unfinished.reset();
        else
            m_isHalted.store(true, std::memory_order_relaxed);
        if (done % runsPerCheck == 0)
            m_watch.advance(worker.links.size() - std::exchange(reported, worker.links.size()));
    }
    m_watch.count(worker.links.size() - reported);
}

/// False if it stopped early, at a goal or for want of room.
bool LayeredSearch::expand(Worker& worker, const Run& parents, const Task& task) {
    constexpr std::size_t chunksPerCheck = 16;
    const std::size_t firstLink = m_links.size() - m_width + parents.first;
    std::array<Link, Expander::batchSize> arrivals;
    m_links.copy(firstLink, std::span(arrivals).first(parents.size));
    const std::size_t movesBefore = worker.moves.size();
    std::size_t chunks = 0;
    const auto sink = [&](const Word* keys, std::span<const Link> links) {
        if (++chunks % chunksPerCheck == 0)
            m_watch.check();
        if (!adopt(worker, keys, links, m_record == Record::Paths ? firstLink : parents.first, task))
            return false;
        if (m_record == Record::Moves)
            worker.moves.append(links.size(), [&](std::size_t i) {
                return Link{std::uint32_t(parents.first + links[i].parent), worker.writer.indexes[i]};
            });
        return !worker.goal;
    };
    const bool usesArrivals = m_record != Record::Moves && m_depth != (m_trunk ? m_trunk->m_depth : 0);
    if (worker.expander->expand({m_keys[parents.firstKey], parents.size,
                                 usesArrivals ? arrivals.data() : nullptr, task.movesLeft, true, m_depth},
                                std::cref(sink)))
        return true;
    worker.moves.truncate(movesBefore);
    return false;
}

/// Appends the new ones among some children to the worker's part of the next layer.
bool LayeredSearch::adopt(Worker& worker, const Word* keys, std::span<const Link> links,
                          std::size_t firstParent, const Task& task) {
    if (worker.sieve)
        worker.sieve->sift(keys, links, task.movesLeft);
    return m_keys.add(
        worker.writer, keys, links.size(), task.isShared,
        [&](KeySet::Index first, std::span<const std::uint16_t> places) {
            if (places.empty())
                return;
            if (task.stopAtGoal && !worker.goal)
                if (const std::size_t winner = m_space.firstGoal(m_keys[first], places.size());
                    winner < places.size())
                    worker.goal = worker.links.size() + winner;
            Run* const last = worker.runs.empty() ? nullptr : &worker.runs.back();
            if (last && last->firstKey + last->size == first && first % KeySet::blockSize != 0)
                last->size += std::uint32_t(places.size());
            else
                worker.runs.push_back({first, std::uint32_t(places.size()), worker.links.size()});
            worker.links.append(places.size(), [&](std::size_t i) {
                return Link{std::uint32_t(firstParent + links[places[i]].parent), links[places[i]].label};
            });
        });
}

auto LayeredSearch::finishLayer() -> std::optional<Place> {
    constexpr std::size_t shortestRun = 32;
    std::size_t width = 0;
    for (const std::unique_ptr<Worker>& worker : m_workers)
        width += worker->links.size();
    // Every thread should get a few runs.
    const std::size_t runSize =
        m_watch.threads() == 1 || width < leastSharedWidth
            ? Expander::batchSize
            : std::clamp(width / (2 * std::size_t(m_watch.threads())), shortestRun, Expander::batchSize);
    if (m_record != Record::Paths)
        m_links.truncate(0);
    m_widthBefore = std::max<std::size_t>(std::exchange(m_width, 0), 1);
    m_runs.clear();
    std::optional<Place> goal;
    for (const std::unique_ptr<Worker>& worker : m_workers) {
        if (worker->goal)
            goal = m_width + *worker->goal;
        for (const Run& run : worker->runs)
            for (std::size_t done = 0; done < run.size; done += runSize)
                m_runs.push_back({KeySet::Index(run.firstKey + done),
                                  std::uint32_t(std::min(runSize, run.size - done)),
                                  m_width + run.first + done});
        worker->runs.clear();
        m_width += worker->links.size();
        m_links.takeAll(worker->links);
    }
    ++m_depth;
    m_isLayerOpen = false;
    if (goal)
        return goal;
    constexpr Length layersPerCheck = 16;
    if (m_width > Expander::batchSize || (m_depth + 1) % layersPerCheck == 0)
        m_watch.advance(0);
    if (m_record == Record::Paths && m_width != 0 &&
        m_links.size() * sizeof(Link) > m_watch.memory().limit() / 8 &&
        m_links.size() > m_linksAfterPruning + m_linksAfterPruning / 4) {
        m_isPruning = true;
        m_links.prune(m_width, m_watch);
        m_isPruning = false;
        m_linksAfterPruning = m_links.size();
    }
    return std::nullopt;
}

auto LayeredSearch::meet(const LayeredSearch& other) -> std::optional<std::pair<Place, Place>> {
    KeySet::Writer& notes = m_workers[0]->writer;
    for (; m_comparedRuns < m_runs.size(); m_watch.check()) {
        const Run& run = m_runs[m_comparedRuns++];
        other.m_keys.find(notes, m_keys[run.firstKey], run.size);
        // Their set also holds older layers, but the searches would have met sooner in those.
        for (std::size_t i = 0; i < run.size; ++i)
            if (const KeySet::Index index = notes.indexes[i]; index != KeySet::absent) {
                const Run& theirs = *std::ranges::find_if(
                    other.m_runs, [&](const Run& some) { return index - some.firstKey < some.size; });
                return std::pair(run.first + i, theirs.first + (index - theirs.firstKey));
            }
    }
    m_comparedRuns = 0;
    return std::nullopt;
}

} // namespace bw
