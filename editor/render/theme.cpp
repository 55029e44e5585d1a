#include "editor/render/theme.h"

#include <QPalette>

namespace bw {

Theme::Theme(const QPalette& palette)
    : dark(palette.color(QPalette::Active, QPalette::Window).lightness() < 128),
      backdrop(mixed(palette.color(QPalette::Active, QPalette::Window), pick(0xf1f3f7, 0x14171d), 0.7)),
      ink(palette.color(QPalette::Active, QPalette::WindowText)),
      accent(pick(0x1c64d9, 0x8dbbff)),
      hint(0xffd23f),
      success(pick(0x1e8a4c, 0x4cc983)),
      danger(pick(0xc4342b, 0xff7a70)) {}

QPalette paperPalette() {
    QPalette palette(Qt::white, Qt::white);
    palette.setColor(QPalette::WindowText, QColor(0x22262e));
    return palette;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto part = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue()),
            part(from.alpha(), to.alpha())};
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(float(colour.alphaF() * std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QColor inkOn(const QColor& ground) {
    return qGray(ground.rgb()) > 152 ? mixed(ground, Qt::black, 0.78) : QColor(Qt::white);
}

} // namespace bw
