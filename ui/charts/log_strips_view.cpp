#include "ui/charts/log_strips_view.h"

#include "core/base/text.h"
#include "ui/charts/strip_painter.h"
#include "ui/style/painting.h"

namespace bd {

LogStripsView::LogStripsView() {
    setObjectName("logs");
    setProperty("card", true);
    setAccessibleName(tr("The replicas' logs"));
    setMinimumSize(340, 92);
}

void LogStripsView::showLogs(const LogsPicture& logs) {
    if (std::exchange(m_logs, logs) == logs)
        return;
    setAccessibleDescription(describeLogs(logs));
    update();
}

void LogStripsView::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme& theme = Theme::current();
    const QRectF box = QRectF(rect()).adjusted(14, 6, -8, -4);
    const QFont font = uiFont(11, QFont::Medium);
    QRectF heading(box.topLeft(), QSizeF(box.width(), 18));
    heading.setLeft(heading.left() + drawLine(painter, heading, m_logs.title, uiFont(12, QFont::DemiBold), theme.text) +
                    12);
    const QRectF tracks = box.adjusted(128, heading.height(), -72, -14);
    const qreal pitch = std::min(tracks.height() / qreal(std::max<qsizetype>(m_logs.strips.size(), 1)), 40.0);
    QRectF row(box.left(), tracks.top(), box.width(), pitch);
    if (m_logs.watermark)
        paintWatermark(painter, QRectF(tracks.topLeft(), QSizeF(tracks.width(), pitch * qreal(m_logs.strips.size()))),
                       heading, *m_logs.watermark, 11, theme);
    for (const LogsPicture::Strip& strip : std::as_const(m_logs.strips)) {
        const Cell role = strip.leader ? strip.role : strip.state;
        const qreal named = drawLine(painter, row, capitalized(fill(Text::tr("broker %1"), strip.node)), font,
                                     strip.answering ? theme.text : theme.muted) +
                            6;
        const qreal room = tracks.left() - row.left() - named - 3;
        drawLine(painter, QRectF(row.left() + named, row.top(), room, pitch), role.text,
                 fittingFont(role.text, room, 11, QFont::Medium), theme.color(role.tone));
        const Cell note = strip.remark.text.isEmpty() ? Cell(strip.end) : strip.remark;
        drawLine(painter, QRectF(tracks.right() + 6, row.top(), 70, pitch), note.text,
                 fittingFont(note.text, 70, 11, QFont::Medium), theme.color(note.tone));
        const QRectF track(tracks.left(), row.top() + pitch * 0.14, tracks.width(), pitch * 0.72);
        paintStrip(painter, track, track, m_logs, strip, 10, theme);
        row.translate(0, pitch);
    }
    const QRectF foot(tracks.left(), row.top() + 1, tracks.width(), 14);
    paintOffsets(painter, foot, m_logs, 10, theme);
    drawLine(painter, QRectF(box.left(), foot.top(), m_logs.offsets.isEmpty() ? box.width() : 116, foot.height()),
             m_logs.scale, fittingFont(m_logs.scale, 116, 10, QFont::Normal), theme.muted);
}

} // namespace bd
