#include "ui/rolemap/flow_view.h"

#include "ui/charts/scene_painter.h"

#include <QPainter>

namespace bd {

FlowView::FlowView() {
    setObjectName("flow");
    setAccessibleName(tr("Flow"));
}

void FlowView::showScene(const Scene& scene, bool moving) {
    setMoving(moving);
    if (std::exchange(m_scene, scene) == scene)
        return;
    setAccessibleDescription(describeScene(scene));
    redraw();
}

QList<DotTrail> FlowView::draw(QPainter& painter) {
    painter.fillRect(rect(), Theme::current().card);
    const qreal scale = std::min(width() / sceneSize.width(), height() / sceneSize.height());
    painter.scale(scale, scale);
    return paintScene(painter, QRectF({}, QSizeF(size()) / scale).adjusted(6, 6, -6, -3), m_scene, Theme::current());
}

} // namespace bd
