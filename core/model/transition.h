#pragma once

#include "core/model/diagnostic.h"
#include "core/model/move.h"

#include <algorithm>
#include <set>

namespace bw {

/// One thing that a move brought about.
struct Event {
    enum class Kind : std::uint8_t {
        Slid,       ///< The mover went on over ice, to rest on `cells`.
        Fell,       ///< The `cells` did not bear the mover.
        Broke,      ///< The fragile `cells` gave way.
        Fired,      ///< The switch on `cells`.
        Extended,   ///< The bridge `subject`, on `cells`.
        Retracted,  ///< The bridge `subject`, on `cells`.
        Collected,  ///< The gem on `cells`.
        Crumbled,   ///< The tile on `cells`.
        Split,      ///< The cubes arrived on `cells`.
        Teleported, ///< The block arrived on `cells`.
        Joined,     ///< The cubes became a block on `cells`.
        Left,       ///< The piece `subject` went out, from `cells`.
        Thawed,     ///< The piece `subject`, on `cells`, may move from now on.
    };

    Kind kind;
    std::vector<Cell> cells;
    std::string subject;
};

/// What a move did, for animation, captions and analysis to read.
struct Transition {
    Position to; ///< The position before the move, if that was refused.
    /// The cells under the mover where it began, and after each roll or step, as far as it got.
    std::vector<std::vector<Cell>> route;
    std::vector<Event> events;
    std::optional<Diagnostic> refusal;

    explicit operator bool() const { return !refusal; }
    const Event* find(Event::Kind kind) const {
        const auto found = std::ranges::find(events, kind, &Event::kind);
        return found == events.end() ? nullptr : &*found;
    }
    /// The cells that the mover passed, came down on or arrived on, other than those that it began on.
    std::set<Cell> cellsEntered() const;
};

} // namespace bw
