#include "editor/play/replay/step_caption.h"

#include "editor/base/style/labels.h"
#include "editor/render/theme.h"

#include <QBoxLayout>
#include <QPainter>

namespace bw {

StepCaption::StepCaption() : m_words(new ElidedLabel), m_detail(makePlainLabel()) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 0, 12, 2);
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
    add(m_detail, "stepDetail", 1.15, false);
    m_detail->setWordWrap(true);
    m_detail->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_detail->setFixedHeight(2 * m_detail->fontMetrics().lineSpacing());
}

void StepCaption::say(const QString& words, const QString& detail) {
    m_words->setText(words);
    m_detail->setText(detail);
}

void StepCaption::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), Theme(palette()).backdrop);
}

} // namespace bw
