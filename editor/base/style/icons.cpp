#include "editor/base/style/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace bw {
namespace {

/// Reads the palette at each use, so an icon follows a change of theme.
class TintedIconEngine : public QIconEngine {
public:
    explicit TintedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette palette = QGuiApplication::palette();
        const QString ink =
            palette.color(mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText).name();
        const bool faded = mode == QIcon::Disabled;
        const QString key = QStringLiteral("bw-icon/%1/%2/%3/%4x%5")
                                .arg(m_name, ink)
                                .arg(int(faded))
                                .arg(size.width())
                                .arg(size.height());
        QPixmap picture;
        if (size.isEmpty() || QPixmapCache::find(key, &picture))
            return picture;

        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        if (QFile file(QStringLiteral(":/icons/%1.svg").arg(m_name)); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&picture);
            painter.setOpacity(faded ? 0.35 : 1);
            QSvgRenderer renderer(file.readAll().replace("currentColor", ink.toLatin1()));
            renderer.setAspectRatioMode(Qt::KeepAspectRatio);
            renderer.render(&painter, picture.rect());
        }
        QPixmapCache::insert(key, picture);
        return picture;
    }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{16, 16}, {32, 32}, {64, 64}, {128, 128}};
    }

private:
    QString m_name;
};

} // namespace

QIcon icon(const QString& name) {
    return QIcon(new TintedIconEngine(name));
}

} // namespace bw
