#pragma once

#include "core/search/verdict.h"
#include "editor/play/replay/transport.h"
#include "editor/render/route.h"
#include "editor/render/timeline.h"

class QTableView;

namespace bw {

class MoveListModel;
class StageView;
class StepCaption;

/// Replays moves. At rest it shows the next one, on the board and in words. Its own controls are named
/// playFromHereButton, routeButton, posesButton and moveList.
class PlaybackView : public QWidget {
    Q_OBJECT

public:
    explicit PlaybackView(QWidget* parent = nullptr);

    /// The moves need not reach the goal, and the replay ends by showing the first that is not legal. Given
    /// the same play again, it carries on undisturbed.
    void setSolution(LevelPtr level, Moves moves, std::vector<Stage> stages = {});
    /// Leaves nothing to replay; `level`, if there is one, is shown as it is drawn.
    void clear(LevelPtr level = nullptr);

    /// Null while there is nothing to replay.
    const Timeline* timeline() const { return m_timeline.get(); }
    int moveCount() const { return m_transport->length(); }
    /// The moves made so far, counting one that is under way.
    int currentMove() const { return m_transport->current(); }
    Transport& transport() const { return *m_transport; }
    /// Checked while the route ahead is shown.
    QAction* routeToggle() const { return m_showsRoute; }
    /// For the window's zoom commands.
    StageView* stage() const { return m_stage; }

Q_SIGNALS:
    void playFromHere(const bw::Position& position);

protected:
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { m_transport->halt(); }

private:
    void setUpMoveList();
    void retranslate();
    void setTimeline(std::shared_ptr<const Timeline> timeline);
    void restage();
    void layOutList();
    void showMoment();
    QString detailAfter(int done) const;

    std::shared_ptr<const Timeline> m_timeline;
    std::vector<Stage> m_stages;
    std::shared_ptr<const Route> m_route;
    int m_listedRow = 0; ///< Any other that becomes current was chosen by the user.
    KeyCommands* m_keys;
    StageView* m_stage;
    StepCaption* m_caption;
    MoveListModel* m_moves;
    QTableView* m_moveList;
    Transport* m_transport;
    QAction* m_takeOver = nullptr;
    QAction* m_showsRoute = nullptr;
    QAction* m_showsPoses = nullptr;
};

} // namespace bw
