#include "editor/painting/move_caption.h"

#include <QStringList>

namespace bw {

QString moveCaption(const Scene& scene, const Move& move) {
    constexpr std::array<char16_t, 4> arrows{u'↑', u'↓', u'←', u'→'};
    QStringList words{scene.moverName(move)};
    for (auto run = move.path.begin(); run != move.path.end();) {
        const auto end = std::find_if(run, move.path.end(), [&](Direction step) { return step != *run; });
        words << QChar(arrows[std::size_t(*run)]) + (end - run > 1 ? QString::number(end - run) : QString());
        run = end;
    }
    return words.join(u' ').trimmed();
}

} // namespace bw
