#pragma once

#include "editor/edit/tools/tool.h"

#include <QCoreApplication>

namespace bw {

/// Picks up a thing or a selected area and moves it; from bare ground it selects an area.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(bw::SelectTool)

public:
    SelectTool();

    Draft use(const Gesture& gesture) const override;
    std::vector<Cell> footprint(const Level& level, Cell cell) const override;

    /// Moves what is selected, and the selection with it.
    static Draft relocate(const Level& level, Area selection, const Relocation& relocation, QString name);

private:
    static Draft movePicks(const Gesture& gesture);
};

/// Carries copied cells until a click puts them down.
class PasteTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(bw::PasteTool)

public:
    explicit PasteTool(LevelPtr copy);

    Draft use(const Gesture& gesture) const override;
    bool turnStamp(Turn turn) override;

private:
    LevelPtr m_copy;
};

} // namespace bw
