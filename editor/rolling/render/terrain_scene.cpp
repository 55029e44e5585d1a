#include "editor/rolling/render/terrain_scene.h"

#include "editor/render/move_caption.h"
#include "editor/rolling/render/block_motion.h"

namespace bw::rolling {
namespace {

class TerrainArtist final : public Artist {
    std::unique_ptr<Scene> makeScene(LevelPtr level, Projection projection,
                                     const Theme& theme) const override {
        const auto make = projection == Projection::Plan ? makePlanScene : makeIsometricScene;
        return make({std::static_pointer_cast<const Level>(level), projection, theme});
    }
};

} // namespace

const Artist& artist() {
    static const TerrainArtist instance;
    return instance;
}

double TerrainScene::seconds(const Frame& frame) const {
    return BlockMotion(level(), frame).seconds();
}

QString TerrainScene::moverName(const Move& move) const {
    return move.from ? QString::fromStdString(toString(*move.from)) : QString();
}

QString TerrainScene::moveInWords(const Move& move) const {
    const QString way = move.path.empty() ? QString() : Captions::way(move.path.front());
    return move.from ? tr("Cube at %1: roll %2").arg(moverName(move), way) : tr("Roll %1").arg(way);
}

} // namespace bw::rolling
