#include "editor/play/replay/step_caption.h"

#include "editor/base/style/labels.h"
#include "editor/render/theme.h"

#include <QBoxLayout>
#include <QPainter>

namespace bw {

StepCaption::StepCaption() : m_words(new ElidedLabel), m_detail(new ElidedLabel) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 0, 12, 8);
    column->setSpacing(0);
    const auto add = [&](QLabel* label, const char* name, double scale, bool isBold) {
        QFont large = font();
        large.setPixelSize(qRound(QFontInfo(large).pixelSize() * scale));
        large.setBold(isBold);
        label->setObjectName(QLatin1String(name));
        label->setFont(large);
        label->setAlignment(Qt::AlignCenter);
        label->setForegroundRole(QPalette::WindowText);
        label->setFixedHeight(large.pixelSize() * 3 / 2);
        column->addWidget(label);
    };
    add(m_words, "stepCaption", 2, true);
    add(m_detail, "stepDetail", 1.25, false);
}

void StepCaption::say(const QString& words, const QString& detail) {
    m_words->setText(words);
    m_detail->setText(detail);
}

void StepCaption::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), Theme(palette()).backdrop);
}

} // namespace bw
