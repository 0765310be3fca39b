#pragma once

#include "core/report/loss.h"

#include <QRectF>

class QPainter;

// What several kinds of slide have in common.

namespace bd {

inline constexpr qreal slideGap = 8;

/// Takes a band off the top or, with a negative height, off the bottom.
QRectF takeBand(QRectF& area, qreal height);
/// Returns the room inside it.
QRectF drawPanel(QPainter& painter, const QRectF& box);
void paintAlarm(QPainter& painter, const QRectF& band, const LossAlarm& alarm);
void paintSlideTable(QPainter& painter, QRectF box, const Table& table);

} // namespace bd
