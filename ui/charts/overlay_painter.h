#pragma once

#include "core/analysis/run_model.h"
#include "ui/style/theme.h"

#include <QRectF>

class QPainter;

namespace bd {

/// Two runs' latency and throughput over each other, with time counted from each one's first fault. It shows the first
/// producer of each that gets acknowledgements. A is a solid line and B a dashed one.
void paintOverlay(QPainter& painter, const QRectF& box, const RunModel& a, const RunModel& b, const Theme& theme);

} // namespace bd
