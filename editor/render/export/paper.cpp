#include "editor/render/export/paper.h"

#include "editor/render/drawing.h"
#include "editor/render/scene.h"

#include <QTextLayout>

namespace bw {

Paper::Paper(QPagedPaintDevice& device) : m_device(device), m_painter(&device) {
    if (!isOpen())
        return;
    const double scale = device.logicalDpiX() / (72 * point);
    m_painter.scale(scale, scale);
    beginPage();
}

void Paper::beginPage() {
    constexpr double margin = 46 * point;
    m_rest = QRectF({}, m_device.pageLayout().fullRect(QPageLayout::Point).size() * point)
                 .adjusted(margin, margin, -margin, -margin);
    use(Type::Aside);
    m_painter.drawText(QRectF(m_rest.bottomLeft(), QSizeF(m_rest.width(), margin)), Qt::AlignCenter,
                       QString::number(++m_page));
}

void Paper::turnPage() {
    m_device.newPage();
    beginPage();
}

void Paper::reserve(double height) {
    if (m_rest.height() < height)
        turnPage();
}

QFontMetricsF Paper::use(Type type) {
    constexpr std::array<double, 6> points{22, 15, 11.5, 9.5, 8.5, 7.5};
    QFont font;
    font.setPixelSize(int(points[std::size_t(type)] * point));
    font.setBold(type <= Type::Heading);
    font.setHintingPreference(QFont::PreferNoHinting);
    m_painter.setFont(font);
    m_painter.setPen(type == Type::Aside ? QColor(0x5b6270) : QColor(0x16191f));
    return {font, &m_device};
}

void Paper::write(QRectF& box, const QString& text, Type type, int mostLines) {
    const QFontMetricsF metrics = use(type);
    QTextLayout layout(text, m_painter.font(), &m_device);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    for (int count = 1; count <= mostLines && !text.isEmpty(); ++count) {
        QTextLine line = layout.createLine();
        if (!line.isValid())
            break;
        line.setLineWidth(box.width());
        const QString words =
            count < mostLines ? text.mid(line.textStart(), line.textLength())
                              : metrics.elidedText(text.mid(line.textStart()), Qt::ElideRight, box.width());
        m_painter.drawText(box.topLeft() + QPointF(0, metrics.ascent()), words);
        box.setTop(box.top() + 1.2 * metrics.height());
    }
    layout.endLayout();
}

void Paper::paintIn(const QRectF& box, const QRectF& view, const std::function<void(QPainter&)>& paint) {
    const PainterScope scope(m_painter);
    m_painter.setTransform(fitting(view, box), true);
    m_painter.setClipRect(view);
    paint(m_painter);
}

} // namespace bw
