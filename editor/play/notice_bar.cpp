#include "editor/play/notice_bar.h"

#include "editor/base/style/icons.h"
#include "editor/render/drawing.h"
#include "editor/render/theme.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace bw {
namespace {

constexpr int noticeMargin = 10;
constexpr int noticeIconSide = 22;

} // namespace

NoticeBar::NoticeBar(QWidget* board) : QWidget(board), m_text(new QLabel) {
    setObjectName(QStringLiteral("playNotice"));
    m_text->setObjectName(QStringLiteral("playNoticeText"));
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * noticeMargin + noticeIconSide, 7, noticeMargin, 7);
    layout->setSpacing(noticeMargin);
    layout->addWidget(m_text, 1);
    board->installEventFilter(this);
    hide();
}

void NoticeBar::addButton() {
    const std::size_t index = m_buttons.size();
    QPushButton* button = m_buttons.emplace_back(new QPushButton);
    button->setObjectName(QStringLiteral("playNoticeButton"));
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    // A copy, because accepting may well announce something else.
    connect(button, &QPushButton::clicked, this, [this, index] {
        const Offer offer = m_offers[index];
        offer.accept();
    });
}

void NoticeBar::announce(Tone tone, const QString& text, std::vector<Offer> offers) {
    m_tone = tone;
    m_text->setText(text);
    m_offers = std::move(offers);
    while (m_buttons.size() < m_offers.size())
        addButton();
    for (std::size_t i = 0; i < m_buttons.size(); ++i) {
        m_buttons[i]->setText(i < m_offers.size() ? m_offers[i].text : QString());
        m_buttons[i]->setVisible(i < m_offers.size());
    }
    place();
    show();
    update();
}

void NoticeBar::place() {
    const QMargins margins = layout()->contentsMargins();
    int wanted =
        margins.left() + m_text->fontMetrics().horizontalAdvance(m_text->text()) + 6 + margins.right();
    for (std::size_t i = 0; i < m_offers.size(); ++i)
        wanted += noticeMargin + m_buttons[i]->sizeHint().width();
    const int width = std::min(wanted, parentWidget()->width() - 2 * noticeMargin);
    setGeometry((parentWidget()->width() - width) / 2, noticeMargin, width,
                std::max(heightForWidth(width), 38));
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    const std::array colours{mixed(theme.backdrop, theme.ink, 0.18), theme.hint, theme.success, theme.danger};
    const std::array iconNames{"note", "hint", "verdict-solved", "verdict-warning"};
    const QColor colour = colours[std::size_t(m_tone)];

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(mixed(palette().color(QPalette::Base), colour, 0.14));
    painter.drawRoundedRect(grown(rect(), -1), 10, 10);
    icon(iconNames[std::size_t(m_tone)])
        .paint(&painter, {noticeMargin, (height() - noticeIconSide) / 2, noticeIconSide, noticeIconSide});
}

} // namespace bw
