#include "ui/charts/log_strips_view.h"

#include "core/analysis/log_strips.h"
#include "core/base/text.h"
#include "core/report/report_content.h"
#include "ui/style/painting.h"

#include <cmath>

namespace bd {
namespace {

Cell stripRole(const LogStrip& strip, const PartitionLogs& logs) {
    if (strip.node == logs.leader)
        return {LogStripsView::tr("leader"), Tone::Info};
    if (strip.leads)
        return {LogStripsView::tr("thinks it leads"), Tone::Bad};
    return strip.inSync ? Cell(LogStripsView::tr("in sync"), Tone::Unknown)
                        : Cell(LogStripsView::tr("out of ISR"), Tone::Warning);
}

Cell stripRemark(const LogStrip& strip) {
    if (!strip.answering)
        return {LogStripsView::tr("no answer"), Tone::Bad};
    if (strip.dropped > 0)
        return {fill(LogStripsView::tr("truncated ≥ %1"), formatCount(strip.dropped)), Tone::Bad};
    if (strip.leads && strip.watermark >= 0 && *strip.end - strip.watermark > 3)
        return {fill(LogStripsView::tr("%1 unconfirmed"), formatCount(*strip.end - strip.watermark)), Tone::Warning};
    return strip.behind > 3 ? Cell(fill(LogStripsView::tr("%1 behind"), formatCount(strip.behind)), Tone::Warning)
                            : Cell();
}

/// Offsets to pixels. It shows the last seconds of the log, and more if a replica lags by more.
struct OffsetScale {
    qreal left = 0;
    qreal width = 1;
    double from = 0;
    double span = 1;

