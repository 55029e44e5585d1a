#include "editor/base/style/labels.h"

#include "editor/render/drawing.h"
#include "editor/render/theme.h"

#include <QHelpEvent>
#include <QToolTip>

namespace bw {

ElidedLabel::ElidedLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setForegroundRole(QPalette::PlaceholderText);
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || fontMetrics().horizontalAdvance(text()) <= contentsRect().width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawText(contentsRect(), int(alignment()) | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

Toast::Toast(QWidget* parent) : QLabel(parent) {
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setContentsMargins(16, 8, 16, 8);
    setForegroundRole(QPalette::Base);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::say(const QString& words, int clearance) {
    const QSize room = parentWidget()->size();
    setText(words);
    setWordWrap(false);
    const int wide = std::min(sizeHint().width() + 2, room.width() - 32);
    setWordWrap(true);
    resize(wide, heightForWidth(wide));
    move((room.width() - wide) / 2, room.height() - height() - clearance);
    raise();
    show();
    constexpr int millisecondsToNotice = 2500;
    constexpr int millisecondsForALetter = 35;
    m_timer.start(millisecondsToNotice +
                  millisecondsForALetter * int(std::min<qsizetype>(words.size(), 200)));
}

void Toast::paintEvent(QPaintEvent* event) {
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(palette().color(QPalette::Text), 0.92));
        painter.drawRoundedRect(rect(), 8, 8);
    }
    QLabel::paintEvent(event);
}

QLabel* makePlainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

void embolden(QWidget& widget) {
    QFont font;
    font.setBold(true);
    widget.setFont(font);
}

QString plainToolTip(const QString& text) {
    return QStringLiteral("<qt>%1</qt>").arg(text.toHtmlEscaped().replace('\n', "<br>"));
}

QWidget* makeRule() {
    auto* rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);
    return rule;
}

} // namespace bw
