#include "ui/lesson/slide_parts.h"

#include "ui/style/painting.h"

namespace bd {

QRectF takeBand(QRectF& area, qreal height) {
    const QRectF band(area.left(), height > 0 ? area.top() : area.bottom() + height, area.width(), std::abs(height));
    area = height > 0 ? area.adjusted(0, height + slideGap, 0, 0) : area.adjusted(0, 0, 0, height - slideGap);
    return band;
}

QRectF drawPanel(QPainter& painter, const QRectF& box) {
    drawRounded(painter, box, 12, Theme::current().card, QPen(Theme::current().border, 1));
    return box.adjusted(20, 10, -20, -10);
}

void paintAlarm(QPainter& painter, const QRectF& band, const LossAlarm& alarm) {
    const Theme& theme = Theme::current();
    drawRounded(painter, band, 12, theme.color(alarm.tone));
    QRectF inside = band.adjusted(22, 6, -16, -6);
    inside.setLeft(inside.left() + 20 + drawLine(painter, inside, alarm.number, uiFont(68, QFont::Bold), theme.onFill));
    const QRectF upper = takeBand(inside, inside.height() * 0.56);
    inside.adjust(0, -slideGap, 0, 0);
    drawLine(painter, upper, alarm.headline, fittingFont(alarm.headline, upper.width(), 30, QFont::Bold), theme.onFill);
    drawLine(painter, inside, alarm.detail, fittingFont(alarm.detail, inside.width(), 21, QFont::Medium), theme.onFill);
}

void paintSlideTable(QPainter& painter, QRectF box, const Table& table) {
    const Theme& theme = Theme::current();
    QList<QList<Cell>> rows = table.rows;
    rows.prepend({});
    for (const QString& title : table.header)
        rows.first() << Cell(title, Tone::Unknown);
    QList<qreal> widths;
    int pixels = std::clamp(int(box.height() / qreal(rows.size()) / 1.45), 12, 23) + 1;
    do {
        --pixels;
        widths.fill(0, table.header.size());
        for (const QList<Cell>& row : std::as_const(rows)) {
            for (qsizetype i = 0; i < row.size(); ++i)
                widths[i] =
                    std::clamp(row[i].bar ? box.width() * 0.4
                                          : textWidth(row[i].text, uiFont(pixels, QFont::DemiBold)) + pixels * 1.5,
                               widths[i], std::max(widths[i], box.width() / 2));
        }
    } while (pixels > 12 && std::accumulate(widths.begin(), widths.end(), 0.0) > box.width());
    const qreal stretch = std::min(box.width() / std::accumulate(widths.begin(), widths.end(), 1.0), 1.25);
    QRectF cell(box.topLeft(), QSizeF(0, pixels * 1.45));
    for (const QList<Cell>& row : rows.mid(0, qsizetype(box.height() / cell.height()))) {
        cell.moveLeft(box.left());
        for (qsizetype i = 0; i < row.size(); ++i) {
            cell.setWidth(widths[i] * stretch - 8);
            const bool plain = row[i].tone == Tone::Plain || row[i].tone == Tone::Unknown;
            if (row[i].bar)
                drawBarCell(painter, cell, row[i], uiFont(pixels), theme);
            else
                drawLine(painter, cell, row[i].text, uiFont(pixels, plain ? QFont::Normal : QFont::DemiBold),
                         theme.color(row[i].tone));
            cell.translate(widths[i] * stretch, 0);
        }
        cell.translate(0, cell.height());
    }
}

} // namespace bd
