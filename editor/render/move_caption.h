#pragma once

#include "editor/render/scene.h"

#include <QCoreApplication>

namespace bw {

/// The mover as the picture calls it, and its route with a count for each straight run: "曹操 →2 ↓".
QString moveCaption(const Scene& scene, const Move& move);

/// The moves that a hand makes in one go.
struct Push {
    int first = 0; ///< The number of moves before it.
    int count = 1;

    int end() const { return first + count; }
};

/// No push runs past one of the `breaks`, which count moves.
std::vector<Push> pushesOf(const Scene& scene, const Moves& moves, const std::set<int>& breaks = {});

/// Moves and their effects in the user's language.
class Captions {
    Q_DECLARE_TR_FUNCTIONS(bw::Captions)

public:
    /// "right two, down one".
    static QString route(const std::vector<Direction>& path);
    /// "right".
    static QString way(Direction direction);
    /// What a move brings about, such as "bridge opens"; empty if there is nothing to tell.
    static QString events(const Transition& transition);
    /// The frame's move and then its events, on one line.
    static QString whole(const Scene& scene, const Frame& frame);
    /// "7." or "7–9.".
    static QString number(Push push);
    /// "7. Roll up".
    static QString numbered(Push push, const QString& words);
    /// The title, the length and the numbered moves of a valid level, ready for the clipboard.
    static QString solution(const LevelPtr& level, const Moves& moves, Metric metric);
};

} // namespace bw
