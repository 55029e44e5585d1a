#include "editor/design/insight/bar_chart.h"

#include "editor/base/style/labels.h"
#include "editor/render/drawing.h"
#include "editor/render/theme.h"

#include <QHelpEvent>
#include <QLocale>
#include <QToolTip>

#include <cmath>

namespace bw {

BarChart::BarChart(QWidget* parent) : QWidget(parent) {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    setFont(small);
    setFixedHeight(fontMetrics().height() * 2 + 54);
}

void BarChart::setSeries(Series series) {
    m_series = std::move(series);
    update();
}

QRectF BarChart::plot() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(0, line, 0, -line - 6);
}

double BarChart::pitch() const {
    return plot().width() / std::max(count(), 1);
}

std::optional<int> BarChart::barAt(double x) const {
    const auto index = int(std::floor(x / pitch()));
    return index >= 0 && index < count() ? std::optional(index) : std::nullopt;
}

bool BarChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<int> bar = barAt(help->pos().x());
    QToolTip::showText(help->globalPos(), bar ? plainToolTip(m_series.describe(*bar)) : QString(), this);
    return true;
}

void BarChart::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> bar = barAt(event->position().x()); bar && event->button() == Qt::LeftButton)
        Q_EMIT barClicked(*bar);
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
    const auto& values = m_series.values;
    const qint64 tallest = values.empty() ? 0 : std::max_element(values.begin(), values.end())->value_or(0);
    QPainter painter(this);
    paintAxis(painter, tallest);

    const QColor accent = Theme(palette()).pick(0xe07b00, 0xffc24b);
    const QColor plain = mixed(palette().color(QPalette::Window), palette().color(QPalette::Highlight), 0.75);
    const QRectF area = plot();
    const auto paintBar = [&](int first, int bars, qint64 value, const QColor& colour) {
        const double gap = pitch() >= 5 ? std::max(1.0, pitch() - 28) : 0;
        const double left = std::round(first * pitch() + gap / 2);
        const double right = std::max(left + 1, std::round((first + bars) * pitch() - gap / 2));
        const double height =
            std::max(1.0, area.height() * double(value) / double(std::max<qint64>(tallest, 1)));
        painter.fillRect(QRectF(left, area.bottom() - height, right - left, height), colour);
    };
    const auto stride = int(std::ceil(1 / pitch()));
    for (int first = 0; first < count(); first += stride) {
        const int bars = std::min(stride, count() - first);
        if (const auto value = *std::max_element(values.begin() + first, values.begin() + first + bars))
            paintBar(first, bars, *value, plain);
    }
    if (const std::optional<int> marked = m_series.marked; marked && *marked < count()) {
        paintBar(*marked, 1, values[std::size_t(*marked)].value_or(0), accent);
        const QPointF tip((*marked + 0.5) * pitch(), area.bottom() + 2);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(accent);
        painter.drawPolygon(QPolygonF({tip, tip + QPointF(4, 6), tip + QPointF(-4, 6)}));
    }
}

void BarChart::paintAxis(QPainter& painter, qint64 tallest) const {
    const QColor ink = palette().color(QPalette::WindowText);
    const QRectF area = plot();
    painter.setPen(faded(ink, 0.3));
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    if (count() == 0)
        return;
    painter.setPen(faded(ink, 0.12));
    painter.drawLine(area.topLeft(), area.topRight());
    painter.setPen(faded(ink, 0.7));
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, locale().toString(tallest));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, locale().toString(m_series.firstLabel));
    if (count() > 1)
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight,
                         locale().toString(m_series.firstLabel + count() - 1));
}

} // namespace bw
