#include "ui/charts/overlay_painter.h"

#include "core/analysis/traffic_series.h"
#include "core/base/text.h"
#include "core/report/comparison.h"
#include "ui/charts/plot.h"
#include "ui/charts/time_scale.h"
#include "ui/style/painting.h"

#include <cmath>

namespace bd {
namespace {

struct Overlaid {
    QList<PlotSeries> latency;    ///< In powers of ten of milliseconds.
    QList<PlotSeries> throughput; ///< As a share of the probe's rate.
    Interval span;
    double slowest = 2;
};

void addRun(Overlaid& all, const RunModel& run, const PlotSeries& look, qreal width) {
    const Duration zero = alignmentOf(run);
    all.span = {std::min(all.span.from, std::max<Duration>(-zero, -10s)), std::max(all.span.to, run.now - zero)};
    const auto& specs = run.start.workload.producers;
    const qsizetype index =
        std::ranges::find_if(specs, [](const ProducerSpec& spec) { return spec.acks != "0"; }) - specs.begin();
    if (index == specs.size())
        return;
    const ProbeTraffic& probe = run.producers[index];
    Duration last = -1h;
    for (const TrafficColumn& column : reduceTraffic(probe, {0s, run.now}, int(width / 2))) {
        if (column.acknowledged == 0)
            continue;
        if (column.span.from - std::exchange(last, column.span.to) > 200ms + fromSeconds(2.0 / specs[index].rate))
            all.latency << look;
        const double height = std::log10(std::max(toSeconds(column.max) * 1000, 1.0));
        all.latency.last().points << QPointF(toSeconds(column.span.from - zero), height);
        all.slowest = std::max(all.slowest, height);
    }
    all.throughput << look;
    const qint64 slotsEach = std::max<qint64>(5, std::ssize(probe.timeline) / qint64(width / 3));
    for (qint64 first = 0;
         first + slotsEach <= std::min<qint64>(std::ssize(probe.timeline), run.endOf(probe) / slotWidth);
         first += slotsEach) {
        double done = 0;
        for (qint64 i = first; i < first + slotsEach; ++i)
            done += probe.timeline[i].done;
        const double share = std::min(done / toSeconds(slotsEach * slotWidth) / specs[index].rate, 2.0);
        for (const qint64 edge : {first, first + slotsEach})
            all.throughput.last().points << QPointF(toSeconds(edge * slotWidth - zero), share);
    }
}

} // namespace

void paintOverlay(QPainter& painter, const QRectF& box, const RunModel& a, const RunModel& b, const Theme& theme) {
    const std::array looks{PlotSeries{.color = theme.info, .width = 1.8},
                           PlotSeries{.color = theme.warning, .width = 1.8, .dashed = true}};
    Overlaid all{.span = {0s, 1s}};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF legend(box.left(), box.top(), box.width(), 17);
    for (const auto& [run, look] : {std::pair(&a, looks[0]), {&b, looks[1]}}) {
        addRun(all, *run, look, box.width());
        painter.setPen(QPen(look.color, 2, look.dashed ? Qt::DashLine : Qt::SolidLine));
        painter.drawLine(QPointF(legend.left(), legend.center().y()), QPointF(legend.left() + 30, legend.center().y()));
        drawLine(painter, legend.adjusted(38, 0, 0, 0),
                 fill("%1  %2 · %3", look.dashed ? "B" : "A", run->start.title.simplified(), runByline(*run)),
                 uiFont(11), theme.text);
        legend.translate(0, 17);
    }

    const QRectF charts = box.adjusted(56, 62, -4, -20);
    const TimeScale scale{all.span, charts.left(), charts.width()};
    const auto chart = [&](const QRectF& area, const QString& title, double top, const QList<PlotSeries>& series,
                           const std::function<QString(int)>& label) {
        drawLine(painter, QRectF(box.left(), area.top() - 22, box.width(), 16), title, uiFont(12, QFont::DemiBold),
                 theme.text);
        for (int level = 0; level <= top; ++level) {
            const qreal y = area.bottom() - area.height() * level / top;
            painter.setPen(QPen(theme.border, 1));
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
            drawLine(painter, QRectF(box.left(), y - 7, 50, 14), label(level), uiFont(10), theme.muted, Qt::AlignRight);
        }
        painter.setPen(QPen(theme.bad, 1.5));
        painter.drawLine(QPointF(scale.x(0s), area.top()), QPointF(scale.x(0s), area.bottom()));
        Plot().paint(painter, area, {toSeconds(all.span.from), 0, toSeconds(all.span.length()), top}, series);
    };
    const QRectF upper(charts.topLeft(), QSizeF(charts.width(), (charts.height() - 34) * 0.6));
    chart(upper, Text::tr("Longest latency"), std::ceil(all.slowest - 0.25) + 0.3, all.latency,
          [](int decade) { return formatDuration(fromSeconds(std::pow(10, decade - 3))); });
    chart(QRectF(upper.bottomLeft() + QPointF(0, 34), charts.bottomRight()),
          Text::tr("Acknowledgements, as a share of the rate"), 2.05, all.throughput,
          [](int level) { return fill(level == 2 ? "≥ %1%" : "%1%", level * 100); });

    const std::vector<Duration> after = TimeScale{{0s, all.span.length()}, 0, charts.width()}.ticks(64);
    for (const Duration tick : after) {
        for (const Duration time : tick == 0s ? QList{tick} : QList{tick, -tick}) {
            if (time >= all.span.from && scale.x(time) < charts.right() - 16)
                drawLine(painter, QRectF(scale.x(time) - 40, charts.bottom() + 4, 80, 14),
                         time == 0s
                             ? (a.faults.empty() || b.faults.empty() ? Text::tr("fault, or start") : Text::tr("fault"))
                             : (time > 0s ? "+" : "−") + formatDuration(tick),
                         uiFont(11), time == 0s ? theme.bad : theme.muted, Qt::AlignHCenter);
        }
    }
    painter.restore();
}

} // namespace bd
