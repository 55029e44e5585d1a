#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace bw {

/// A line of news that floats over the board, with a few things to do about it.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Note, Hint, Success, Warning };

    struct Offer {
        QString text;
        std::function<void()> accept;
    };

    explicit NoticeBar(QWidget* board);

    void announce(Tone tone, const QString& text, std::vector<Offer> offers = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void addButton();
    void place();

    Tone m_tone = Tone::Hint;
    QLabel* m_text;
    std::vector<QPushButton*> m_buttons;
    std::vector<Offer> m_offers;
};

} // namespace bw
