#include "ui/style/painting.h"

namespace bd {

qreal drawLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& color,
               Qt::Alignment alignment) {
    const QString shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 1);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(box, int(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip, shown);
    return textWidth(shown, font);
}

qreal textWidth(const QString& text, const QFont& font) {
    return QFontMetricsF(font).horizontalAdvance(text);
}

void drawRounded(QPainter& painter, const QRectF& box, qreal radius, const QBrush& fill, const QPen& pen) {
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, radius, radius);
    painter.setBrush(Qt::NoBrush);
}

} // namespace bd
