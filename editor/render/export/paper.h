#pragma once

#include <QPagedPaintDevice>
#include <QPainter>

namespace bw {

/// Numbered pages, in units of a quarter of a point, filled from the top. All text is plain.
class Paper {
public:
    enum class Type : std::uint8_t { Title, Chapter, Heading, Body, Aside, Caption };

    static constexpr double point = 4;
    static constexpr double gap = 16 * point;
    static constexpr double pageMargin = 46 * point;

    explicit Paper(QPagedPaintDevice& device);
    /// One sheet, so many points wide, that fills a picture. Later pages fall off it.
    Paper(QImage& picture, QSizeF points, double margin);

    /// False if the device cannot be painted on.
    bool isOpen() const { return m_painter.isActive(); }
    QPainter& painter() { return m_painter; }
    /// What is still free of this page.
    QRectF rest() const { return m_rest; }
    void skip(double height) { m_rest.setTop(m_rest.top() + height); }
    void turnPage();
    /// Turns the page unless that much of it is free.
    void reserve(double height);

    /// Sets the painter's font and pen, and returns the font's measures.
    QFontMetricsF use(Type type);
    /// Wraps text into the top of `box`, cut short after `mostLines`, and takes that much off the box.
    void write(QRectF& box, const QString& text, Type type, int mostLines);
    /// The same, on the rest of the page.
    void write(const QString& text, Type type, int mostLines) { write(m_rest, text, type, mostLines); }
    /// Has `paint` draw `view` of a scene, as large as fits in `box`, and nothing beyond it.
    void paintIn(const QRectF& box, const QRectF& view, const std::function<void(QPainter&)>& paint);

private:
    void beginPage();

    QPaintDevice& m_device;
    QPagedPaintDevice* m_pages = nullptr;
    QRectF m_area; ///< Within the margins.
    QPainter m_painter;
    QRectF m_rest;
    int m_page = 0;
};

} // namespace bw
