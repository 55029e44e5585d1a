#pragma once

#include "editor/rolling/render/terrain.h"

#include <QCoreApplication>

namespace bw::rolling {

/// What the plan and the isometric view share.
class TerrainScene : public Scene {
    Q_DECLARE_TR_FUNCTIONS(bw::TerrainScene)

public:
    double seconds(const Frame& frame) const override;
    QString moverName(const Move& move) const override;
    QString moveInWords(const Move& move) const override;

protected:
    explicit TerrainScene(Terrain terrain) : m_terrain(std::move(terrain)) {}

    const Terrain& terrain() const { return m_terrain; }
    const Level& level() const { return m_terrain.level(); }
    const Theme& theme() const { return m_terrain.theme(); }

private:
    Terrain m_terrain;
};

std::unique_ptr<Scene> makePlanScene(Terrain terrain);
std::unique_ptr<Scene> makeIsometricScene(Terrain terrain);

} // namespace bw::rolling
