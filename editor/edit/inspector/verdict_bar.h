#pragma once

#include "core/model/diagnostic.h"
#include "core/model/level.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace bw {

class LiveVerdict;

/// The live verdict, always in sight, with the button for what can be done about it.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    /// `ofDraft` is shown instead for as long as it has a level.
    VerdictBar(const LiveVerdict& inHand, const LiveVerdict& ofDraft, QWidget* parent = nullptr);

    /// Adds a button that shows while the action is enabled.
    void addCommand(QAction* action);

Q_SIGNALS:
    void problemChosen(bw::Cell cell);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    const LiveVerdict& shown() const;
    void refresh();
    void showSearch();
    void showCommands();
    /// What the verdict rests on, or a warning that a solved level has. Null if there is neither.
    const Diagnostic* reason() const;
    std::optional<Cell> reasonCell() const;

    const LiveVerdict& m_inHand;
    const LiveVerdict& m_ofDraft;
    QLabel* m_icon;
    QLabel* m_headline;
    QLabel* m_detail;
    QProgressBar* m_busy;
    std::vector<std::pair<QAction*, QWidget*>> m_commands;
    QTimer m_patience; ///< Most searches end before "Searching" could be read, and it would only flicker.
};

} // namespace bw
