#include "core/analysis/run_model.h"
#include "core/base/text.h"
#include "core/journal/run_file.h"

#include <QFileInfo>

namespace bd {
namespace {

/// Beyond what any drill has. Each costs memory for every partition and every tenth of a second.
constexpr int mostProbes = 20;

/// Stands in for a first event that is damaged, with what the rest of the file tells.
RunStarted salvagedStart(const RunFile& file, const std::vector<Event>& events, const QString& path) {
    RunStarted start{.title = QFileInfo(path).completeBaseName(), .cluster = "?"};
    Workload& workload = start.workload;
    for (const Event& event : events) {
        if (const auto* seen = std::get_if<RolesSeen>(&event.body); seen && !seen->roles.topics.isEmpty())
            workload.topic = {seen->roles.topics.first().name, int(seen->roles.topics.first().partitions.size())};
    }
    std::ignore = file.readBatches<TrafficSummary>([&](const TrafficSummary& summary) {
        const int wanted = std::min(summary.probe, mostProbes / 2 - 1) + 1;
        while (!summary.reads && workload.producers.size() < wanted)
            workload.producers << ProducerSpec{fill("producer-%1", workload.producers.size() + 1), "?", false, 10};
        while (summary.reads && workload.consumers.size() < wanted)
            workload.consumers << ConsumerSpec{fill("consumer-%1", workload.consumers.size() + 1)};
    });
    return start;
}

} // namespace

Result<RunModel> loadRun(const QString& path) {
    BD_TRY(file, RunFile::open(path));
    std::vector<Event> events;
    const auto read = file->readEvents([&](const Event& event) { events.push_back(event); });
    if (events.empty() && !read)
        return Failure(read.error());
    if (events.empty() || (read && !std::holds_alternative<RunStarted>(events.front().body)))
        return badInput(fill(Text::tr("%1 holds no run."), path),
                        Text::tr("If the console died while writing it, keep the file that ends in -wal beside it."));
    if (!std::holds_alternative<RunStarted>(events.front().body))
        events.insert(events.begin(), {0s, salvagedStart(*file, events, path)});

    RunModel model;
    for (const Event& event : events) {
        if (const auto* start = std::get_if<RunStarted>(&event.body);
            start && start->workload.producers.size() + start->workload.consumers.size() > mostProbes)
            return file->damaged(fill(Text::tr("it names more than %1 probes"), mostProbes));
        model.apply(event);
    }
    std::ignore = file->readBatches<TrafficSummary>([&](const TrafficSummary& summary) { model.apply(summary); });
    std::ignore = file->readBatches<LogEnds>([&](const LogEnds& ends) { model.apply(ends); });
    BD_CHECK(file->requireWithinLimit());
    model.damage = file->damage();
    model.annotations = file->annotations();
    return model;
}

} // namespace bd
