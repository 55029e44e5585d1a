#include "editor/export/paper.h"

#include <QTextLayout>

namespace bw {

Paper::Paper(const QString& title) {
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setTitle(title);
    m_writer.setCreator(QStringLiteral("Blockwright"));
    m_writer.setResolution(int(72 * point));
    m_writer.setPageSize(QPageSize(QPageSize::A4));
    m_writer.setPageMargins({});
    m_painter.begin(&m_writer);
    beginPage();
}

void Paper::beginPage() {
    constexpr double margin = 50 * point;
    m_rest = QRectF(0, 0, m_writer.width(), m_writer.height()).adjusted(margin, margin, -margin, -margin);
    use(Type::Aside);
    m_painter.drawText(QRectF(m_rest.bottomLeft(), QSizeF(m_rest.width(), margin)), Qt::AlignCenter,
                       QString::number(++m_page));
}

void Paper::turnPage() {
    m_writer.newPage();
    beginPage();
}

void Paper::reserve(double height) {
    if (m_rest.height() < height)
        turnPage();
}

QFontMetricsF Paper::use(Type type) {
    constexpr std::array<double, 4> points{22, 11.5, 9.5, 8.5};
    QFont font;
    font.setPixelSize(int(points[std::size_t(type)] * point));
    font.setBold(type == Type::Title || type == Type::Heading);
    font.setHintingPreference(QFont::PreferNoHinting);
    m_painter.setFont(font);
    m_painter.setPen(type == Type::Aside ? QColor(0x5b6270) : QColor(0x16191f));
    return {font, &m_writer};
}

void Paper::write(QRectF& box, const QString& text, Type type, int mostLines) {
    const QFontMetricsF metrics = use(type);
    QTextLayout layout(text, m_painter.font(), &m_writer);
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

QByteArray Paper::finish() {
    m_painter.end();
    return m_buffer.data();
}

} // namespace bw
