#include "core/report/logs_picture.h"

#include "core/base/text.h"

#include <cmath>

namespace bd {
namespace {

using Records = LogsPicture::Records;

/// Fewer records than this are on their way in any healthy partition.
constexpr qint64 worthCounting = 4;

/// It shows the last seconds of the log, and more if a replica lags by more.
struct OffsetScale {
    double from = 0;
    double span = 1;

    OffsetScale(const RunModel& run, const PartitionLogs& logs, const std::optional<LostTail>& cut) {
        qint64 top = cut ? cut->to : 0;
        qint64 low = cut ? cut->from : std::numeric_limits<qint64>::max();
        for (const LogStrip& strip : logs.strips) {
            top = std::max(top, strip.end.value_or(0));
            low = std::min({low, strip.end.value_or(low), strip.leads && strip.watermark >= 0 ? strip.watermark : low,
                            strip.doomed ? strip.doomed->from : low});
        }
        double rate = 0;
        for (const ProducerSpec& producer : run.start.workload.producers)
            rate += double(producer.rate) / std::max(run.start.workload.topic.partitions, 1);
        span = std::max({20.0, 12 * rate, 1.4 * double(top - std::min(low, top))});
        from = std::max(0.0, double(top) - 0.97 * span);
    }
    double at(qint64 offset) const { return std::clamp((double(offset) - from) / span, 0.0, 1.0); }
    /// A round number of records, of which the scale holds 10 to 25.
    qint64 cell() const {
        const double power = std::pow(10, std::floor(std::log10(span / 10)));
        return qint64(span / power > 50 ? 5 * power : span / power > 20 ? 2 * power : power);
    }
};

LogsPicture::Strip rolesOfStrip(const LogStrip& strip, const PartitionLogs& logs) {
    const bool leader = strip.node == logs.leader;
    return {.node = strip.node,
            .leader = leader,
            .inSync = strip.inSync,
            .answering = strip.answering,
            .follows = !strip.doomed,
            .role = leader                        ? Cell(Text::tr("Leader"), Tone::Info)
                    : strip.leads || strip.doomed ? Cell(Text::tr("Old leader"), Tone::Bad)
                    : logs.leader == noNode ? Cell(Text::tr("Replica"), Tone::Unknown)
                                            : Cell(Text::tr("Follower"), strip.inSync ? Tone::Info : Tone::Unknown),
            .state = strip.leads && !leader ? Cell(Text::tr("thinks it leads"), Tone::Bad)
                     : strip.inSync         ? Cell(Text::tr("in sync"), Tone::Good)
                     : strip.eligible       ? Cell(Text::tr("eligible leader"), Tone::Controller)
                                            : Cell(Text::tr("out of ISR"), Tone::Warning)};
}

QList<LogsPicture::Span> spansOf(const LogStrip& strip, const PartitionLogs& logs, const OffsetScale& scale) {
    const qint64 end = *strip.end;
    const auto span = [&](Records kind, qint64 from, qint64 to, const Translatable& label) {
        return LogsPicture::Span{kind, scale.at(from), scale.at(to),
                                 to - from >= worthCounting ? QString(fill(label, formatCount(to - from))) : QString()};
    };
    QList<LogsPicture::Span> spans{{Records::Stored, 0, scale.at(end)}};
    if (strip.doomed)
        return spans << span(Records::Doomed, strip.doomed->from, end, Text::tr("%1 not on the new leader"));
    if (strip.onlyHere >= worthCounting)
        spans << span(Records::OnlyCopy, strip.watermark - strip.onlyHere, strip.watermark, Text::tr("%1 only here"));
    // A deposed leader has a watermark of its own; a silent replica's records cannot be told apart at all.
    const qint64 confirmed = strip.leads && strip.watermark >= 0 ? strip.watermark : logs.watermark.value_or(end);
    if (strip.answering && confirmed < end)
        spans << span(Records::Unconfirmed, confirmed, end, Text::tr("%1 not committed"));
    return spans;
}

} // namespace

std::optional<LostTail> recentCut(const RunModel& run, int partition, Duration at) {
    const std::vector<LostTail> cuts = cutsUpTo(run, partition, at);
    const auto since = [&](const FaultRecord& fault) {
        return fault.applied > cuts.back().cutAt && *fault.applied <= at;
    };
    if (cuts.empty() || at - cuts.back().cutAt > 60s || std::ranges::any_of(run.faults, since))
        return std::nullopt;
    return cuts.back();
}

LogsPicture pictureOfLogs(const PartitionRoles& roles) {
    LogsPicture picture{fill(Text::tr("Partition %1"), roles.id)};
    const PartitionLogs logs = logsOf(roles);
    for (const LogStrip& strip : logs.strips)
        picture.strips << rolesOfStrip(strip, logs);
    return picture;
}

LogsPicture pictureOfLogs(const RunModel& run, int partition, Duration at) {
    const PartitionLogs logs = logsAt(run, partition, at);
    const std::optional<LostTail> cut = recentCut(run, partition, at);
    const OffsetScale scale(run, logs, cut);
    LogsPicture picture{.title = fill(Text::tr("Partition %1"), partition),
                        .scale = Text::tr("No offsets were recorded")};
    for (const LogStrip& strip : logs.strips) {
        LogsPicture::Strip& shown = picture.strips.emplace_back(rolesOfStrip(strip, logs));
        if (!strip.end)
            continue;
        shown.end = fill(Text::tr("end %1"), formatCount(*strip.end));
        shown.spans = spansOf(strip, logs, scale);
        if (cut && cut->node == strip.node)
            shown.spans << LogsPicture::Span{Records::Cut, scale.at(cut->from), scale.at(cut->to),
                                             fill(Text::tr("%1 truncated"), formatCount(cut->count()))};
        if (!strip.answering)
            shown.remark = {Text::tr("no answer"), Tone::Bad};
        else if (strip.behind >= worthCounting)
            shown.remark = {fill(Text::tr("%1 behind"), formatCount(strip.behind)), Tone::Warning};
    }
    if (std::ranges::none_of(logs.strips, [](const LogStrip& strip) { return strip.end.has_value(); }))
        return picture;

    if (logs.watermark)
        picture.watermark = {scale.at(*logs.watermark),
                             fill(Text::tr("high watermark %1"), formatCount(*logs.watermark))};
    const qint64 cell = scale.cell();
    picture.scale = Text::tr("one cell is %n record(s)", nullptr, int(cell));
    for (qint64 offset = qint64(std::ceil(scale.from / double(cell))) * cell; scale.at(offset) < 1; offset += cell) {
        picture.notches << scale.at(offset);
        if (offset % (5 * cell) == 0)
            picture.offsets << LogsPicture::Mark{scale.at(offset), formatCount(offset)};
    }
    return picture;
}

QString describeLogs(const LogsPicture& picture) {
    QStringList parts;
    if (picture.watermark)
        parts << picture.watermark->label;
    for (const LogsPicture::Strip& strip : picture.strips) {
        QStringList words{strip.role.text, strip.state.text, strip.end, strip.remark.text};
        for (const LogsPicture::Span& span : strip.spans)
            words << span.label;
        words.removeAll(QString());
        parts << fill(Text::tr("%1: %2"), fill(Text::tr("broker %1"), strip.node), words.join(", "));
    }
    return parts.join("; ");
}

} // namespace bd
