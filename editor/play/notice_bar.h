#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace bw {

/// A line of news that floats over the board, with at most one thing to do about it.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Note, Hint, Success, Warning };

    explicit NoticeBar(QWidget* board);

    void announce(Tone tone, const QString& text, const QString& offer = {},
                  std::function<void()> accept = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    Tone m_tone = Tone::Hint;
    QLabel* m_text;
    QPushButton* m_offer;
    std::function<void()> m_accept;
};

} // namespace bw
