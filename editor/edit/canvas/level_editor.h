#pragma once

#include "editor/edit/tools/tool_box.h"

#include <QWidget>

class QActionGroup;
class QLabel;
class QMenu;
class QToolBar;

namespace bw {

class Canvas;
class SelectionActions;

/// The canvas, beside its tools and under the choices of the tool in hand.
class LevelEditor : public QWidget {
    Q_OBJECT

public:
    explicit LevelEditor(Document& document, QWidget* parent = nullptr);
    ~LevelEditor() override;

    ToolBox& tools() { return m_tools; }
    Canvas& canvas() { return *m_canvas; }
    SelectionActions& selectionActions() { return *m_selectionActions; }
    /// The tools and their choices, kept up to date. While the editor is hidden they are disabled, which
    /// frees their keys.
    QMenu* toolMenu() { return m_menu; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addSymmetry(const QString& id, const QString& name, Qt::Orientation orientation);
    void addTool(const ToolInfo& info);
    void rebuildTools();
    void rebuildChoices();
    void showCurrentTool();
    void showColours(const Level& level);
    void showCanvasMenu(QPoint point);
    void setActive(bool active);

    ToolBox m_tools;
    Canvas* m_canvas;
    SelectionActions* m_selectionActions;
    QToolBar* m_toolBar;
    QToolBar* m_choiceBar;
    QToolBar* m_colourBar;

    QLabel* m_hint;
    QMenu* m_menu;
    QActionGroup* m_toolActions;
    QActionGroup* m_choiceActions;
    QActionGroup* m_symmetryActions;
    const ToolChoices* m_shownChoices = nullptr;
};

} // namespace bw
