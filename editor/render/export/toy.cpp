#include "editor/render/export/toy.h"

#include "editor/render/drawing.h"

#include <QDataStream>
#include <QVector3D>
#include <QXmlStreamWriter>

#include <cmath>

namespace bw {
namespace {

constexpr int gapBetweenParts = 3 * micrometresPerMillimetre;
constexpr int engravingDepth = 600;

/// How far to move each of the boxes so that they lie in rows, which together are about square.
std::vector<QPoint> shelved(const std::vector<QRect>& boxes) {
    double area = 0;
    for (const QRect& box : boxes)
        area += double(box.width() + gapBetweenParts) * (box.height() + gapBetweenParts);
    std::vector<QPoint> shifts;
    QPoint next;
    int bottom = 0;
    for (const QRect& box : boxes) {
        if (next.x() > 0 && next.x() + box.width() > 1.15 * std::sqrt(area))
            next = {0, bottom + gapBetweenParts};
        shifts.push_back(next - box.topLeft());
        bottom = std::max(bottom, next.y() + box.height());
        next.rx() += box.width() + gapBetweenParts;
    }
    return shifts;
}

/// The path in square dots about as fine as a nozzle, of which no two meet only at a corner: there the solid
/// would have an edge with four faces.
QRegion dotted(const QPainterPath& path) {
    constexpr double mostDots = 90;
    const QRect box = path.boundingRect().toRect();
    const int dot = std::max(300, int(std::max(box.width(), box.height()) / mostDots));
    const Size size{box.height() / dot + 1, box.width() / dot + 1};
    const auto rectOf = [&](Cell cell) {
        return QRect(box.topLeft() + QPoint(cell.column, cell.row) * dot, QSize(dot, dot));
    };
    std::set<Cell> dots;
    for (std::size_t i = 0; i < size.area(); ++i)
        if (path.intersects(grown(rectOf(size.cellAt(i)), -0.3 * dot)))
            dots.insert(size.cellAt(i));
    // A dot is only ever added below the one in hand, so the walk comes to it in turn.
    for (const Cell cell : dots)
        for (const int side : {-1, 1})
            if (dots.contains(cell + Cell{1, side}) && !dots.contains(cell + Cell{0, side}))
                dots.insert(cell + Direction::Down);
    QRegion region;
    for (const Cell cell : dots)
        region += rectOf(cell);
    return region;
}

using Facet = std::array<QVector3D, 3>;

/// The layers as a field of columns on one grid, so that neighbouring faces always share whole edges.
class Relief {
public:
    Relief(std::vector<ToyPart::Layer> layers, QPoint shift) : m_layers(std::move(layers)), m_shift(shift) {
        std::set<int> xs;
        std::set<int> ys;
        for (const ToyPart::Layer& layer : m_layers)
            for (const QRect& rect : layer.area) {
                xs.insert({rect.left(), rect.left() + rect.width()});
                ys.insert({rect.top(), rect.top() + rect.height()});
            }
        m_xs.assign(xs.begin(), xs.end());
        m_ys.assign(ys.begin(), ys.end());
    }

    void addFacets(std::vector<Facet>& facets) const {
        const auto addQuad = [&](QVector3D a, QVector3D b, QVector3D c, QVector3D d) {
            facets.insert(facets.end(), {{a, b, c}, {a, c, d}});
        };
        for (std::size_t i = 0; i < size().area(); ++i) {
            const Cell cell = size().cellAt(i);
            const std::size_t storeys = storeysAt(cell);
            if (storeys == 0)
                continue;
            // Anticlockwise from above; each is followed by the side that faces this way.
            const std::array corners{cell, cell + Cell{1, 0}, cell + Cell{1, 1}, cell + Cell{0, 1}};
            constexpr std::array sides{Direction::Left, Direction::Down, Direction::Right, Direction::Up};
            const auto at = [&](std::size_t corner, std::size_t storey) {
                return vertex(corners[corner % 4], storey);
            };
            addQuad(at(0, storeys), at(1, storeys), at(2, storeys), at(3, storeys));
            addQuad(at(3, 0), at(2, 0), at(1, 0), at(0, 0));
            for (std::size_t side = 0; side < sides.size(); ++side)
                for (std::size_t storey = storeysAt(cell + sides[side]); storey < storeys; ++storey)
                    addQuad(at(side, storey), at(side + 1, storey), at(side + 1, storey + 1),
                            at(side, storey + 1));
        }
    }

private:
    Size size() const { return {int(m_ys.size()) - 1, int(m_xs.size()) - 1}; }
    QPoint pointAt(Cell corner) const {
        return {m_xs[std::size_t(corner.column)], m_ys[std::size_t(corner.row)]};
    }

