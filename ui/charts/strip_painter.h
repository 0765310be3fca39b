#pragma once

#include "core/report/logs_picture.h"
#include "ui/style/theme.h"

#include <QRectF>

class QPainter;

namespace bd {

/// One replica's log as a bar in `track`. Records that were cut are drawn as lifted out of it, into `above`.
void paintStrip(QPainter& painter, const QRectF& track, const QRectF& above, const LogsPicture& logs,
                const LogsPicture::Strip& strip, int pixels, const Theme& theme);
/// The offsets, in a row as wide as the tracks.
void paintOffsets(QPainter& painter, const QRectF& row, const LogsPicture& logs, int pixels, const Theme& theme);
/// A thin line down `tracks`, to go under the strips, and its label in `heading`. Returns the label's box.
QRectF paintWatermark(QPainter& painter, const QRectF& tracks, const QRectF& heading, const LogsPicture::Mark& mark,
                      int pixels, const Theme& theme);

} // namespace bd
