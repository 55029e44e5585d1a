#include "editor/edit/inspector/remarks_bar.h"

#include "editor/base/style/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>

namespace bw {

RemarksBar::RemarksBar(QWidget* parent) : QWidget(parent), m_text(new QPlainTextEdit) {
    auto* sign = new QLabel;
    sign->setPixmap(icon("verdict-warning").pixmap(20));
    m_text->setAccessibleName(tr("Warnings"));
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->viewport()->setAutoFillBackground(false);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 10, 4);
    row->addWidget(sign);
    row->addWidget(m_text, 1);
    row->addWidget(dismiss);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    hide();
}

void RemarksBar::setRemarks(const QStringList& remarks) {
    m_text->setPlainText(remarks.join('\n'));
    const int lines = std::clamp(int(remarks.size()), 1, 4);
    m_text->setFixedHeight(lines * fontMetrics().lineSpacing() + 12);
    setVisible(!remarks.isEmpty());
}

void RemarksBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), QColor(232, 163, 23, 56));
}

} // namespace bw
