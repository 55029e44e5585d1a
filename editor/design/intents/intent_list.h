#pragma once

#include "core/analysis/claims.h"
#include "editor/design/live_study.h"

class QMenu;

namespace bw {

class IntentRow;
class Selection;

/// The intents of the level in hand, each checked again after every edit.
class IntentList : public QWidget {
    Q_OBJECT

public:
    IntentList(const DesignDesk& desk, Selection& selection, QWidget* parent = nullptr);

    /// The intents that can be added, for the selection as it is.
    QMenu* addMenu() const { return m_addMenu; }
    int failureCount() const;

Q_SIGNALS:
    void checked();
    void intentAdded();
    void replayRequested(const bw::Moves& moves, const QString& caption);

private:
    void buildAddMenu();
    void refreshAddMenu();
    void add(decltype(Intent::claim) claim);
    void addLengthRange();
    std::optional<std::string> pieceAt(Cell cell) const;
    Intent::Subject subjectAt(Cell cell) const;

    void followLevel();
    StudyBar::Work plan(const LevelPtr& level, const Verdict& verdict);
    void showRows();

    DesignDesk m_desk;
    Selection& m_selection;
    std::vector<Intent> m_intents;
    std::vector<Claim> m_claims; ///< For the first intents, as far as they have been checked.
    std::vector<IntentRow*> m_rows;

    QMenu* m_addMenu;
    QAction* m_needsCell = nullptr;
    QAction* m_needsPiece = nullptr;
    QAction* m_order = nullptr;
    QLayout* m_rowLayout;
    QLabel* m_emptyNote;
    LiveStudy* m_study;
};

} // namespace bw
