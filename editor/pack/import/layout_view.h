#pragma once

#include "editor/picture/guess.h"

#include <QWidget>

namespace bw::picture {

/// The reading over the straightened picture, where it is corrected.
class LayoutView : public QWidget {
    Q_OBJECT

public:
    LayoutView();

    /// Without a guess it shows the picture alone.
    void showGuess(QImage straight, std::optional<Guess> guess);
    const std::optional<Guess>& guess() const { return m_guess; }
    /// From the plan to the widget.
    QTransform planTransform() const;

Q_SIGNALS:
    void corrected();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintPiece(QPainter& painter, int owner, const std::vector<Cell>& cells) const;
    void type(QChar digit);
    void confirm(Cell cell);

    QImage m_straight;
    std::optional<Guess> m_guess;
    std::optional<Cell> m_typedAt;
    QString m_typed;
    Layout m_beforeTyping;
};

} // namespace bw::picture
