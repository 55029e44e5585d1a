#include "editor/render/export/printed_moves.h"

#include "editor/render/drawing.h"
#include "editor/render/move_caption.h"
#include "editor/render/theme.h"

#include <QPalette>

#include <cmath>

namespace bw {
namespace {

/// Makes the mover and its way stand out, in black and white too.
void veilAllBut(QPainter& painter, const QRectF& view, const std::vector<std::vector<Cell>>& route) {
    std::set<Cell> cells;
    for (const std::vector<Cell>& stop : route)
        cells.insert(stop.begin(), stop.end());
    QPainterPath veil;
    veil.addRect(view);
    for (const Cell cell : cells)
        veil.addRect(squareOf(cell));
    painter.fillPath(veil, faded(Qt::white, 0.5));
}

} // namespace

/// In columns, each line after the number of its first move. A long move takes several columns.
void printMoveList(Paper& paper, const LevelPtr& level, std::span<const Move> moves) {
    const std::unique_ptr<Scene> scene = makeScene(level, Projection::Plan, paperPalette());
    QStringList captions;
    for (const Move& move : moves)
        captions << moveCaption(*scene, move);

    const QFontMetricsF metrics = paper.use(Paper::Type::Body);
    const double indent = 2 * Paper::gap;
    const double width = paper.rest().width() - indent;
    const auto widthOf = [&](const QString& text) {
        return metrics.horizontalAdvance(text) + Paper::gap * 0.6;
    };
    double widest = 1;
    for (const QString& caption : captions)
        widest = std::max(widest, widthOf(caption));
    const int columns = std::max(int(width / widest) / 2 * 2, 4);
    const double columnWidth = width / columns;

    int column = columns;
    QPointF lineStart;
    for (qsizetype i = 0; i < captions.size(); ++i) {
        const int span = int(std::ceil(widthOf(captions[i]) / columnWidth));
        if (column + span > columns) {
            column = 0;
            paper.reserve(Paper::gap);
            lineStart = paper.rest().topLeft() + QPointF(0, metrics.ascent());
            paper.skip(1.3 * metrics.height());
            paper.use(Paper::Type::Aside);
            paper.painter().drawText(lineStart, QString::number(i + 1));
            paper.use(Paper::Type::Body);
        }
        paper.painter().drawText(lineStart + QPointF(indent + column * columnWidth, 0),
                                 metrics.elidedText(captions[i], Qt::ElideMiddle, width));
        column += span;
    }
}

void printDiagrams(Paper& paper, const Timeline& timeline, const std::function<bool()>& proceed) {
    constexpr double cellSide = 17 * Paper::point;
    constexpr double captionHeight = 34 * Paper::point;
    constexpr QSizeF largest(34, 34);
    constexpr QSizeF closeUp(13, 9);
    const std::unique_ptr<Scene> scene = makeScene(timeline.level(), Projection::Plan, paperPalette());
    QRectF view = scene->boardBounds();
    const bool follows = view.size().boundedTo(largest) != view.size();
    if (follows)
        view.setSize(view.size().boundedTo(closeUp));
    const double width = paper.rest().width() + Paper::gap;
    const int columns = std::clamp(qRound(width / (view.width() * cellSide + Paper::gap)), 2, 5);
    const double pitch = width / columns;
    const QSizeF size = view.size().scaled(pitch - Paper::gap, 1.3 * pitch, Qt::KeepAspectRatio);

    double top = 0;
    std::vector<Push> pushes = pushesOf(*scene, timeline.moves());
    pushes.push_back({timeline.length(), 0});
    for (int place = 0; place < std::ssize(pushes) && proceed(); ++place) {
        const Push push = pushes[std::size_t(place)];
        const int done = push.first;
        if (place % columns == 0) {
            paper.reserve(size.height() + captionHeight);
            top = paper.rest().top();
            paper.skip(size.height() + captionHeight);
        }
        Frame frame = Frame::still(timeline.positionAfter(done));
        frame.showsIds = false;
        QString caption = QCoreApplication::translate("bw::Booklet", "Solved");
        Frame next = timeline.frameAt(done + 1);
        if (done < timeline.length()) {
            frame.hint = next.move;
            const std::span moves =
                std::span(timeline.moves()).subspan(std::size_t(done), std::size_t(push.count));
            caption = Captions::numbered(push, push.count == 1 ? Captions::whole(*scene, next)
                                                               : scene->pushInWords(moves));
            for (int later = done + 2; later <= push.end(); ++later)
                next.route.push_back(timeline.frameAt(later).route.front());
            next.progress = 0;
        }
        if (follows)
            view.moveCenter(scene->focus(next));
        const QRectF picture({paper.rest().left() + place % columns * pitch, top}, size);
        paper.paintIn(picture, view, [&](QPainter& painter) {
            scene->paint(painter, view, frame);
            if (frame.hint)
                veilAllBut(painter, view, next.route);
        });
        QRectF words(picture.bottomLeft(), QSizeF(pitch - Paper::gap / 3, captionHeight));
        paper.write(words, caption, Paper::Type::Caption, 3);
    }
}

} // namespace bw
