#include "editor/design/insight/what_if_overlay.h"

#include "core/design/what_if.h"
#include "core/io/wording.h"
#include "editor/design/insight/cell_marks.h"
#include "editor/document/document.h"
#include "editor/document/live_verdict.h"
#include "editor/edit/canvas/canvas.h"
#include "editor/edit/tools/tool_box.h"
#include "editor/render/drawing.h"
#include "editor/render/theme.h"

namespace bw {
namespace {

/// More marks than this could not be read at once.
constexpr std::size_t mostWhatIfCells = 1600;

} // namespace

WhatIfOverlay::WhatIfOverlay(const DesignDesk& desk, Canvas& canvas, ToolBox& tools, QWidget* panel)
    : StudyOverlay(panel),
      m_desk(desk),
      m_canvas(canvas),
      m_tools(tools),
      m_study(new LiveStudy(
          desk, tr("Trying each cell…"),
          [this](const LevelPtr&, const Verdict& verdict) { return plan(verdict); }, panel)) {
    m_drafts.onReady = [this] { m_study->restart(); };
    connect(this, &StudyOverlay::shownChanged, m_study, &LiveStudy::setWanted);
    connect(this, &StudyOverlay::shownChanged, this, &WhatIfOverlay::redraft);
    connect(&desk.document, &Document::levelChanged, this, &WhatIfOverlay::redraft);
    connect(&desk.verdict, &LiveVerdict::fullSearchEnded, this, &WhatIfOverlay::redraft);
    connect(&tools, &ToolBox::changed, this, &WhatIfOverlay::redraft);
    connect(&canvas.selection(), &Selection::changed, this, &WhatIfOverlay::redraft);
    connect(&canvas, &SceneView::cameraMoved, this, [this] {
        if (isShown() && areaToTry() != m_area)
            redraft();
    });
    connect(m_study, &LiveStudy::heldChanged, this, &StudyOverlay::changed);
    connect(m_study, &LiveStudy::outdated, this, [this] {
        m_after.clear();
        Q_EMIT changed();
    });
}

std::optional<Area> WhatIfOverlay::areaToTry() const {
    const Size size = m_desk.document.level()->size();
    if (size.area() <= mostWhatIfCells)
        return Area{{}, size};
    const QRect cells = m_canvas.visibleScene().toAlignedRect();
    const std::optional<Area> area =
        Area{{cells.y(), cells.x()}, {cells.height(), cells.width()}}.clippedTo(size);
    return area && area->size.area() <= mostWhatIfCells ? area : std::nullopt;
}

void WhatIfOverlay::redraft() {
    m_drafts.clear();
    m_area = isShown() ? areaToTry() : std::nullopt;
    m_study->restart();
    if (m_area)
        m_drafts.collect(m_tools, {m_desk.document.level(), m_canvas.selection().area()}, *m_area);
}

StudyBar::Work WhatIfOverlay::plan(const Verdict& verdict) {
    if (!m_area)
        m_study->conclude(StopCause::None, tr("Zoom in to see the effects on this large board."));
    else if (m_drafts.isReady() && m_drafts.all().empty())
        m_study->conclude(StopCause::None, tr("Choose a drawing tool, or select something to move."));
    if (!m_drafts.isReady() || m_drafts.all().empty())
        return {};

    m_before = verdict;
    m_after.assign(m_drafts.all().size(), std::nullopt);
    std::vector<LevelPtr> levels;
    for (const Draft& draft : m_drafts.all())
        levels.push_back(draft.level);
    return [this, levels](const Study& study, const StudyBar::Post& post) {
        const StopCause cause = solveVariants(
            levels.size(), [&](std::size_t index) { return levels[index]; }, study,
            [&](std::size_t index, const Verdict& after) {
                post([this, index, after] {
                    m_after[index] = after;
                    Q_EMIT changed();
                });
            });
        post([this, cause] {
            m_study->conclude(cause, m_drafts.isIncomplete()
                                         ? tr("This tool is too slow to try on every cell.")
                                         : QString());
            Q_EMIT changed();
        });
    };
}

std::optional<WhatIfOverlay::Effect> WhatIfOverlay::effectAt(Cell cell) const {
    const auto found = m_drafts.indexByCell().find(cell);
    if (found == m_drafts.indexByCell().end() || m_after.empty() ||
        (!m_after[found->second] && !m_study->isSettled()))
        return std::nullopt;
    const Verdict after = m_after[found->second].value_or(Verdict());
    const Theme theme(m_canvas.palette());
    const QColor neutral = mixed(theme.backdrop, theme.ink, theme.dark ? 0.14 : 0.02);
    if (after.status == Status::Limit)
        return Effect{"?", tr("The effect could not be worked out."), neutral};
    if (after.status == Status::Invalid)
        return Effect{"!", worded(after.reason->message), neutral};
    if (!after.length && m_before.status == Status::Unsolvable)
        return Effect{{}, tr("Still no solution."), neutral};
    if (!after.length)
        return Effect{QStringLiteral("×"), tr("No solution would be left."), theme.pick(0xc4372f, 0xb8403a)};

    const QString length = lengthText(*after.length, after.metric);
    const QString number = QString::number(*after.length);
    if (m_before.status == Status::Unsolvable || m_before.status == Status::Invalid)
        return Effect{u'✓' + number, tr("Makes it solvable: %1").arg(length), QColor(0x1c7f45)};
    if (!m_before.optimal)
        return Effect{number, length, neutral};
    const Length gain = *after.length - *m_before.length;
    if (gain == 0)
        return Effect{{}, tr("No change: %1").arg(length), neutral};
    if (gain > 0)
        return Effect{u'+' + QString::number(gain), tr("Longer: %1").arg(length), QColor(0x1c7f45)};
    return Effect{u'−' + QString::number(-gain), tr("Shorter: %1").arg(length), QColor(0x2b67c6)};
}

QString WhatIfOverlay::markAt(Cell cell) const {
    return effectAt(cell).value_or(Effect()).mark;
}

QString WhatIfOverlay::legend() const {
    // No-break spaces keep each mark with its meaning.
    return tr("Click a cell to use the tool there: + longer, − shorter, × breaks it, ✓ makes it "
              "solvable.");
}

void WhatIfOverlay::paint(QPainter& painter, const QRectF& visible) const {
    if (const Gesture* gesture = m_canvas.gestures().gesture(); gesture && !gesture->isClick())
        return;
    for (const auto& [cell, index] : m_drafts.indexByCell())
        if (const auto effect = visible.intersects(squareOf(cell)) ? effectAt(cell) : std::nullopt;
            effect && !effect->mark.isEmpty())
            drawBadge(painter, cell, effect->mark, effect->colour);
}

bool WhatIfOverlay::takeClick(Cell cell) {
    if (!m_drafts.areDrags() || !effectAt(cell))
        return false;
    // A copy, because the edit clears the drafts.
    const Draft draft = m_drafts.all()[m_drafts.indexByCell().at(cell)];
    m_canvas.gestures().apply(draft);
    return true;
}

QString WhatIfOverlay::toolTipAt(Cell cell) const {
    return effectAt(cell).value_or(Effect()).meaning;
}

} // namespace bw
