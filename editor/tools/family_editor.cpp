#include "editor/tools/family_editor.h"

#include "core/families.h"

namespace bw {

BW_DEFINE_FACET(FamilyEditor, familyEditor)

Area FamilyEditor::extentOf(const Level& level, Area selection) const {
    const std::vector<Cell> thing =
        selection.isOneCell() ? thingAt(level, selection.corner) : std::vector<Cell>();
    return thing.empty() ? selection : Area::around(thing);
}

std::string unusedId(char firstLetter, const std::function<bool(const std::string&)>& isTaken) {
    constexpr int letters = 26;
    for (int n = 0;; ++n) {
        std::string id(1, char(firstLetter + n % letters));
        if (n >= letters)
            id += std::to_string(n / letters + 1);
        if (!isTaken(id))
            return id;
    }
}

} // namespace bw
