#pragma once

#include "core/analysis/claims.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSpinBox;
class QToolButton;

namespace bw {

using IntentClaim = decltype(Intent::claim);

/// One intent: what it says, whether it holds, and the way round it if not.
class IntentRow : public QWidget {
    Q_OBJECT

public:
    explicit IntentRow(QWidget* parent = nullptr);

    /// `claim` is null until the intent has been checked.
    void showIntent(const Intent& intent, const Claim* claim);

Q_SIGNALS:
    void claimEdited(const bw::IntentClaim& claim);
    void replayRequested();
    void removalRequested();

private:
    QToolButton* m_state;
    QLabel* m_statement;
    QLabel* m_finding;
    QWidget* m_range;
    QSpinBox* m_least;
    QSpinBox* m_most;
    QSpinBox* m_routes;
    QSpinBox* m_times;
    QPushButton* m_replay;
    Intent::Subject m_subject; ///< Whose times are shown.
};

} // namespace bw
