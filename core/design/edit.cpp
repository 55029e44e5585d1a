#include "core/design/edit.h"

#include <algorithm>

namespace bw {

std::shared_ptr<Level> Edit::appliedTo(const Level& level) const {
    std::shared_ptr<Level> edited = level.clone();
    change(*edited);
    edited->annotations.dropResults();
    return edited;
}

bool Edit::touchesLockedCell(const Level& level) const {
    return std::ranges::find_first_of(touched, level.annotations.locked) != touched.end();
}

} // namespace bw
