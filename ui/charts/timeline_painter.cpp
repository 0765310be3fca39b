#include "ui/charts/timeline_painter.h"

#include "core/base/text.h"
#include "ui/charts/lane_labels.h"
#include "ui/style/painting.h"

#include <cmath>
#include <ranges>

namespace bd {
namespace {

constexpr qreal gutter = 118;
constexpr qreal bandLabelHeight = 18;
constexpr qreal laneHeight = 21;
constexpr qreal leastLaneHeight = 16;
constexpr qreal lagHeight = 50;
constexpr qreal wallClockHeight = 14;
constexpr qreal axisHeight = 18;
constexpr qreal chartGap = 14;
constexpr qreal leastCharts = 150;

/// The latency axis counts powers of ten of milliseconds.
double decades(Duration latency) {
    return std::log10(std::max(toSeconds(latency) * 1000, 0.1));
}

QColor translucent(QColor color, double alpha) {
    color.setAlphaF(float(alpha));
    return color;
}

/// 1, 2 or 5 times a power of ten.
double roundUp(double value) {
    const double power = std::pow(10, std::floor(std::log10(value)));
    const double digit = value / power;
    return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

} // namespace

QRectF TimelinePainter::Canvas::cut(const QRectF& row, Interval span) const {
    const qreal left = std::max(scale.x(span.from), row.left());
    return {left, row.top(), std::min(scale.x(span.to), row.right()) - left, row.height()};
}

void TimelinePainter::setContent(const RunModel& model, int producer, const QList<int>& partitions) {
    m_model = &model;
    m_producer = producer;
    m_lanes = buildLanes(model, producer, partitions);
    m_bands = buildBands(model);
    m_groups.clear();
    for (int i = 0; i < std::ssize(model.watches) && m_groups.size() < 3; ++i) {
        if (!model.start.workload.watches[i].group.isEmpty())
            m_groups << i;
    }
}

qreal TimelinePainter::heightNeeded() const {
    return bandLabelHeight + leastCharts + 2 * chartGap + qreal(m_lanes.size()) * laneHeight + axisHeight +
           (m_groups.isEmpty() ? 0 : lagHeight + chartGap) + (m_wallClock ? wallClockHeight : 0);
}

qreal TimelinePainter::leastHeight() const {
    return heightNeeded() - qreal(m_lanes.size()) * (laneHeight - leastLaneHeight) - 45;
}

TimeScale TimelinePainter::scale(const QRectF& box, Interval window) const {
    return {window, box.left() + gutter, std::max<qreal>(box.width() - gutter - 2, 1)};
}

const TrafficColumn* TimelinePainter::columnAt(Duration time) const {
    const auto found = std::ranges::find_if(
        m_columns, [&](const TrafficColumn& column) { return column.span.from <= time && time < column.span.to; });
    return found == m_columns.end() ? nullptr : &*found;
}

void TimelinePainter::paint(QPainter& painter, const QRectF& box, Interval window, const Theme& theme) {
    const Canvas canvas{painter, theme, scale(box, window), box.left()};
    const bool produced = size_t(m_producer) < m_model->producers.size();
    m_columns = produced ? reduceTraffic(m_model->producers[m_producer], window, int(canvas.scale.width / 2))
                         : std::vector<TrafficColumn>();

    // The lanes give way first, and then the charts.
    const auto count = qreal(m_lanes.size());
    const qreal pitch =
        std::clamp(std::floor(laneHeight + (box.height() - heightNeeded()) / count), leastLaneHeight, laneHeight);
    const qreal charts = box.height() - heightNeeded() + leastCharts + count * (laneHeight - pitch);
    qreal top = box.top();
    const auto next = [&](qreal height, qreal gap = 0) {
        const QRectF row(canvas.scale.left, top, canvas.scale.width, height);
        top += height + gap;
        return row;
    };
    const QRectF labels = next(bandLabelHeight);
    const QRectF latency = next(std::round(charts * 0.64), chartGap);
    const QRectF errors = next(charts - latency.height(), chartGap);
    const QRectF lag = m_groups.isEmpty() ? errors : next(lagHeight, chartGap);
    const QRectF lanes(canvas.scale.left, top, canvas.scale.width, count * pitch);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintBands(canvas, labels, labels.united(lanes));
    paintLatency(canvas, latency);
    paintErrors(canvas, errors);
    if (!m_groups.isEmpty())
        paintLag(canvas, lag);
    paintNotes(canvas, {lanes.left(), lag.bottom(), lanes.width(), chartGap}, latency.top());
    for (const Lane& lane : m_lanes)
        paintLane(canvas, next(pitch - 3, 3), lane);
    paintUnobserved(canvas, latency.united(lag), lanes);
    paintTimeAxis(canvas, next(axisHeight));
    painter.restore();
}

void TimelinePainter::paintLanesUpTo(QPainter& painter, const QRectF& box, Duration at, const Theme& theme) {
    const Duration length = std::clamp<Duration>(m_model->now, 30s, 2min);
    const Canvas canvas{painter, theme, scale(box, {std::max<Duration>(at - length, 0s), std::max(at, length)}),
                        box.left()};
    m_lanes = chiefLanes(m_lanes, at, size_t((box.height() - bandLabelHeight) / leastLaneHeight));
    std::erase_if(m_bands, [&](const FaultBand& band) { return band.held.from > at; });
    for (FaultBand& band : m_bands)
        band = {{band.held.from, std::min(band.held.to, at)}, std::min(band.healed, at), band.label};

    const QRectF body(canvas.scale.left, box.top(), canvas.scale.width, box.height());
    const QRectF lanes = body.adjusted(0, bandLabelHeight, 0, 0);
    const qreal pitch = lanes.height() / qreal(m_lanes.size());
    paintBands(canvas, QRectF(body.topLeft(), lanes.topRight()), body);
    for (size_t i = 0; i < m_lanes.size(); ++i)
        paintLane(canvas, {lanes.left(), lanes.top() + qreal(i) * pitch, lanes.width(), pitch - 2}, m_lanes[i]);
    const qreal now = canvas.scale.x(at);
    painter.save();
    painter.setClipRect(QRectF(body.topLeft(), QPointF(now, body.bottom())));
    paintUnobserved(canvas, lanes, lanes);
    painter.restore();
    painter.fillRect(QRectF(now - 1, lanes.top() - 2, 2, lanes.height() + 2), theme.text);
}

void TimelinePainter::paintBands(const Canvas& canvas, const QRectF& labels, const QRectF& body) const {
    QPainter& painter = canvas.painter;
    const Theme& theme = canvas.theme;
    for (size_t i = 0; i < m_bands.size(); ++i) {
        const FaultBand& band = m_bands[i];
        const QRectF held = canvas.cut(body, band.held);
        const QRectF undoing = canvas.cut(body, {band.held.to, band.healed});
        const qreal limit =
            i + 1 < m_bands.size() ? std::min(canvas.scale.x(m_bands[i + 1].held.from), body.right()) : body.right();
        qreal written = body.left();
        if (held.width() >= 0) {
            painter.fillRect(held, translucent(theme.bad, 0.09));
            if (band.held.from >= canvas.scale.window.from) {
                painter.setPen(QPen(theme.bad, 1.5));
                painter.drawLine(held.topLeft(), held.bottomLeft());
            }
            const QRectF room(held.left() + 6, labels.top(), limit - held.left() - 10, labels.height());
            written =
                room.left() +
                (room.width() > 20 ? drawLine(painter, room, band.label, uiFont(11, QFont::DemiBold), theme.bad) : 0);
        }
        if (undoing.width() > 0) {
            painter.fillRect(undoing, translucent(theme.bad, 0.04));
            const QString label = Text::tr("healing");
            if (undoing.left() > written &&
                std::min(undoing.right(), limit) - undoing.left() > textWidth(label, uiFont(11)) + 10)
                drawLine(painter, QRectF(undoing.left() + 5, labels.top(), undoing.width(), labels.height()), label,
                         uiFont(11), theme.muted);
        }
    }
}

void TimelinePainter::paintLatency(const Canvas& canvas, const QRectF& area) {
    double low = 0;
    double high = 2;
    QList<PlotSeries> series;
    qsizetype run = -1; // where the lines of the current unbroken stretch are
    Duration last{};
    // At a low rate most columns are empty by design; only a longer silence breaks the line.
    const int rate = m_model->start.workload.producers.value(m_producer).rate;
    for (const TrafficColumn& column : m_columns) {
        if (column.acknowledged == 0)
            continue;
        if (run < 0 || column.span.from - last > 200ms + fromSeconds(2.0 / std::max(rate, 1))) {
            run = series.size();
            series << PlotSeries{{}, canvas.theme.tint(Tone::Warning, 0.7), 1}
                   << PlotSeries{{}, canvas.theme.info, 1.8};
        }
        last = column.span.to;
        const double x = toSeconds(column.span.from + column.span.length() / 2);
        series[run].points << QPointF(x, decades(column.max));
        series[run + 1].points << QPointF(x, decades(column.median));
        low = std::min(low, std::floor(decades(column.median)));
        high = std::max(high, decades(column.max));
    }
    high = std::ceil(high - 0.25) + 0.3; // a line just over a decade needs no new one
    const int every = area.height() / (high - low) < 15 ? 2 : 1;
    for (int decade = int(low); decade <= high; decade += every)
        paintGridLine(canvas, area, area.bottom() - area.height() * (decade - low) / (high - low),
                      formatDuration(fromSeconds(std::pow(10, decade - 3))));
    const Interval window = canvas.scale.window;
    m_latency.paint(canvas.painter, area, {toSeconds(window.from), low, toSeconds(window.length()), high - low},
                    series);
    paintCaption(canvas, area, Text::tr("Latency"),
                 {{Text::tr("max"), canvas.theme.tint(Tone::Warning, 0.7)}, {Text::tr("median"), canvas.theme.info}});
    if (m_model->start.workload.producers.value(m_producer).acks == "0")
        drawLine(canvas.painter, area, Text::tr("With acks=0 there is no acknowledgement to time."), uiFont(11),
                 canvas.theme.muted, Qt::AlignHCenter);
}

void TimelinePainter::paintErrors(const Canvas& canvas, const QRectF& area) {
    PlotSeries all{.color = canvas.theme.tint(Tone::Unknown, 0.65), .filled = true};
    PlotSeries rejected{.color = canvas.theme.bad, .filled = true};
    double peak = 0;
    for (const TrafficColumn& column : m_columns) {
        const double total = column.rejectedPerSecond + column.unknownPerSecond;
        peak = std::max(peak, total);
        for (const Duration edge : {column.span.from, column.span.to}) {
            all.points << QPointF(toSeconds(edge), total);
            rejected.points << QPointF(toSeconds(edge), column.rejectedPerSecond);
        }
    }
    paintGridLine(canvas, area, area.bottom(), "0");
    if (peak == 0) {
        paintCaption(canvas, area, Text::tr("Errors/s"), {});
        drawLine(canvas.painter, area.adjusted(6, 0, 0, 0), Text::tr("No errors"), uiFont(11), canvas.theme.muted);
        return;
    }
    const double top = roundUp(std::max(peak, 1.0));
    paintGridLine(canvas, area, area.top(), formatCount(qint64(top)));
    const Interval window = canvas.scale.window;
    m_errors.paint(canvas.painter, area, {toSeconds(window.from), 0, toSeconds(window.length()), top}, {all, rejected});
    paintCaption(canvas, area, Text::tr("Errors/s"),
                 {{Text::tr("rejected"), rejected.color}, {Text::tr("unknown"), all.color}});
    QStringList names;
    for (const auto& [name, count] : m_model->producers[m_producer].errors)
        names << name + " × " + formatCount(count);
    drawLine(canvas.painter, QRectF(area.left() + 6, area.top() - 13, area.width() - 10, 13), names.join("   "),
             uiFont(10), canvas.theme.muted, Qt::AlignRight);
}

void TimelinePainter::paintLane(const Canvas& canvas, const QRectF& row, const Lane& lane) const {
    const Theme& theme = canvas.theme;
    drawLine(canvas.painter, QRectF(canvas.labelLeft, row.top(), gutter - 8, row.height()), lane.name, uiFont(12),
             theme.text);
    for (const Segment& segment : lane.segments) {
        if (!segment.span.overlaps(canvas.scale.window))
            continue;
        QRectF box = canvas.cut(row, segment.span);
        box.setWidth(std::max(box.width() - 1, segment.strong ? 2.5 : 0.5));
        drawRounded(canvas.painter, box, 3,
                    segment.strong ? theme.color(segment.tone)
                                   : theme.tint(segment.tone, segment.tone == Tone::Warning ? 0.26 : 0.18));
    }
    const auto fontOf = [](bool gap) { return uiFont(11, gap ? QFont::DemiBold : QFont::Normal); };
    for (const LaneLabel& label : placeLabels(
             lane, canvas.scale, [&](const QString& text, bool gap) { return textWidth(text, fontOf(gap)); },
             lane.fromBrokers ? m_model->unobserved() : std::vector<Interval>())) {
        const Segment& segment = lane.segments[label.segment];
        const QRectF box(label.left, row.top(), label.width, row.height());
        if (label.place == LaneLabel::Place::Over)
            drawRounded(canvas.painter, box, 3, theme.card);
        drawLine(canvas.painter, box, label.text, fontOf(segment.strong),
                 label.place != LaneLabel::Place::Inside ? theme.color(segment.tone)
                 : segment.strong                        ? theme.onFill
                                                         : theme.text,
                 Qt::AlignHCenter);
    }
}

void TimelinePainter::paintLag(const Canvas& canvas, const QRectF& area) {
    const Interval window = canvas.scale.window;
    const std::array colors{canvas.theme.info, canvas.theme.controller, canvas.theme.good};
    QList<PlotSeries> series;
    QList<std::pair<QString, QColor>> legend;
    double peak = 1;
    for (const int watch : std::as_const(m_groups)) {
        const QColor color = colors.at(legend.size());
        legend.append({m_model->start.workload.watches[watch].name, color});
        const std::vector<TimedWatch>& looks = m_model->watches[watch];
        const auto first = std::ranges::upper_bound(looks, window.from, {}, &TimedWatch::at);
        bool broken = true;
        for (auto look = first == looks.begin() ? first : first - 1; look != looks.end() && look->at <= window.to;
             ++look) {
            // Where the group gave no answer, its lag is not known, and the line breaks.
            if (std::exchange(broken, !look->seen.answered) && look->seen.answered)
                series << PlotSeries{{}, color, 1.4};
            if (broken)
                continue;
            const Duration until =
                look + 1 == looks.end() ? m_model->sendingStopped.value_or(m_model->now) : (look + 1)->at;
            QList<QPointF>& points = series.last().points;
            const QPointF point(toSeconds(std::max(look->at, window.from)), double(look->seen.lag));
            peak = std::max(peak, point.y());
            // Of the looks within one pixel, the highest is kept.
            if (points.size() > 2 &&
                canvas.scale.x(until) - canvas.scale.x(fromSeconds(points[points.size() - 2].x())) < 1)
                points.last() = {toSeconds(until), std::max(points.last().y(), point.y())};
            else
                points << point << QPointF(toSeconds(std::min(until, window.to)), point.y());
        }
    }
    const double top = roundUp(peak);
    paintGridLine(canvas, area, area.bottom(), "0");
    paintGridLine(canvas, area, area.top(), formatCount(qint64(top)));
    m_lag.paint(canvas.painter, area, {toSeconds(window.from), 0, toSeconds(window.length()), top}, series);
    paintCaption(canvas, area, Text::tr("Lag"), legend);
}

void TimelinePainter::paintNotes(const Canvas& canvas, const QRectF& row, qreal top) const {
    qreal limit = row.right();
    for (const Event& event : m_model->events | std::views::reverse) {
        const auto* noted = std::get_if<Noted>(&event.body);
        if (!noted || event.at < canvas.scale.window.from || event.at > canvas.scale.window.to)
            continue;
        const qreal x = canvas.scale.x(event.at);
        canvas.painter.setPen(QPen(canvas.theme.controller, 1, Qt::DotLine));
        canvas.painter.drawLine(QPointF(x, top), QPointF(x, row.center().y()));
        drawRounded(canvas.painter, {x - 3.5, row.center().y() - 3.5, 7, 7}, 3.5, canvas.theme.controller);
        if (const QRectF room(x + 7, row.top(), std::exchange(limit, x - 6) - x - 7, row.height()); room.width() > 24)
            drawLine(canvas.painter, room, noted->text.simplified(), uiFont(10, QFont::Medium),
                     canvas.theme.controller);
    }
}

void TimelinePainter::paintUnobserved(const Canvas& canvas, const QRectF& charts, const QRectF& lanes) const {
    QPainter& painter = canvas.painter;
    const auto hatch = [&](const QRectF& box, bool label) {
        if (box.width() <= 0)
            return;
        painter.save();
        painter.setClipRect(box, Qt::IntersectClip);
        painter.fillRect(box, translucent(canvas.theme.card, 0.88));
        painter.setPen(QPen(canvas.theme.outline, 1));
        for (int step = 0; step * 9 < box.width() + box.height(); ++step)
            painter.drawLine(box.topLeft() + QPointF(step * 9, 0),
                             box.bottomLeft() + QPointF(step * 9 - box.height(), 0));
        if (label && box.width() > 50)
            drawLine(painter, box, Text::tr("not observed"), uiFont(11, QFont::DemiBold), canvas.theme.muted,
                     Qt::AlignHCenter);
        painter.restore();
    };
    const qreal pitch = lanes.height() / qreal(m_lanes.size());
    for (const Interval& span : m_model->unobserved()) {
        // With no broker answering, the probes still measure; with the console frozen, nothing does.
        const bool frozen = std::ranges::count(m_model->consoleStalls, span) > 0;
        if (frozen)
            hatch(canvas.cut(charts.united(lanes), span), true);
        for (size_t i = 0; !frozen && i < m_lanes.size(); ++i) {
            if (m_lanes[i].fromBrokers)
                hatch(canvas.cut(QRectF(lanes.left(), lanes.top() + qreal(i) * pitch, lanes.width(), pitch - 3), span),
                      true);
        }
    }
}

void TimelinePainter::paintTimeAxis(const Canvas& canvas, const QRectF& row) const {
    const std::vector<Duration> ticks = canvas.scale.ticks(64);
    const int decimals = ticks.size() > 1 && ticks[1] - ticks[0] < 1s ? 1 : 0;
    for (const Duration tick : ticks) {
        const qreal x = canvas.scale.x(tick);
        canvas.painter.setPen(QPen(canvas.theme.outline, 1));
        canvas.painter.drawLine(QPointF(x, row.top() - 2), QPointF(x, row.top() + 2));
        const auto write = [&](const QString& label, qreal top, int size) {
            const qreal width = textWidth(label, uiFont(size));
            drawLine(canvas.painter, QRectF(std::min(x - width / 2, row.right() - width), top, width, row.height() - 3),
                     label, uiFont(size), canvas.theme.muted);
        };
        write(formatClock(tick, decimals), row.top() + 3, 11);
        if (m_wallClock)
            write(formatWallClock(*m_model, tick, decimals), row.bottom() - 1, 9);
    }
    if (m_wallClock)
        drawLine(canvas.painter, QRectF(canvas.labelLeft, row.bottom() - 1, gutter - 30, row.height() - 3),
                 zoneName(*m_model), uiFont(9), canvas.theme.muted);
}

void TimelinePainter::paintGridLine(const Canvas& canvas, const QRectF& area, qreal y, const QString& label) {
    y = std::floor(y) + 0.5;
    canvas.painter.setPen(QPen(canvas.theme.border, 1));
    canvas.painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
    drawLine(canvas.painter, QRectF(area.left() - 56, y - 7, 50, 14), label, uiFont(10), canvas.theme.muted,
             Qt::AlignRight);
}

void TimelinePainter::paintCaption(const Canvas& canvas, const QRectF& area, const QString& title,
                                   const QList<std::pair<QString, QColor>>& legend) {
    QRectF line(canvas.labelLeft, area.center().y() - 7.5 * qreal(legend.size() + 1), 70, 15);
    drawLine(canvas.painter, line, title, uiFont(12, QFont::DemiBold), canvas.theme.text);
    for (const auto& [name, color] : legend) {
        line.translate(0, 15);
        drawRounded(canvas.painter, QRectF(line.left(), line.center().y() - 1.5, 9, 3), 1.5, color);
        drawLine(canvas.painter, line.adjusted(13, 0, 0, 0), name, uiFont(11), canvas.theme.muted);
    }
}

} // namespace bd
