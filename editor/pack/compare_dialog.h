#pragma once

#include "core/io/comparison.h"
#include "core/model/level.h"
#include "editor/base/jobs/latest_job.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace bw {

/// Runs the user's own program for POJ 3322 against the solver, and shows the smallest case that it fails.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    explicit CompareDialog(QWidget* parent);

Q_SIGNALS:
    /// The case, with both answers in its notes.
    void caseChosen(const std::vector<bw::LevelPtr>& levels, bool isFirstSolvable);

private:
    void choose();
    void run();
    void showOutcome(const Result<Comparison>& outcome);
    void openCase();
    QString answers() const;

    std::optional<ProgramFailure> m_failure;
    QLineEdit* m_command;
    QLabel* m_status;
    QPlainTextEdit* m_case;
    QPushButton* m_run = nullptr;
    QPushButton* m_open = nullptr;
    LatestJob<Result<Comparison>, QString> m_job;
};

} // namespace bw
