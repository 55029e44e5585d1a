#include "core/model/level.h"

namespace bw {
namespace {

/// Any key that is not named here is a rule, so a new one is on the safe side.
MisspeltKey::Sort sortOfKey(std::string_view key) {
    constexpr auto notes =
        std::to_array<std::string_view>({"title", "author", "notes", "id", "chapter", "draft", "marks",
                                         "locked", "label", "color", "translations"});
    if (std::ranges::count(notes, key) != 0)
        return MisspeltKey::Sort::Note;
    return key == "par" || key == "solution" || key == "intents" ? MisspeltKey::Sort::Claim
                                                                 : MisspeltKey::Sort::Rule;
}

} // namespace

std::set<Cell> Transition::cellsEntered() const {
    std::set<Cell> cells;
    for (const std::vector<Cell>& stage : route)
        cells.insert(stage.begin(), stage.end());
    for (const Cell cell : route.front())
        cells.erase(cell);
    for (const Event& event : events)
        if (event.kind->mover == EventKind::Mover::Arrives)
            cells.insert(event.cells.begin(), event.cells.end());
    return cells;
}

std::vector<Cell> Transition::destination() const {
    for (const Event& event : events)
        if (event.kind->mover != EventKind::Mover::Stays)
            return event.kind->mover == EventKind::Mover::Arrives ? event.cells : std::vector<Cell>();
    return route.back();
}

std::vector<MisspeltKey> Level::misspeltKeys() const {
    using Sort = MisspeltKey::Sort;
    std::vector<MisspeltKey> found;
    const auto collect = [&](const Extras& extras, std::optional<Cell> cell, std::optional<Sort> sort = {}) {
        for (const ExtraKey& extra : extras)
            if (const std::optional<Misspelling>& slip = extra.misspelling)
                found.push_back({*slip,
                                 sort.value_or(sortOfKey(extra.name == slip->key ? slip->meant : extra.name)),
                                 cell});
    };
    visitExtras(collect);
    collect(annotations.extras, {});
    collect(annotations.par.extras, {}, Sort::Claim);
    if (annotations.solution) {
        collect(annotations.solution->extras, {}, Sort::Claim);
        for (const Move& move : annotations.solution->moves)
            collect(move.extras, {}, Sort::Claim);
    }
    for (const Intent& intent : annotations.intents) {
        collect(intent.extras, {}, Sort::Claim);
        for (const Extras& extras : intent.subjectExtras)
            collect(extras, {}, Sort::Claim);
    }
    for (const Mark& mark : annotations.marks)
        collect(mark.extras, mark.at, Sort::Note);
    return found;
}

Diagnostics Level::validate() const {
    Diagnostics problems;
    for (const MisspeltKey& slip : misspeltKeys())
        if (slip.sort == MisspeltKey::Sort::Rule)
            problems.push_back(
                problem(Severity::Unfinished,
                        phrase("misspelt-rule",
                               "The key \"%1\" looks like the rule \"%2\". Correct it, or begin it with "
                               "\"x-\" if it is your own.")
                            .with(slip.key, slip.meant),
                        slip.cell));
    findProblems(problems);
    const auto warn = [&](Message message) {
        problems.push_back(problem(Severity::Warning, std::move(message)));
    };
    for (const Cell cell : annotations.locked)
        if (!size().contains(cell))
            warn(phrase("locked-off-board", "The locked cell %1 is off the board.").with(cell));
    for (const Mark& mark : annotations.marks)
        if (!size().contains(mark.at))
            warn(
                phrase("mark-off-board", "The mark \"%1\" at %2 is off the board.").with(mark.name, mark.at));
    for (const Intent& intent : annotations.intents) {
        for (const Cell cell : intent.named<Cell>())
            if (!size().contains(cell))
                warn(phrase("intent-off-board", "An intent needs the cell %1, which is off the board.")
                         .with(cell));
        for (const std::string& piece : intent.named<std::string>())
            if (!hasPiece(piece))
                warn(phrase("intent-unknown-piece",
                            "An intent needs the piece \"%1\", which is not in the level.")
                         .with(piece));
    }
    return problems;
}

std::shared_ptr<Level> Level::transformed(const Transform& transform) const {
    std::shared_ptr<Level> level = clone();
    level->applyTransform(transform);

    Annotations& kept = level->annotations;
    kept.dropResults();
    kept.locked.clear();
    for (const Cell cell : annotations.locked)
        if (const std::optional<Cell> moved = transform.onBoard(cell))
            kept.locked.push_back(*moved);

    for (Mark& mark : kept.marks)
        mark.at = transform(mark.at);
    std::erase_if(kept.marks, [&](const Mark& mark) { return !transform.size().contains(mark.at); });
    kept.intents.clear();
    for (Intent intent : annotations.intents) {
        intent.moveCells([&](Cell& cell) { cell = transform(cell); });
        if (std::ranges::all_of(intent.named<Cell>(),
                                [&](Cell cell) { return transform.size().contains(cell); }) &&
            std::ranges::all_of(intent.named<std::string>(),
                                [&](const std::string& id) { return level->hasPiece(id); }))
            kept.intents.push_back(std::move(intent));
    }
    return level;
}

std::shared_ptr<Level> Level::startingAt(const Position& position) const {
    std::shared_ptr<Level> level = clone();
    level->setStart(position);
    level->annotations.dropResults();
    return level;
}

Replay replayAttempt(const Level& level, std::span<const Move> moves) {
    Replay replay{.position = level.startPosition()};
    for (const Move& move : moves) {
        Transition played = level.play(replay.position, move);
        if (!played) {
            replay.fault = std::move(played.refusal);
            return replay;
        }
        replay.position = level.settled(std::move(played.to));
        ++replay.legalMoves;
    }
    if (!level.isWon(replay.position))
        replay.fault = error(phrase("solution-incomplete", "The moves end short of the goal."));
    return replay;
}

std::optional<Diagnostic> faultInSolution(const Level& level, std::span<const Move> moves, Metric metric) {
    if (const LevelPtr other = level.recounted(metric))
        return faultInSolution(*other, moves, metric);
    Position position = level.startPosition();
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (level.regroupedFrom(position, moves.subspan(i, 1), metric).size() != 1)
            return error(phrase("move-miscounted", "Move %1 (%2) does not count as one %3.")
                             .with(i + 1, spell(moves[i].path), keyOf(metric)));
        Transition next = level.play(position, moves[i]);
        if (!next)
            return error(
                phrase("move-illegal", "Move %1 (%2) is not legal.").with(i + 1, spell(moves[i].path)),
                next.refusal->place.cell);
        position = level.settled(std::move(next.to));
    }
    if (!level.isWon(position))
        return error(phrase("solution-incomplete", "The moves end short of the goal."));
    return std::nullopt;
}

} // namespace bw
