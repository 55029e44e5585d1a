#include "editor/render/move_caption.h"

#include "core/io/wording.h"
#include "editor/render/drawing.h"
#include "editor/render/theme.h"

#include <QPalette>
#include <QStringList>

namespace bw {
namespace {

std::vector<std::pair<Direction, int>> straightRuns(const std::vector<Direction>& path) {
    std::vector<std::pair<Direction, int>> runs;
    for (const Direction direction : path) {
        if (runs.empty() || runs.back().first != direction)
            runs.emplace_back(direction, 0);
        ++runs.back().second;
    }
    return runs;
}

} // namespace

QString moveCaption(const Scene& scene, const Move& move) {
    constexpr std::array<char16_t, 4> arrows{u'↑', u'↓', u'←', u'→'};
    QStringList words{scene.moverName(move)};
    for (const auto& [direction, count] : straightRuns(move.path))
        words << QChar(arrows[std::size_t(direction)]) + (count > 1 ? QString::number(count) : QString());
    return words.join(u' ').trimmed();
}

std::vector<Push> pushesOf(const Scene& scene, const Moves& moves, const std::set<int>& breaks) {
    std::vector<Push> pushes;
    for (std::size_t i = 0; i < moves.size(); ++i)
        if (i > 0 && !breaks.contains(int(i)) && scene.arePushedAsOne(moves[i - 1], moves[i]))
            ++pushes.back().count;
        else
            pushes.push_back({int(i)});
    return pushes;
}

QString Captions::number(Push push) {
    const QString last = QString::number(push.end());
    //: The number of a move, or a range of them, before its words.
    return tr("%1. ").arg(push.count == 1 ? last : QStringLiteral("%1–%2").arg(push.first + 1).arg(last));
}

QString Captions::numbered(Push push, const QString& words) {
    return number(push) + words;
}

QString Captions::route(const std::vector<Direction>& path) {
    const QStringList counts{tr("one"), tr("two"),   tr("three"), tr("four"), tr("five"),
                             tr("six"), tr("seven"), tr("eight"), tr("nine"), tr("ten")};
    QStringList runs;
    for (const auto& [direction, count] : straightRuns(path))
        //: A direction, and a count of cells.
        runs << tr("%1 %2").arg(way(direction), counts.value(count - 1, QString::number(count)));
    return runs.join(tr(", "));
}

QString Captions::way(Direction direction) {
    return QStringList{tr("up"), tr("down"), tr("left"), tr("right")}.at(int(direction));
}

QString Captions::events(const Transition& transition) {
    QStringList words;
    for (const Event& event : transition.events)
        if (event.kind->caption)
            words << worded(*event.kind->caption);
    words.removeDuplicates();
    return words.join(tr(", "));
}

QString Captions::whole(const Scene& scene, const Frame& frame) {
    const QString move = scene.moveInWords(*frame.move);
    const QString effects = events(frame);
    return effects.isEmpty() ? move : tr("%1 (%2)").arg(move, effects);
}

QString Captions::solution(const LevelPtr& level, const Moves& moves, Metric metric) {
    const std::unique_ptr<Scene> scene = makeScene(level, Projection::Plan, paperPalette());
    QStringList lines{plainLine(level->annotations.description.title),
                      lengthText(Length(moves.size()), metric)};
    lines.removeAll(QString());
    Frame frame = Frame::still(level->startPosition());
    for (std::size_t i = 0; i < moves.size(); ++i) {
        frame = Frame::of(*level, frame.to, moves[i]);
        lines << numbered({int(i)}, whole(*scene, frame));
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace bw
