#include "ui/charts/strip_painter.h"

#include "ui/style/painting.h"

namespace bd {
namespace {

void hatchRecords(QPainter& painter, const QRectF& box, const QColor& color) {
    painter.save();
    painter.setClipRect(box, Qt::IntersectClip);
    painter.setPen(QPen(color, box.height() / 12));
    for (int i = 0; i * box.height() / 2 < box.width() + box.height(); ++i) {
        const qreal x = box.left() + i * box.height() / 2;
        painter.drawLine(QPointF(x, box.top()), QPointF(x - box.height(), box.bottom()));
    }
    painter.restore();
}

/// On the span if it fits there, and otherwise beside it.
void labelRecords(QPainter& painter, const QRectF& box, const QRectF& track, const Cell& label, int pixels,
                  const Theme& theme) {
    const QFont font = fittingFont(label.text, track.width() - 10, pixels, QFont::Bold);
    QRectF plate(0, 0, std::min(textWidth(label.text, font) + 10, track.width()),
                 std::min<qreal>(box.height(), pixels + 4));
    plate.moveCenter(box.center());
    if (plate.width() > box.width())
        box.left() - plate.width() - 2 >= track.left()
            ? plate.moveRight(box.left() - 2)
            : plate.moveLeft(std::min(box.right() + 2, track.right() - plate.width()));
    drawRounded(painter, plate, 4, theme.card);
    drawLine(painter, plate, label.text, font, theme.color(label.tone), Qt::AlignHCenter);
}

} // namespace

void paintStrip(QPainter& painter, const QRectF& track, const QRectF& above, const LogsPicture& logs,
                const LogsPicture::Strip& strip, int pixels, const Theme& theme) {
    using Records = LogsPicture::Records;
    const auto x = [&](double at) { return track.left() + track.width() * at; };
    const auto boxOf = [&](const LogsPicture::Span& span) {
        const QRectF& row = span.kind == Records::Cut ? above : track;
        return QRectF(QPointF(x(span.from), row.top()), QPointF(x(span.to), row.bottom()));
    };
    const auto toneOf = [](const LogsPicture::Span& span) {
        return span.kind == Records::Doomed || span.kind == Records::Cut ? Tone::Bad : Tone::Warning;
    };
    drawRounded(painter, track, 3, theme.tint(Tone::Unknown, 0.1));
    for (const LogsPicture::Span& span : strip.spans) {
        const QRectF box = boxOf(span);
        if (span.kind == Records::Stored) {
            painter.fillRect(box, strip.answering ? theme.tint(Tone::Info, strip.leader ? 1 : 0.55)
                                                  : theme.tint(Tone::Unknown, 0.4));
            for (const double notch : logs.notches) {
                if (notch > 0 && notch < span.to)
                    painter.fillRect(QRectF(x(notch) - 0.75, box.top(), 1.5, box.height()), theme.card);
            }
        } else if (span.kind == Records::Doomed || span.kind == Records::OnlyCopy) {
            painter.fillRect(box, theme.color(toneOf(span)));
        } else if (box.width() > 1) {
            painter.fillRect(box, theme.tint(toneOf(span), 0.25));
            hatchRecords(painter, box, theme.color(toneOf(span)));
        }
    }
    if (logs.watermark && strip.follows)
        painter.fillRect(
            QRectF(x(logs.watermark->at) - pixels / 10.0, track.top() - 3, pixels / 5.0, track.height() + 6),
            theme.text);
    for (const LogsPicture::Span& span : strip.spans) {
        if (!span.label.isEmpty())
            labelRecords(painter, boxOf(span), track, {span.label, toneOf(span)}, pixels, theme);
    }
}

void paintOffsets(QPainter& painter, const QRectF& row, const LogsPicture& logs, int pixels, const Theme& theme) {
    const QFont font = uiFont(pixels);
    qreal taken = row.left() - row.width();
    for (const auto& [at, label] : logs.offsets) {
        const qreal x = row.left() + row.width() * at;
        const qreal width = textWidth(label, font);
        if (x - width / 2 < taken + 6)
            continue;
        painter.fillRect(QRectF(x - 0.5, row.top() - 3, 1, 4), theme.muted);
        drawLine(painter, QRectF(x - width / 2, row.top(), width, row.height()), label, font, theme.muted);
        taken = x + width / 2;
    }
}

QRectF paintWatermark(QPainter& painter, const QRectF& tracks, const QRectF& heading, const LogsPicture::Mark& mark,
                      int pixels, const Theme& theme) {
    const qreal x = tracks.left() + tracks.width() * mark.at;
    painter.setPen(QPen(theme.muted, 1, Qt::DashLine));
    painter.drawLine(QPointF(x, heading.bottom()), QPointF(x, tracks.bottom()));
    const QFont font = fittingFont(mark.label, heading.width(), pixels, QFont::DemiBold);
    const qreal width = std::min(textWidth(mark.label, font), heading.width());
    const QRectF label(std::max(std::min(x - width / 2, heading.right() - width), heading.left()), heading.top(), width,
                       heading.height());
    drawLine(painter, label, mark.label, font, theme.text);
    return label;
}

} // namespace bd
