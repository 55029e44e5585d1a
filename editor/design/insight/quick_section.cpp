#include "editor/design/insight/quick_section.h"

#include "core/design/quick_figures.h"
#include "core/file/text.h"
#include "editor/base/style/labels.h"
#include "editor/document/document.h"
#include "editor/document/live_verdict.h"
#include "editor/edit/inspector/form_fields.h"
#include "editor/render/drawing.h"

#include <QFormLayout>

namespace bw {

QLabel* addFigure(QFormLayout& form, const char* name, const QString& caption, const QString& meaning) {
    QLabel* figure = makePlainLabel();
    figure->setObjectName(name);
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    figure->setTextInteractionFlags(Qt::TextSelectableByMouse);
    form.addRow(caption, figure);
    form.labelForField(figure)->setToolTip(meaning);
    return figure;
}

QuickSection::QuickSection(const DesignDesk& desk, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_blockages(makeParagraph("blockagesFigure")) {
    (new QVBoxLayout(this))->setContentsMargins({});
    m_form = addSection(*this, tr("At a glance"));
    m_detours =
        addFigure(*m_form, "detoursFigure", tr("Detours"), tr("The moves that take nothing through a door."));
    m_free = addFigure(*m_form, "freeFigure", tr("Free at the start"),
                       tr("The pieces that can leave at once or, where none must leave, that can move."));
    m_fill = addFigure(*m_form, "fillFigure", tr("Fill"), tr("The share of the floor that pieces cover."));
    m_blockages->setForegroundRole(QPalette::PlaceholderText);
    layout()->addWidget(m_blockages);
    connect(&desk.verdict, &LiveVerdict::changed, this, &QuickSection::refresh);
}

void QuickSection::refresh() {
    constexpr std::size_t mostBlockages = 6;
    const std::optional<Verdict>& verdict = m_desk.verdict.verdict();
    setEnabled(verdict.has_value());
    if (!isVisible() || !verdict)
        return;
    const QuickFigures figures = verdict->status == Status::Invalid
                                     ? QuickFigures()
                                     : quickFiguresOf(*m_desk.verdict.level(), *verdict);
    m_form->parentWidget()->setVisible(figures.fill.has_value());
    m_form->setRowVisible(m_detours, figures.detours.has_value());
    m_detours->setText(
        (verdict->optimal ? QStringLiteral("%1") : tr("at most %1")).arg(figures.detours.value_or(0)));
    m_free->setText(QString::number(figures.freePieces.value_or(0)));
    m_fill->setText(QStringLiteral("%1%").arg(qRound(figures.fill.value_or(0) * 100)));

    QStringList lines;
    for (const auto& [piece, blockers] : figures.blockages)
        lines << tr("%1 is blocked by %2").arg(plainLine(piece), plainLine(joined(blockers, ", ")));
    m_blockages->setToolTip(plainToolTip(lines.join(u'\n')));
    if (figures.blockages.size() > mostBlockages)
        lines = lines.first(mostBlockages) << tr("%1 more").arg(figures.blockages.size() - mostBlockages);
    m_blockages->setText(lines.join(u'\n'));
    m_blockages->setHidden(lines.isEmpty());
}

} // namespace bw
