#pragma once

#include "editor/jobs/pack_solver.h"

#include <QWidget>

class QMenu;

namespace bw {

class PackList;

/// The left-hand panel: the pack's levels, and the commands that add, order and solve them.
class PackPanel : public QWidget {
    Q_OBJECT

public:
    PackPanel(Document& document, SolverSettings& settings, KnownVerdicts& known, QWidget* parent = nullptr);

    /// Every command of the panel.
    QMenu* menu() const { return m_menu; }

Q_SIGNALS:
    void blankLevelAdded();
    void notice(const QString& text);

private:
    QWidget* makeCommands();
    QWidget* makeProgress();
    void duplicateLevel();
    void deleteLevel();
    void moveLevel(int row);

    Document& m_document;
    PackSolver m_solver;
    PackList* m_list;
    QMenu* m_menu;
};

} // namespace bw