    std::size_t storeysAt(Cell cell) const {
        const auto covers = [&](const ToyPart::Layer& layer) { return layer.area.contains(pointAt(cell)); };
        return size().contains(cell) ? std::size_t(std::ranges::count_if(m_layers, covers)) : 0;
    }

    /// A printer's y runs away from the viewer.
    QVector3D vertex(Cell corner, std::size_t storey) const {
        const QPoint point = pointAt(corner) + m_shift;
        const int height = storey == 0 ? 0 : m_layers[storey - 1].top;
        return QVector3D(float(point.x()), float(-point.y()), float(height)) / micrometresPerMillimetre;
    }

    std::vector<ToyPart::Layer> m_layers;
    QPoint m_shift;
    std::vector<int> m_xs;
    std::vector<int> m_ys;
};

QString millimetres(double micrometres) {
    return QString::number(std::round(micrometres) / micrometresPerMillimetre, 'g', 10);
}

/// QSvgGenerator cannot give a drawing an exact size in millimetres.
void writeOutline(QXmlStreamWriter& svg, const QPainterPath& path, const QString& style) {
    QString data;
    for (const QPolygonF& polygon : path.toSubpathPolygons()) {
        for (QChar command = u'M'; const QPointF point : polygon)
            data += std::exchange(command, u'L') + millimetres(point.x()) + u' ' + millimetres(point.y());
        data += u'Z';
    }
    if (data.isEmpty())
        return;
    svg.writeEmptyElement("path");
    svg.writeAttribute("d", data);
    svg.writeAttribute("style", style);
}

QSize extentOf(const std::vector<QRect>& boxes, const std::vector<QPoint>& shifts) {
    QRect all;
    for (std::size_t i = 0; i < boxes.size(); ++i)
        all |= boxes[i].translated(shifts[i]);
    return all.size();
}

} // namespace

QByteArray toyStl(const Toy& toy) {
    std::vector<QRect> boxes;
    for (const ToyPart& part : toy)
        boxes.push_back(part.layers.front().area.boundingRect());
    const std::vector<QPoint> shifts = shelved(boxes);
    const QPoint onToBed(0, -extentOf(boxes, shifts).height());
    std::vector<Facet> facets;
    for (std::size_t i = 0; i < toy.size(); ++i) {
        std::vector<ToyPart::Layer> layers = toy[i].layers;
        if (!toy[i].engraving.isEmpty()) {
            const ToyPart::Layer whole = layers.front();
            layers.front().area -= dotted(toy[i].engraving);
            layers.insert(layers.begin(), {whole.area, whole.top - engravingDepth});
        }
        Relief(std::move(layers), shifts[i] + onToBed).addFacets(facets);
    }

    QByteArray bytes = QByteArray("Blockwright, in millimetres").leftJustified(80, '\0');
    QDataStream stream(&bytes, QIODevice::Append);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    stream << quint32(facets.size());
    for (const auto& [a, b, c] : facets)
        stream << QVector3D::normal(a, b, c) << a << b << c << quint16(0);
    return bytes;
}

QByteArray toyOutlines(const Toy& toy) {
    std::vector<QRect> boxes;
    for (const ToyPart& part : toy)
        for (const ToyPart::Layer& layer : part.layers)
            boxes.push_back(layer.area.boundingRect());
    const std::vector<QPoint> shifts = shelved(boxes);
    const QSize sheet = extentOf(boxes, shifts) + 2 * QSize(gapBetweenParts, gapBetweenParts);

    QByteArray bytes;
    QXmlStreamWriter svg(&bytes);
    svg.setAutoFormatting(true);
    svg.writeStartDocument();
    svg.writeStartElement("svg");
    svg.writeDefaultNamespace("http://www.w3.org/2000/svg");
    svg.writeAttribute("width", millimetres(sheet.width()) + "mm");
    svg.writeAttribute("height", millimetres(sheet.height()) + "mm");
    svg.writeAttribute("viewBox", "0 0 " + millimetres(sheet.width()) + u' ' + millimetres(sheet.height()));
    for (auto shift = shifts.begin(); const ToyPart& part : toy)
        for (const ToyPart::Layer& layer : part.layers) {
            const QPoint place = *shift++ + QPoint(gapBetweenParts, gapBetweenParts);
            if (&layer == &part.layers.front())
                writeOutline(svg, part.engraving.translated(place), "fill:#000");
            QPainterPath edge;
            edge.addRegion(layer.area.translated(place));
            writeOutline(svg, edge.simplified(), "fill:none;stroke:#f00;stroke-width:0.1");
        }
    svg.writeEndDocument();
    return bytes;
}

} // namespace bw
