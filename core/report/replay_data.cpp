#include "core/report/replay_data.h"

#include "core/analysis/traffic_series.h"
#include "core/base/text.h"
#include "core/report/figure_words.h"
#include "core/report/html_text.h"
#include "core/report/lanes.h"
#include "core/report/moment.h"

#include <QJsonArray>

#include <cmath>
#include <set>

namespace bd {
namespace {

/// A longer run gets its moments further apart, so that no page is much larger than that of ten minutes.
constexpr int mostMoments = 2400;

qint64 pageTime(Duration time) {
    return std::chrono::floor<std::chrono::milliseconds>(time).count();
}

double pageShare(double value) {
    return std::round(value * 1000) / 1000;
}

template <class Items, class Convert>
QJsonArray pageList(const Items& items, Convert convert) {
    QJsonArray array;
    for (const auto& item : items)
        array << convert(item);
    return array;
}

QJsonObject pageCell(const Cell& cell) {
    return {{"text", cell.text}, {"tone", toneClass(cell.tone)}};
}

QJsonObject pageBox(const Scene::Box& box) {
    return {{"node", box.node},
            {"title", box.title},
            {"lines", pageList(box.lines, pageCell)},
            {"badges", pageList(box.badges, pageCell)},
            {"underFault", box.underFault}};
}

QJsonObject pageMark(const LogsPicture::Mark& mark) {
    return {{"at", pageShare(mark.at)}, {"label", mark.label}};
}

QJsonObject pageStrip(const LogsPicture::Strip& strip) {
    const auto span = [](const LogsPicture::Span& each) {
        return QJsonObject{{"kind", QStringList{"stored", "unconfirmed", "only-copy", "doomed", "cut"}[int(each.kind)]},
                           {"from", pageShare(each.from)},
                           {"to", pageShare(each.to)},
                           {"label", each.label}};
    };
    return {{"node", strip.node},
            {"leader", strip.leader},
            {"inSync", strip.inSync},
            {"answering", strip.answering},
            {"follows", strip.follows},
            {"role", pageCell(strip.role)},
            {"state", pageCell(strip.state)},
            {"remark", pageCell(strip.remark)},
            {"end", strip.end},
            {"spans", pageList(strip.spans, span)}};
}

QJsonObject pageLogs(const LogsPicture& logs) {
    return {{"title", logs.title},
            {"strips", pageList(logs.strips, pageStrip)},
            {"watermark", logs.watermark ? QJsonValue(pageMark(*logs.watermark)) : QJsonValue()},
            {"offsets", pageList(logs.offsets, pageMark)},
            {"notches", pageList(logs.notches, pageShare)},
            {"scale", logs.scale}};
}

QJsonObject pageFlow(const Scene::Flow& flow) {
    return {{"kind", QStringList{"write", "copy", "read", "heartbeat"}[int(flow.kind)]},
            {"state", QStringList{"moving", "still", "impaired", "broken"}[int(flow.state)]},
            {"kindName", flowName(flow.kind)},
            {"stateName", flowName(flow.state)},
            {"broker", flow.broker},
            {"follower", flow.follower},
            {"log", flow.log}};
}

QJsonObject pageMoment(const RunModel& run, Duration at) {
    const auto [headline, alarm, guidance, scene] = momentAt(run, at);
    return {{"at", pageTime(at)},
            {"clock", formatClock(at, 1)},
            {"headline", pageCell(headline)},
            {"alarm", !alarm ? QJsonValue()
                             : QJsonObject{{"number", alarm->number},
                                           {"headline", alarm->headline},
                                           {"detail", alarm->detail},
                                           {"tone", toneClass(alarm->tone)}}},
            {"guide",
             QJsonObject{
                 {"step", guidance.step}, {"label", guidance.label}, {"text", guidance.text}, {"why", guidance.why}}},
            {"producers", pageList(scene.producers, pageBox)},
            {"brokers", pageList(scene.brokers, pageBox)},
            {"consumers", pageList(scene.consumers, pageBox)},
            {"controller", scene.controller ? QJsonValue(pageBox(*scene.controller)) : QJsonValue()},
            {"logs", pageList(scene.logs, pageLogs)},
            {"flows", pageList(scene.flows, pageFlow)},
            {"lit", QJsonArray::fromStringList(scene.lit)}};
}

QJsonObject pageSegment(const Segment& segment) {
    return {{"from", pageTime(segment.span.from)},
            {"to", pageTime(segment.span.to)},
            {"label", segment.label},
            {"brief", segment.brief},
            {"tone", toneClass(segment.tone)},
            {"strong", segment.strong}};
}

/// A segment keeps its label on the longer of the parts that are left.
void cutOut(std::vector<Segment>& segments, const Interval& span) {
    std::vector<Segment> left;
    for (const Segment& segment : segments) {
        Interval shorter{segment.span.from, std::min(segment.span.to, span.from)};
        Interval longer{std::max(segment.span.from, span.to), segment.span.to};
        if (shorter.length() > longer.length())
            std::swap(shorter, longer);
        if (longer.length() > 0s)
            left.push_back({longer, segment.label, segment.brief, segment.tone, segment.strong});
        if (shorter.length() > 0s)
            left.push_back({shorter, {}, {}, segment.tone, segment.strong});
    }
    segments = left;
}

QJsonArray pageLanes(const RunModel& run) {
    return pageList(buildLanes(run, leadingProducer(run), partitionsShown(run)), [&](Lane lane) {
        for (const Interval& span : run.unobserved()) {
            if (!lane.fromBrokers && std::ranges::count(run.consoleStalls, span) == 0)
                continue;
            cutOut(lane.segments, span);
            lane.segments.push_back({span, Text::tr("not observed"), "?", Tone::Unknown});
        }
        return QJsonObject{{"name", lane.name}, {"segments", pageList(lane.segments, pageSegment)}};
    });
}

/// Heights are shares of an axis of powers of ten, from 1 ms up.
QJsonObject pageLatency(const RunModel& run) {
    const auto columns = run.producers.empty() ? std::vector<TrafficColumn>()
                                               : reduceTraffic(run.producers[leadingProducer(run)], {0s, run.now}, 400);
    const auto decades = [](Duration latency) { return std::log10(std::max(toSeconds(latency) * 1000, 1.0)); };
    double top = 2;
    for (const TrafficColumn& column : columns)
        top = std::max(top, std::ceil(decades(column.max)));
    const auto column = [&](const TrafficColumn& each) {
        return QJsonObject{
            {"from", pageTime(each.span.from)},
            {"to", pageTime(each.span.to)},
            {"median", each.acknowledged > 0 ? pageShare(std::max(decades(each.median) / top, 0.02)) : 0},
            {"max", pageShare(decades(each.max) / top)},
            {"errors", each.rejectedPerSecond + each.unknownPerSecond > 0}};
    };
    QList<LogsPicture::Mark> grid;
    for (int decade = int(top); decade > 0; decade -= top > 3 ? 2 : 1)
        grid << LogsPicture::Mark{decade / top, formatDuration(fromSeconds(std::pow(10, decade - 3)))};
    return {{"columns", pageList(columns, column)}, {"grid", pageList(grid, pageMark)}};
}

QJsonObject pageJudgement(const Judgement& judgement) {
    return {{"outcome", pageCell(judgement.outcome)},
            {"marks", pageList(judgement.options,
                               [](const Judgement::Option& option) { return pageList(option.marks, pageCell); })}};
}

} // namespace

QJsonObject replayData(const RunModel& run) {
    const std::vector<Duration> stops = lessonStops(run);
    std::set<Duration> times(stops.begin(), stops.end());
    const Duration apart = std::max<Duration>(250ms, run.now / mostMoments);
    for (Duration at{}; at < run.now; at += apart)
        times.insert(at);
    for (const FaultRecord& fault : run.faults)
        times.insert(fault.applied.value_or(0s));
    QJsonArray steps;
    for (qsizetype i = 0; i < std::ssize(run.steps); ++i) {
        if (const auto began = run.steps[i].began) {
            times.insert(*began);
            steps << QJsonObject{{"step", i}, {"at", pageTime(*began)}, {"text", stepText(run, i, run.now)}};
        }
    }
    QJsonArray judgements;
    for (int option = -1; option < run.start.script.options.size(); ++option)
        judgements << pageJudgement(judgePrediction(run, option < 0 ? std::nullopt : std::optional(option)));
    const auto band = [](const FaultBand& each) { return pageSegment({each.held, each.label, each.label, Tone::Bad}); };
    return {{"length", pageTime(run.now)},
            {"stops", pageList(stops, pageTime)},
            {"steps", steps},
            {"judgements", judgements},
            {"bands", pageList(buildBands(run), band)},
            {"lanes", pageLanes(run)},
            {"latency", pageLatency(run)},
            {"moments", pageList(times, [&](Duration at) { return pageMoment(run, at); })}};
}

} // namespace bd
