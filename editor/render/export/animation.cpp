#include "editor/render/export/animation.h"

#include "editor/render/drawing.h"
#include "editor/render/export/gif_writer.h"
#include "editor/render/theme.h"

#include <QCoreApplication>
#include <QPalette>

#include <cmath>

namespace bw {
namespace {

constexpr int mostFrames = 1200;
constexpr int frameCentiseconds = 4;

/// The moments to show, as times of the timeline.
std::vector<double> momentsOf(const Timeline& timeline, const Scene& scene, double speed) {
    const double framesPerSecond = 100.0 / frameCentiseconds / (1.25 * speed);
    const int moves = timeline.length();
    std::vector<double> moments{0};
    if (moves > mostFrames) {
        for (int frame = 1; frame <= mostFrames; ++frame)
            moments.push_back(std::round(double(frame) * moves / mostFrames));
        return moments;
    }
    std::vector<double> wanted;
    double total = 0;
    for (int move = 1; move <= moves; ++move)
        total += wanted.emplace_back(scene.seconds(timeline.frameAt(move)) * framesPerSecond);
    for (int move = 0; move < moves; ++move) {
        const int frames = std::max(1, qRound(wanted[std::size_t(move)] * std::min(1.0, mostFrames / total)));
        for (int frame = 1; frame <= frames; ++frame)
            moments.push_back(move + double(frame) / frames);
    }
    return moments;
}

/// Takes the pictures: the board, with its title and the count of moves beneath.
class FilmCamera {
    Q_DECLARE_TR_FUNCTIONS(bw::FilmCamera)

public:
    FilmCamera(const Timeline& timeline, int longestSide)
        : m_timeline(timeline),
          m_scene(makeScene(timeline.level(), Projection::Play, paperPalette())),
          m_view(grown(m_scene->bounds(), 0.15)) {
        const QRectF largest =
            longestSide > 0 ? QRectF(0, 0, longestSide, longestSide - captionHeight) : QRectF(0, 0, 720, 460);
        constexpr double fewestPixels = 12;
        constexpr double closeUpPixels = 32;
        m_scale = std::min(fitting(m_view, largest).m11(), longestSide > 0 ? longestSide : 96.0);
        // A close-up of a replay that skips moves would show nothing but jumps.
        m_follows = m_scale < fewestPixels && timeline.length() <= mostFrames;
        if (m_follows) {
            m_scale = closeUpPixels;
            m_view.setSize(largest.size() / m_scale);
            m_view.moveCenter(m_scene->focus(timeline.frameAt(0)));
        }
        m_stage = QRect({}, (m_view.size() * m_scale).toSize().expandedTo({280, 120}));
    }

    const Scene& scene() const { return *m_scene; }

    QImage shoot(double time) {
        const Frame frame = m_timeline.frameAt(time);
        // Cutting, where panning would change every pixel of every frame, keeps the file small.
        if (m_follows && !grown(m_view, -2).contains(m_scene->focus(frame)))
            m_view.moveCenter(m_scene->focus(frame));

        QImage image(m_stage.size() + QSize(0, captionHeight), QImage::Format_RGB32);
        image.fill(m_theme.backdrop);
        QPainter painter(&image);
        painter.setTransform(fitting(m_view, m_stage));
        m_scene->paint(painter, m_view, frame);
        painter.resetTransform();
        paintCaption(painter, int(std::ceil(time)));
        return image;
    }

private:
    static constexpr int captionHeight = 34;

    void paintCaption(QPainter& painter, int move) const {
        const Level& level = *m_timeline.level();
        const int moves = m_timeline.length();
        const QRect strip(0, m_stage.height(), m_stage.width(), captionHeight);
        painter.fillRect(strip, Qt::white);
        painter.fillRect(0, strip.top(), strip.width(), 3, mixed(Qt::white, m_theme.ink, 0.12));
        painter.fillRect(0, strip.top(), int(double(strip.width()) * move / std::max(moves, 1)), 3,
                         m_theme.accent);

        QFont font;
        font.setPixelSize(15);
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
        painter.setFont(font);
        painter.setPen(m_theme.ink);
        const auto counter = [&](int count) {
            return moves == 0 && !level.isWon(level.startPosition())
                       ? tr("No solution")
                       : QStringLiteral("%1 / %2").arg(count).arg(moves);
        };
        const QRect line = strip.adjusted(12, 3, -12, 0);
        const int room = line.width() - painter.fontMetrics().horizontalAdvance(counter(moves)) - 12;
        const QString title = plainLine(level.annotations.description.title);
        painter.drawText(line, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(title, Qt::ElideRight, room));
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, counter(move));
    }

    const Timeline& m_timeline;
    Theme m_theme{paperPalette()};
    std::unique_ptr<Scene> m_scene;
    QRectF m_view;
    double m_scale = 1;
    bool m_follows = false;
    QRect m_stage;
};

/// Frames from all through the replay, in motion and at rest, to choose the colours from.
std::vector<QImage> samplesOf(FilmCamera camera, const std::vector<double>& moments) {
    constexpr std::size_t spread = 11;
    std::vector<QImage> samples{camera.shoot(std::max(moments.back() - 0.4, 0.0))};
    for (std::size_t i = 0; i <= spread; ++i)
        samples.push_back(camera.shoot(moments[i * (moments.size() - 1) / spread]));
    return samples;
}

} // namespace

QByteArray animatedGif(const Timeline& timeline, const ExportRequest& request) {
    constexpr int firstPause = 100;
    constexpr int lastPause = 250;
    FilmCamera camera(timeline, request.options.longestSide);
    const std::vector<double> moments = momentsOf(timeline, camera.scene(), request.options.speed);
    GifWriter writer(samplesOf({timeline, request.options.longestSide}, moments));
    for (std::size_t i = 0; i < moments.size(); ++i) {
        if (!request.proceed({ExportProgress::Stage::Painting, i, moments.size()}))
            return {};
        const int pause = i == 0 ? firstPause : frameCentiseconds;
        writer.add(camera.shoot(moments[i]), i + 1 == moments.size() ? lastPause : pause);
    }
    return writer.finish();
}

} // namespace bw
