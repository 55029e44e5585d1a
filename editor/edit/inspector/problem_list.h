#pragma once

#include "core/model/level.h"

#include <QListWidget>

namespace bw {

class LiveVerdict;

/// What is wrong with the level in hand, or missing from it. Hidden while nothing is.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemList(LiveVerdict& verdict, QWidget* parent = nullptr);

Q_SIGNALS:
    void cellChosen(bw::Cell cell);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fitHeight();

    LiveVerdict& m_verdict;
};

} // namespace bw
