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

/// A filled label at the left of `row`. Returns its box.
QRectF drawBadge(QPainter& painter, const QRectF& row, const Cell& badge, int pixels, const Theme& theme);
/// Wraps text into the box, in smaller type if it must, and returns the height that it took.
qreal drawFitted(QPainter& painter, const QRectF& box, const QString& text, int pixels, QFont::Weight weight,
                 const QColor& color, Qt::Alignment alignment = Qt::AlignTop);
/// The largest type up to `pixels` in which the line fits, but no smaller than two thirds of that.
QFont fittingFont(const QString& text, qreal width, int pixels, QFont::Weight weight);

/// A cell of a bar chart: its text, a bar, and a dashed line from top to bottom at the average.
void drawBarCell(QPainter& painter, const QRectF& box, const Cell& cell, const QFont& font, const Theme& theme);

} // namespace bd
