#pragma once

#include "editor/base/jobs/latest_job.h"
#include "editor/pack/playtest/playtest_figures.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QTabWidget;
class QTreeWidget;

namespace bw {

class AttemptReplay;
class CellFigureView;
class Document;
class SolverSettings;

/// Players' records beside the pack. It stays open while the pack is edited, and keeps its records when
/// closed.
class PlaytestDialog : public QDialog {
    Q_OBJECT

public:
    PlaytestDialog(const Document& document, const SolverSettings& settings, QWidget* parent);

    /// Where the file dialog begins.
    void setFolder(QString folder) { m_folder = std::move(folder); }
    void addFiles(const QStringList& paths);

private:
    QLayout* makeButtons();
    /// Gives what is wrong with the record, or nothing.
    QString add(Result<ByteSource> source, const QString& name);
    void report(const QStringList& faults);
    void listLevels();
    const Playtest* current() const;
    void showLevel();
    void saveTable();
    void findFatalMoves(const Playtest& playtest);

    const Document& m_document;
    const SolverSettings& m_settings;
    QString m_folder;
    std::vector<Playtest> m_playtests;
    QLabel* m_message;
    QTreeWidget* m_levels;
    QTreeWidget* m_attempts;
    QTabWidget* m_tabs;
    CellFigureView* m_lingering;
    CellFigureView* m_fatal;
    QLabel* m_fatalCaption;
    QListWidget* m_comments;
    QList<QWidget*> m_needRecords;
    AttemptReplay* m_replay;
    LatestJob<FatalMoves> m_job;
};

} // namespace bw
