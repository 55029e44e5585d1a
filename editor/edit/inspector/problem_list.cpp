#include "editor/edit/inspector/problem_list.h"

#include "core/io/wording.h"
#include "editor/base/style/verdict_words.h"
#include "editor/document/live_verdict.h"

namespace bw {

ProblemList::ProblemList(LiveVerdict& verdict, QWidget* parent) : QListWidget(parent), m_verdict(verdict) {
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(QListView::Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setSpacing(4);
    setFrameShape(QFrame::NoFrame);

    const auto choose = [this](const QListWidgetItem* item) {
        if (const QVariant cell = item->data(Qt::UserRole); cell.isValid())
            Q_EMIT cellChosen({cell.toPoint().y(), cell.toPoint().x()});
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(&verdict, &LiveVerdict::changed, this, &ProblemList::refresh);
    refresh();
}

void ProblemList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitHeight();
}

void ProblemList::refresh() {
    constexpr int mostShown = 100;
    clear();
    for (const Diagnostic& problem : m_verdict.problems()) {
        if (count() == mostShown) {
            addItem(tr("More problems: %1").arg(m_verdict.problems().size() - mostShown));
            break;
        }
        auto* item =
            new QListWidgetItem(VerdictWords::iconOf(problem.severity), worded(problem.message), this);
        if (const std::optional<Cell> cell = problem.place.cell)
            item->setData(Qt::UserRole, QPoint(cell->column, cell->row));
    }
    fitHeight();
    setHidden(count() == 0);
}

void ProblemList::fitHeight() {
    constexpr int tallest = 150;
    doItemsLayout();
    const int content =
        count() == 0 ? 0 : rectForIndex(indexFromItem(item(count() - 1))).bottom() + 1 + spacing();
    setVerticalScrollBarPolicy(content > tallest ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(std::min(content, tallest) + 2 * frameWidth());
}

} // namespace bw
