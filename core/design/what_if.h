#pragma once

#include "core/analysis/study.h"
#include "core/design/edit.h"

namespace bw {

/// Room enough for any trial that keeps up with a designer's hand.
inline constexpr std::size_t quickTrialBytes = 32 * mebibyte;

/// Gives the level to try for an index, or null if there is none. Called on any thread.
using VariantSource = std::function<LevelPtr(std::size_t index)>;
using OnVerdict = std::function<void(std::size_t index, const Verdict& verdict)>;

/// Solves many variants of a level, the quick ones first, so that one that blows up holds up no other.
/// `onVerdict` is called at most once for an index, and never on two threads at once. What it does
/// not hear of was stopped by the returned cause.
StopCause solveVariants(std::size_t count, const VariantSource& variantAt, const Study& study,
                        const OnVerdict& onVerdict);

struct EditOutcome {
    Edit edit;
    Verdict verdict;
};

/// Tries every single edit of a valid level, and reports each in the reading order of its cell as soon
/// as it can: on any thread, but never on two at once.
/// A study that stops with thousands of edits to go does not report them: the result is then their first
/// cell.
std::optional<Cell> whatIf(const Level& level, const Study& study,
                           const std::function<void(const EditOutcome&)>& onOutcome);

} // namespace bw
