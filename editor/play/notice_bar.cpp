#include "editor/play/notice_bar.h"

#include "editor/painting/drawing.h"
#include "editor/painting/theme.h"
#include "editor/style/icons.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace bw {
namespace {

constexpr int noticeMargin = 10;
constexpr int noticeIconSide = 22;

} // namespace

NoticeBar::NoticeBar(QWidget* board) : QWidget(board), m_text(new QLabel), m_offer(new QPushButton) {
    setObjectName(QStringLiteral("playNotice"));
    m_text->setObjectName(QStringLiteral("playNoticeText"));
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_offer->setObjectName(QStringLiteral("playNoticeButton"));
    m_offer->setFocusPolicy(Qt::TabFocus);
    // A copy, because accepting may well announce something else.
    connect(m_offer, &QPushButton::clicked, this, [this] {
        const std::function<void()> accept = m_accept;
        accept();
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2 * noticeMargin + noticeIconSide, 7, noticeMargin, 7);
    layout->setSpacing(noticeMargin);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_offer);
    board->installEventFilter(this);
    hide();
}

void NoticeBar::announce(Tone tone, const QString& text, const QString& offer, std::function<void()> accept) {
    m_tone = tone;
    m_accept = std::move(accept);
    m_text->setText(text);
    m_offer->setText(offer);
    m_offer->setHidden(offer.isEmpty());
    place();
    show();
    update();
}

void NoticeBar::place() {
    const QMargins margins = layout()->contentsMargins();
    const int wanted = margins.left() + m_text->fontMetrics().horizontalAdvance(m_text->text()) + 6 +
                       margins.right() +
                       (m_offer->isHidden() ? 0 : noticeMargin + m_offer->sizeHint().width());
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
