#pragma once

#include "editor/insight/study_bar.h"

class QPushButton;

namespace bw {

class Document;
class LiveVerdict;
class SolverSettings;

/// What design work reads. Each part outlives the work's widgets.
struct DesignDesk {
    Document& document;
    LiveVerdict& verdict;
    SolverSettings& settings;
};

/// A study of the level in hand. It ends at each edit and begins again only once the live verdict is in, so
/// it never competes with that. It keeps to small limits, and at one offers to go on with the whole budget.
class LiveStudy : public QWidget {
    Q_OBJECT

public:
    /// Gives the work for a level and its verdict, or nothing if there is none to do.
    using Plan = std::function<StudyBar::Work(const LevelPtr& level, const Verdict& verdict)>;

    LiveStudy(const DesignDesk& desk, QString runningText, Plan plan, QWidget* parent = nullptr);

    /// Nothing runs while nobody looks.
    void setWanted(bool wanted);
    /// Drops the results and begins again.
    void restart();
    /// For the work to post last.
    void conclude(StopCause cause, const QString& remark = {});
    bool isSettled() const { return m_begun && !m_bar->isRunning(); }

Q_SIGNALS:
    /// What the work has posted no longer holds.
    void outdated();

private:
    void followLevel();
    void begin(bool fully);

    DesignDesk m_desk;
    QString m_runningText;
    Plan m_plan;
    LevelPtr m_level;
    bool m_wanted = false;
    bool m_begun = false;
    bool m_full = false;
    QTimer m_pause;
    StudyBar* m_bar;
    QPushButton* m_goOn;
};

} // namespace bw
