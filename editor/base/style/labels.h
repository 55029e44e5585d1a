#pragma once

#include <QLabel>
#include <QTimer>

namespace bw {

/// One line of plain text that gives way with an ellipsis, and then shows itself whole as a tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// A few words that show for a moment near the foot of their parent.
class Toast : public QLabel {
public:
    explicit Toast(QWidget* parent);

    /// `clearance` is the pixels beneath it.
    void say(const QString& words, int clearance);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QTimer m_timer;
};

/// A label that never reads its text as markup.
QLabel* makePlainLabel(const QString& text = {});
void embolden(QWidget& widget);
/// Text for a tooltip, shown as it is written.
QString plainToolTip(const QString& text);
/// A thin line between two parts of a column.
QWidget* makeRule();

} // namespace bw
