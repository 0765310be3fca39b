#pragma once

#include "core/report/scene.h"
#include "ui/charts/animated_picture.h"
#include "ui/style/theme.h"

namespace bd {

/// The size for which a scene's type is chosen. A caller with less room scales the painter.
inline constexpr QSizeF sceneSize(1200, 330);

/// Producers on the left, the brokers as rows with their logs on one scale, and consumers and the controller on the
/// right.
QList<DotTrail> paintScene(QPainter& painter, const QRectF& box, const Scene& scene, const Theme& theme);

} // namespace bd
