#pragma once

#include "ui/lesson/presenter_painter.h"

// The slides with which a lesson begins and ends.

namespace bd {

void paintQuestion(QPainter& painter, QRectF area, const Slide& slide);
void paintResult(QPainter& painter, QRectF area, const Slide& slide);

} // namespace bd
