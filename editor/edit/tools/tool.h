#pragma once

#include "core/design/area.h"
#include "core/model/level.h"

#include <QIcon>
#include <QKeySequence>
#include <QVariantMap>

class QPainter;
class QPalette;

namespace bw {

/// A press and the drag so far, by mouse or by keyboard.
struct Gesture {
    LevelPtr level; ///< As it was at the press.
    /// One cell stands for the thing on it, which may be larger.
    std::optional<Area> selection;
    std::vector<Cell> path; ///< Each cell shares an edge with the one before; some may be off the board.
    bool erases = false;    ///< The right button.
    bool modified = false;  ///< Shift or Control is held.
    /// The edge of the first cell that the press was nearest to, or that the keyboard's cursor faces.
    std::optional<Direction> side;
    QString typed;           ///< For a tool that takes typing.
    std::vector<Cell> picks; ///< The selected cell, after those that were picked before it.

    Cell from() const { return path.front(); }
    Cell to() const { return path.back(); }
    bool isClick() const { return path.size() == 1; }
    std::optional<Cell> selectedCell() const { return loneCellOf(selection); }
};

/// What an edit would leave. It is shown during a drag, and becomes one undo step on release.
struct Draft {
    LevelPtr level; ///< Null to change only the selection.
    QString name;
    std::optional<Area> selection;
    QString refusal; ///< Why nothing can be done, for the user.

    bool endsTyping = false;  ///< There is nothing more to type.
    std::vector<Cell> others; ///< Picked as well as the selected cell.

    static Draft picking(std::vector<Cell> picks, LevelPtr level = nullptr, QString name = {}) {
        Draft draft{std::move(level), std::move(name)};
        if (!picks.empty()) {
            draft.selection = Area{picks.back()};
            picks.pop_back();
        }
        draft.others = std::move(picks);
        return draft;
    }

    static Draft selecting(std::optional<Area> area) { return {nullptr, {}, area, {}}; }
    static Draft refused(QString why) { return {nullptr, {}, std::nullopt, std::move(why)}; }
};

/// The variants of a tool, of which one is chosen. Tools may share them.
struct ToolChoices {
    struct Choice {
        QString name;
        QIcon icon;
        QKeySequence key;
        QString hint; ///< Unless empty, in place of the tool's.
    };

    std::vector<Choice> all;
    std::size_t current = 0;
    bool areNamed = true; ///< If not, their pictures say enough.
};

/// A flip or a quarter turn, of something of any size.
using Turn = Transform (*)(Size);

struct ToolInfo {
    QString id; ///< Never translated. It also names the icon.
    QString name;
    QKeySequence key;
    QString hint; ///< How to use it, in a line.
    std::shared_ptr<ToolChoices> choices;
};

/// Turns a gesture into a draft. It is asked afresh at each cell of a drag, so it keeps no state.
class Tool {
public:
    explicit Tool(ToolInfo info) : m_info(std::move(info)) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    const ToolInfo& info() const { return m_info; }
    /// What a click would put down, where the id alone does not say.
    virtual QVariantMap settings() const { return {}; }

    virtual Draft use(const Gesture& gesture) const = 0;
    /// A second set of choices, where the level calls for one.
    virtual ToolChoices* colours(const Level& /*level*/) const { return nullptr; }
    /// If not, the right button goes to the family's eraser.
    virtual bool takesRightButton() const { return false; }
    /// Whether a drag runs from one thing to another, and is shown as a line.
    virtual bool dragsLine() const { return false; }
    /// Whether it works on the edges of cells, those of the board among them.
    virtual bool usesSides() const { return false; }
    /// Whether a press on the board's frame is for it, and not for resizing.
    virtual bool reachesFrame() const { return usesSides(); }
    /// For a tool that uses sides, the edge that a click would affect.
    virtual std::optional<Direction> sideAt(const Level& /*level*/, Cell /*cell*/,
                                            std::optional<Direction> nearest) const {
        return nearest;
    }
    /// Whether symmetry repeats its gestures.
    virtual bool isMirrored() const { return false; }
    /// Whether a digit typed on the canvas begins a gesture.
    virtual bool takesTyping() const { return false; }
    /// Turns what a click would put down. False if the tool holds no such thing.
    virtual bool turnStamp(Turn /*turn*/) { return false; }
    /// The cells that a click would affect.
    virtual std::vector<Cell> footprint(const Level& /*level*/, Cell cell) const { return {cell}; }
    /// Paints over the level, in units of one cell, for as long as the tool is in hand.
    virtual void decorate(QPainter& /*painter*/, const LevelPtr& /*level*/,
                          const QPalette& /*palette*/) const {}

private:
    ToolInfo m_info;
};

using Tools = std::vector<std::unique_ptr<Tool>>;

/// Tools that stand together under a heading.
struct ToolGroup {
    QString name;
    Tools tools;
};

} // namespace bw
