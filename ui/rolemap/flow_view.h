#pragma once

#include "core/report/scene.h"
#include "ui/charts/animated_picture.h"

namespace bd {

/// A lesson's picture, among the window's panels.
class FlowView : public AnimatedPicture {
    Q_OBJECT

public:
    FlowView();

    void showScene(const Scene& scene, bool moving);
    const Scene& scene() const { return m_scene; }

protected:
    QList<DotTrail> draw(QPainter& painter) override;

private:
    Scene m_scene;
};

} // namespace bd
