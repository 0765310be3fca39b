#pragma once

#include "core/report/scene.h"
#include "ui/charts/animated_picture.h"
#include "ui/style/theme.h"

namespace bd {

QColor colorOfFlow(Scene::Flow::Kind kind, const Theme& theme);

/// An arrow along `path`: solid where something moves, faint where nothing does, and broken off at `breakAt`, a share
/// of its length, where a fault cuts it. If it moves, its dots are added to `trails`.
void paintFlow(QPainter& painter, const QPainterPath& path, const Scene::Flow& flow, qreal breakAt, bool lit,
               const Theme& theme, QList<DotTrail>& trails);

} // namespace bd
