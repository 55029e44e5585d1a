#include "editor/render/export/paper.h"

#include "editor/render/drawing.h"
#include "editor/render/scene.h"

#include <QTextLayout>

namespace bw {

Paper::Paper(QPagedPaintDevice& device)
    : m_device(device),
      m_pages(&device),
      m_area(grown({{}, device.pageLayout().fullRect(QPageLayout::Point).size() * point}, -pageMargin)),
      m_painter(&device) {
    if (!isOpen())
        return;
    const double scale = device.logicalDpiX() / (72 * point);
    m_painter.scale(scale, scale);
    beginPage();
}

Paper::Paper(QImage& picture, QSizeF points, double margin)
    : m_device(picture), m_area(grown({{}, points * point}, -margin)), m_painter(&picture), m_rest(m_area) {
    const double scale = picture.width() / (points.width() * point);
    m_painter.fillRect(picture.rect(), Qt::white);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.scale(scale, scale);
}

void Paper::beginPage() {
    m_rest = m_area;
    use(Type::Aside);
    m_painter.drawText(QRectF(m_rest.bottomLeft(), QSizeF(m_rest.width(), pageMargin)), Qt::AlignCenter,
                       QString::number(++m_page));
}

void Paper::turnPage() {
    if (m_pages)
        m_pages->newPage();
    else
        m_painter.translate(0, m_area.bottom() + m_area.top());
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
