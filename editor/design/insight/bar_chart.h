#pragma once

#include <QWidget>

namespace bw {

/// A small chart of one bar for each index. Where bars outnumber pixels, the tallest stands for its
/// neighbours.
class BarChart : public QWidget {
    Q_OBJECT

public:
    struct Series {
        std::vector<std::optional<qint64>> values; ///< An empty one is drawn as a gap, not as zero.
        int firstLabel = 0;                        ///< What the axis calls the first bar.
        std::optional<int> marked;
        /// The tooltip of a bar.
        std::function<QString(int index)> describe;
    };

    explicit BarChart(QWidget* parent = nullptr);

    void setSeries(Series series);
    const Series& series() const { return m_series; }

Q_SIGNALS:
    void barClicked(int index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int count() const { return int(m_series.values.size()); }
    QRectF plot() const;
    double pitch() const;
    std::optional<int> barAt(double x) const;
    void paintAxis(QPainter& painter, qint64 tallest) const;

    Series m_series;
};

} // namespace bw