    OffsetScale(const RunModel& run, const PartitionLogs& logs, qreal start, qreal end)
        : left(start), width(end - start) {
        qint64 top = 0;
        qint64 low = std::numeric_limits<qint64>::max();
        for (const LogStrip& strip : logs.strips) {
            top = std::max(top, strip.end.value_or(0));
            low = std::min({low, strip.end.value_or(low), strip.leads && strip.watermark >= 0 ? strip.watermark : low});
        }
        double rate = 0;
        for (const ProducerSpec& producer : run.start.workload.producers)
            rate += double(producer.rate) / std::max(run.start.workload.topic.partitions, 1);
        span = std::max({20.0, 12 * rate, 1.4 * double(top - std::min(low, top))});
        from = std::max(0.0, double(top) - 0.97 * span);
    }
    qreal x(double offset) const { return left + width * std::clamp((offset - from) / span, 0.0, 1.0); }
};

void paintBar(QPainter& painter, const QRectF& track, const OffsetScale& scale, const LogStrip& strip,
              const PartitionLogs& logs, const Theme& theme) {
    drawRounded(painter, track, 3, theme.tint(Tone::Unknown, 0.1));
    if (!strip.end)
        return;
    const QRectF bar(track.topLeft(), QPointF(scale.x(double(*strip.end)), track.bottom()));
    // A deposed leader has a watermark of its own; a silent replica's records cannot be told apart at all.
    const qint64 confirmed =
        strip.leads && strip.watermark >= 0 ? strip.watermark : logs.watermark.value_or(*strip.end);
    const QRectF beyond(QPointF(scale.x(double(std::min(confirmed, *strip.end))), bar.top()), bar.bottomRight());
    painter.fillRect(bar, !strip.answering ? theme.tint(Tone::Unknown, 0.4)
                                           : theme.tint(Tone::Info, strip.node == logs.leader ? 1 : 0.55));
    if (strip.answering && beyond.width() > 1) {
        const Tone tone = strip.leads && strip.node != logs.leader ? Tone::Bad : Tone::Warning;
        painter.fillRect(beyond, theme.tint(tone, 0.25));
        painter.save();
        painter.setClipRect(beyond);
        painter.setPen(QPen(theme.color(tone), bar.height() / 12));
        for (int i = 0; i * bar.height() / 2 < beyond.width() + bar.height(); ++i) {
            const qreal x = beyond.left() + i * bar.height() / 2;
            painter.drawLine(QPointF(x, bar.top()), QPointF(x - bar.height(), bar.bottom()));
        }
        painter.restore();
    }
    // Notches at round offsets slide to the left as the log grows.
    const double power = std::pow(10, std::floor(std::log10(scale.span / 10)));
    const auto step = qint64(scale.span / power > 50 ? 5 * power : scale.span / power > 20 ? 2 * power : power);
    painter.setPen(QPen(theme.card, 1.5));
    for (qint64 offset = (qint64(scale.from) / step + 1) * step; scale.x(double(offset)) < beyond.left();
         offset += step)
        painter.drawLine(QPointF(scale.x(double(offset)), bar.top()), QPointF(scale.x(double(offset)), bar.bottom()));
}

} // namespace

void paintLogStrips(QPainter& painter, const QRectF& box, const RunModel& run, int partition, Duration at, int pixels) {
    const Theme& theme = Theme::current();
    const PartitionLogs logs = logsAt(run, partition, at);
    const QFont strong = uiFont(pixels, QFont::DemiBold);
    const QFont small = uiFont(pixels * 6 / 7, QFont::Medium);
    const QRectF heading(box.topLeft(), QSizeF(box.width(), pixels * 1.5));
    const qreal titled =
        drawLine(painter, heading, fill(LogStripsView::tr("Partition %1"), partition), strong, theme.text);
    if (std::ranges::none_of(logs.strips, [](const LogStrip& strip) { return strip.end.has_value(); })) {
        drawLine(painter, box, LogStripsView::tr("No offsets were recorded"), small, theme.muted, Qt::AlignHCenter);
        return;
    }
    const OffsetScale scale(run, logs, box.left() + pixels * 6.6, box.right() - pixels * 8.2);
    const qreal pitch = std::min((box.height() - heading.height()) / qreal(logs.strips.size()), pixels * 3.0);
    QRectF row(box.left(), heading.bottom(), box.width(), pitch);
    for (const LogStrip& strip : logs.strips) {
        const auto pair = [&](qreal left, qreal right, const QString& first, const Cell& second) {
            if (pitch < pixels * 2.2) { // room for one line: the second only if it warns
                const bool warns = second.tone == Tone::Bad || second.tone == Tone::Warning;
                drawLine(painter, QRectF(left, row.top(), right - left, pitch),
                         warns && left > row.left() ? second.text : first, small,
                         theme.color(warns ? second.tone : Tone::Plain));
                return;
            }
            const QRectF upper(left, row.center().y() - pixels * 1.15, right - left, pixels * 1.2);
            drawLine(painter, upper, first, strong, strip.answering ? theme.text : theme.muted);
            drawLine(painter, upper.translated(0, pixels * 1.1), second.text, small, theme.color(second.tone));
        };
        pair(row.left(), scale.left - 2, capitalized(fill(Text::tr("broker %1"), strip.node)), stripRole(strip, logs));
        pair(scale.left + scale.width + pixels * 0.6, row.right(),
             strip.end ? fill(LogStripsView::tr("end %1"), formatCount(*strip.end)) : "–", stripRemark(strip));
        paintBar(painter, QRectF(scale.left, row.top() + pitch * 0.2, scale.width, pitch * 0.6), scale, strip, logs,
                 theme);
        row.translate(0, pitch);
    }
    if (!logs.watermark)
        return;
    const qreal x = scale.x(double(*logs.watermark));
    painter.setPen(QPen(theme.text, pixels / 7.0));
    painter.drawLine(QPointF(x, heading.bottom()), QPointF(x, row.top()));
    const QString label = fill(LogStripsView::tr("high watermark %1"), formatCount(*logs.watermark));
    const qreal width = textWidth(label, small);
    const qreal left = std::max(std::min(x - width / 2, box.right() - width), box.left() + titled + pixels);
    drawLine(painter, QRectF(left, heading.top(), box.right() - left, heading.height()), label, small, theme.text);
}

QString describeLogs(const RunModel& run, int partition, Duration at) {
    const PartitionLogs logs = logsAt(run, partition, at);
    QStringList parts;
    if (logs.watermark)
        parts << fill(LogStripsView::tr("high watermark %1"), *logs.watermark);
    for (const LogStrip& strip : logs.strips)
        parts << QStringList{fill(Text::tr("broker %1"), strip.node), stripRole(strip, logs).text,
                             strip.end ? fill(LogStripsView::tr("end %1"), *strip.end) : QString(),
                             stripRemark(strip).text}
                     .join(' ')
                     .simplified();
    return parts.join("; ");
}

LogStripsView::LogStripsView() {
    setObjectName("logs");
    setProperty("card", true);
    setAccessibleName(tr("The replicas' logs"));
    setMinimumSize(340, 76);
}

void LogStripsView::showLogs(const RunModel* run, int partition, Duration at) {
    m_run = run;
    m_partition = partition;
    m_at = at;
    setAccessibleDescription(run ? describeLogs(*run, partition, at) : QString());
    update();
}

void LogStripsView::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_run)
        paintLogStrips(painter, QRectF(rect()).adjusted(14, 9, -8, -5), *m_run, m_partition, m_at,
                       height() < 135 ? 12 : 13);
}

} // namespace bd
