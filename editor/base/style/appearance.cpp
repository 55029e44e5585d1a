#include "editor/base/style/appearance.h"

#include "editor/base/style/icons.h"
#include "editor/render/drawing.h"
#include "editor/render/theme.h"

#include <QApplication>
#include <QProxyStyle>
#include <QStyleHints>
#include <QStyleOption>
#include <QToolTip>

namespace bw {
namespace {

/// Fusion, without the gradients and grips round its tool bars and splitters.
class FlatStyle : public QProxyStyle {
public:
    static constexpr QLatin1StringView tag{"blockwright"};

    FlatStyle() : QProxyStyle("Fusion") { setObjectName(tag); }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const QPalette& palette = option->palette;
        if ((element == PE_PanelButtonTool && option->state.testFlag(State_AutoRaise)) ||
            (element == PE_PanelButtonCommand && option->state.testFlag(State_On))) {
            const bool on = option->state.testAnyFlags(State_On | State_Sunken);
            const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
            const PainterScope scope(*painter);
            painter->setPen(on ? QPen(faded(accent, 0.8)) : QPen(Qt::NoPen));
            painter->setBrush(on ? faded(accent, 0.22) : faded(palette.color(QPalette::WindowText), 0.1));
            painter->drawRoundedRect(grown(option->rect, -0.5), 5, 5);
        } else if (element == PE_IndicatorToolBarSeparator) {
            const QRect rect = option->rect;
            painter->fillRect(rect.center().x(), rect.top() + 6, 1, rect.height() - 12, palette.mid());
        } else if (element == PE_PanelMenu) {
            // Fusion's edge is darker than the window, so a dark menu would merge with the canvas.
            painter->fillRect(option->rect, palette.mid());
            painter->fillRect(option->rect.adjusted(1, 1, -1, -1), palette.base());
        } else if (element == PE_FrameTabWidget) {
            painter->fillRect(option->rect, palette.window());
        } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
            // Fusion outlines these in a darker window colour, which vanishes on a dark window.
            QStyleOptionButton visible;
            visible.QStyleOption::operator=(*option);
            visible.palette.setColor(QPalette::Window,
                                     mixed(palette.color(QPalette::Window), Qt::white, 0.45));
            QProxyStyle::drawPrimitive(element, &visible, painter, widget);
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (element == CE_Splitter) {
            painter->fillRect(option->rect, option->palette.mid());
        } else if (element == CE_TabBarTabShape) {
            const bool chosen = option->state.testFlag(State_Selected);
            const QRect line = option->rect.adjusted(0, option->rect.height() - (chosen ? 2 : 1), 0, 0);
            painter->fillRect(line, chosen ? option->palette.highlight() : option->palette.mid());
        } else if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
                   button && element == CE_ToolButtonLabel &&
                   button->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
            // Fusion leaves all the spare width after the text.
            QStyleOptionToolButton centred = *button;
            centred.rect.translate(3, 0);
            QProxyStyle::drawControl(element, &centred, painter, widget);
        } else if (element != CE_ToolBar) {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override {
        if (which == SP_MessageBoxInformation)
            return icon("verdict-unfinished");
        if (which == SP_MessageBoxWarning || which == SP_MessageBoxCritical)
            return icon(which == SP_MessageBoxWarning ? "verdict-warning" : "verdict-error");
        return QProxyStyle::standardIcon(which, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        // Fusion lets a long label touch its button's edges.
        return QProxyStyle::sizeFromContents(type, option, size + QSize(type == CT_PushButton ? 10 : 0, 0),
                                             widget);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        if (metric == PM_SplitterWidth)
            return 1;
        return metric == PM_ToolBarItemSpacing ? 2 : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

QPalette studioPalette(bool dark) {
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    const QColor window = pick(0xf6f7f9, 0x262a32);
    const QColor text = pick(0x1f242d, 0xe4e7ec);
    QPalette palette(pick(0xf6f7f9, 0x353a45), window);
    palette.setColor(QPalette::Base, pick(0xffffff, 0x191c22));
    palette.setColor(QPalette::AlternateBase, mixed(palette.color(QPalette::Base), text, 0.04));
    palette.setColor(QPalette::Mid, pick(0xd5d9e0, 0x3d434f));
    palette.setColor(QPalette::Highlight, pick(0x2468d6, 0x3f7fe0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x1c5cc4, 0x8dbbff));
    palette.setColor(QPalette::PlaceholderText, mixed(text, window, 0.36));
    palette.setColor(QPalette::ToolTipBase, pick(0xffffff, 0x353a45));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(text, window, 0.58));
    }
    palette.setColor(QPalette::Disabled, QPalette::Light, window);
    return palette;
}

bool systemIsDark() {
    // Read once, before the studio's own palette hides the system's.
    static const bool darkAtStart = Theme(QApplication::palette()).dark;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return darkAtStart;
}

} // namespace

void applyAppearance(Appearance appearance) {
    const bool systemDark = systemIsDark();
    if (QApplication::style()->objectName() != FlatStyle::tag)
        QApplication::setStyle(new FlatStyle);
    const QPalette palette =
        studioPalette(appearance == Appearance::System ? systemDark : appearance == Appearance::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace bw
