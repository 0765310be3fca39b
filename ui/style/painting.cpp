#include "ui/style/painting.h"

namespace bd {

qreal drawLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& color,
               Qt::Alignment alignment) {
    // A control character in a user's text would make an SVG file invalid.
    QString printable = text;
    printable.removeIf([](QChar each) { return each < ' ' && each != '\t'; });
    const QString shown = QFontMetricsF(font).elidedText(printable, Qt::ElideRight, box.width() + 1);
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

QRectF drawBadge(QPainter& painter, const QRectF& row, const Cell& badge, int pixels, const Theme& theme) {
    const QFont font = fittingFont(badge.text, row.width() - pixels, pixels, QFont::DemiBold);
    const QRectF pill(row.topLeft(), QSizeF(std::min(textWidth(badge.text, font) + pixels, row.width()), row.height()));
    drawRounded(painter, pill, pill.height() / 2, theme.color(badge.tone));
    drawLine(painter, pill, badge.text, font, theme.onFill, Qt::AlignHCenter);
    return pill;
}

qreal drawFitted(QPainter& painter, const QRectF& box, const QString& text, int pixels, QFont::Weight weight,
                 const QColor& color, Qt::Alignment alignment) {
    const int flags = int(alignment) | Qt::TextWordWrap;
    const auto measure = [&] { return QFontMetricsF(uiFont(pixels, weight)).boundingRect(box, flags, text).height(); };
    qreal height = measure();
    while (pixels > 12 && height > box.height()) {
        --pixels;
        height = measure();
    }
    painter.setFont(uiFont(pixels, weight));
    painter.setPen(color);
    painter.drawText(box, flags, text);
    return height;
}

QFont fittingFont(const QString& text, qreal width, int pixels, QFont::Weight weight) {
    const QFont font = uiFont(pixels, weight);
    const qreal needed = textWidth(text, font);
    return needed <= width ? font : uiFont(std::max(int(pixels * width / needed), pixels * 2 / 3), weight);
}

void drawBarCell(QPainter& painter, const QRectF& box, const Cell& cell, const QFont& font, const Theme& theme) {
    const qreal label = textWidth("0000 ms", font);
    drawLine(painter, {box.topLeft(), QSizeF(label, box.height())}, cell.text, font, theme.color(cell.tone),
             Qt::AlignRight);
    const QRectF room = box.adjusted(label + 8, 0, 0, 0);
    const qreal thickness = font.pixelSize() * 0.8;
    drawRounded(
        painter, {room.left(), room.center().y() - thickness / 2, room.width() * cell.bar->length, thickness}, 1.5,
        cell.tone == Tone::Unknown ? theme.faint : theme.color(cell.tone == Tone::Plain ? Tone::Info : cell.tone));
    const qreal average = room.left() + room.width() * cell.bar->average;
    painter.setPen(QPen(theme.text, 1, Qt::DashLine));
    painter.drawLine(QPointF(average, box.top()), QPointF(average, box.bottom()));
}

} // namespace bd
