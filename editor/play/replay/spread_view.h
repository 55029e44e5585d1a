#pragma once

#include "core/search/search_options.h"
#include "editor/base/jobs/latest_job.h"
#include "editor/play/replay/spread_board.h"

#include <QWidget>

class QListWidget;

namespace bw {

class KeyCommands;
class LayerBoards;
class StepCaption;
class Transport;

/// Lets a student watch a breadth-first search, a layer for each step of the playback controls: as distances
/// and a queue where a position is a pose, and otherwise as small boards. Its own controls are named
/// searchQueue, copyDistancesButton and fullScreenButton.
class SpreadView : public QWidget {
    Q_OBJECT

public:
    explicit SpreadView(QWidget* parent = nullptr);

    /// Searches in the background, and then begins to play.
    void watch(const LevelPtr& level, SearchOptions options);
    void cancel();
    SpreadBoard& board() const { return *m_board; }

protected:
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addButtons();
    void setFullScreen(bool isFull);
    void showLayer();
    void showQueue(const SearchSpread::Layer& layer);

    std::shared_ptr<const SearchSpread> m_spread;
    std::optional<int> m_shownLayer;
    QWidget* m_content; ///< Becomes a window of its own to fill the screen.
    KeyCommands* m_keys;
    SpreadBoard* m_board;
    LayerBoards* m_boards;
    QListWidget* m_queue;
    StepCaption* m_caption;
    Transport* m_transport;
    QAction* m_copy = nullptr;
    LatestJob<Result<SearchSpread>> m_job;
};

} // namespace bw
