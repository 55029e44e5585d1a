#pragma once

#include "app/studio/mode_stack.h"

class QMenu;
class QSplitter;
class QTabWidget;
class QToolBar;

namespace bw {

class Backdrop;
class Canvas;
class Document;
class SolveCache;
class LiveVerdict;
class PackPanel;
class RemarksBar;
class SolverSettings;
class Toast;
class ToolBox;
class VerdictBar;

/// The inside of the window: the pack, the three modes, the inspector's tabs and the verdict.
class Workbench : public QWidget {
    Q_OBJECT

public:
    explicit Workbench(Session& session, QWidget* parent = nullptr);
    ~Workbench() override;

    Document& document();
    SolverSettings& solverSettings();
    LiveVerdict& liveVerdict();
    SolveCache& solveCache();
    Canvas& canvas();
    ToolBox& tools();
    Backdrop& backdrop() { return *m_backdrop; }
    /// For `setMode`, `replay` and `play`.
    ModeStack& modes() { return *m_modes; }
    QMenu& designMenu() { return *m_designMenu; }

    /// Adds a page beside the inspector.
    void addTab(QWidget* page, const QString& title);
    void showTab(QWidget* page);
    /// Selects a cell in the editor.
    void reveal(Cell cell);
    /// Shows a few words of plain text for a moment.
    void notify(const QString& text);

    QToolBar& topBar() { return *m_topBar; }
    PackPanel& packPanel() { return *m_packPanel; }
    QTabWidget& tabs() { return *m_tabs; }
    RemarksBar& remarks() { return *m_remarks; }
    VerdictBar& verdictBar() { return *m_verdictBar; }

    /// Keeps the panels' widths and whether they show, for the next workbench.
    void rememberLayout();

private:
    /// Whether each side panel is hidden.
    struct Panels {
        bool pack = false;
        bool tabs = false;
    };

    void restoreLayout();
    void followMode();
    Panels panels() const;
    void setPanels(Panels hidden);

    Session& m_session;
    QToolBar* m_topBar;
    RemarksBar* m_remarks;
    QSplitter* m_splitter;
    PackPanel* m_packPanel;
    ModeStack* m_modes;
    QTabWidget* m_tabs;
    VerdictBar* m_verdictBar;
    QMenu* m_designMenu;
    Toast* m_toast;
    Backdrop* m_backdrop;
    std::optional<Panels> m_panelsInEdit; ///< Kept during the other modes.
};

} // namespace bw
