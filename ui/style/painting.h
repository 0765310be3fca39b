#pragma once

#include "core/report/report_content.h"
#include "ui/style/theme.h"

#include <QPainter>

namespace bd {

/// Draws one line, vertically centred, and cut with an ellipsis if it is too long. Returns the width that it took.
qreal drawLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& color,
               Qt::Alignment alignment = Qt::AlignLeft);
qreal textWidth(const QString& text, const QFont& font);
void drawRounded(QPainter& painter, const QRectF& box, qreal radius, const QBrush& fill, const QPen& pen = Qt::NoPen);

/// A cell of a bar chart: its text, a bar, and a dashed line from top to bottom at the average.
void drawBarCell(QPainter& painter, const QRectF& box, const Cell& cell, const QFont& font, const Theme& theme);

} // namespace bd
