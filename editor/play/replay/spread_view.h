#pragma once

#include "editor/base/jobs/latest_job.h"
#include "editor/play/replay/spread_board.h"

namespace bw {

class KeyCommands;
class StepCaption;
class Transport;

/// Lets a student watch a breadth-first search, a layer for each step of the playback controls.
class SpreadView : public QWidget {
    Q_OBJECT

public:
    explicit SpreadView(QWidget* parent = nullptr);

    /// Searches in the background, and then begins to play.
    void watch(const LevelPtr& level, SearchOptions options);
    void cancel() { m_job.cancel(); }
    SpreadBoard& board() const { return *m_board; }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void showLayer();

    std::shared_ptr<const SearchSpread> m_spread;
    KeyCommands* m_keys;
    SpreadBoard* m_board;
    StepCaption* m_caption;
    Transport* m_transport;
    LatestJob<Result<SearchSpread>> m_job;
};

} // namespace bw
