#include "core/analysis/run_model.h"

#include "core/analysis/catalog.h"

#include <algorithm>

namespace bd {
namespace {

constexpr int maxPartitions = 1000;

std::vector<GapTracker> trackers(int partitions, int rate, Duration least) {
    const Duration rhythm = fromSeconds(double(partitions) / std::max(rate, 1));
    std::vector<GapTracker> list;
    partitions = std::clamp(partitions, 0, maxPartitions);
    list.reserve(partitions);
    for (int partition = 0; partition < partitions; ++partition)
        list.emplace_back(partition, least + 2 * rhythm);
    return list;
}

void begin(RunModel& model, const RunStarted& start) {
    model.start = start;
    translateLesson(model.start.title, model.start.script);
    model.producers.clear();
    model.consumers.clear();
    const int partitions = start.workload.topic.partitions;
    int fastest = 1;
    for (const ProducerSpec& producer : start.workload.producers) {
        if (isPipeline(producer)) { // a sink is asked once a second
            const Duration least = producer.pipeline.sink.isEmpty() ? 1s : 3s;
            model.producers.push_back({.partitions = trackers(producer.pipeline.partitions, producer.rate, least)});
            continue;
        }
        if (!writesRecords(producer)) { // it has no partitions, and its answers take as long as they take
            model.producers.push_back({.partitions = trackers(1, producer.rate, 250ms)});
            continue;
        }
        fastest = std::max(fastest, producer.rate);
        model.producers.push_back(
            {.partitions = trackers(producer.acks == "0" ? 0 : partitions, producer.rate,
                                    250ms + Duration(2s) * producer.transaction / std::max(producer.rate, 1))});
    }
    // A consumer's fetch may wait half a second even when all is well.
    model.consumers.assign(start.workload.consumers.size(), {.partitions = trackers(partitions, fastest, 750ms)});
    for (qsizetype i = 0; i < start.workload.consumers.size(); ++i) {
        // A commit comes only if something was read since the last. Runs of format 1 have neither this setting nor
        // commits.
        const Settings& config = start.workload.consumers[i].config;
        const std::chrono::milliseconds every(config.value("auto.commit.interval.ms").toInt());
        if (every > 0ms && config.value("enable.auto.commit") != "false" && !start.script.steps.isEmpty())
            model.consumers[i].commits = trackers(1, fastest, 750ms + every);
    }
    model.watches.assign(start.workload.watches.size(), {});
    model.steps.assign(start.script.steps.size(), {});
}

void advance(RunModel& model, const StepChanged& changed, Duration at) {
    model.intervened = model.intervened || changed.state == StepState::Shortened;
    if (size_t(changed.step) >= model.steps.size())
        return;
    StepRecord& step = model.steps[changed.step];
    step.state = changed.state;
    if (changed.state == StepState::Running && !step.began)
        step.began = at;
    if (changed.state == StepState::Done || changed.state == StepState::Skipped)
        step.ended = at;
}

void change(FaultRecord& fault, const FaultChanged& changed, Duration at) {
    switch (changed.stage) {
    case FaultStage::Applied:
        fault.applied = at;
        break;
    case FaultStage::Verified:
        fault.verified = true;
        break;
    case FaultStage::Failed:
        fault.failed = true;
        break;
    case FaultStage::Extended:
        fault.hold += changed.extension;
        break;
    case FaultStage::Undoing:
        fault.undoing = at;
        fault.reason = changed.reason;
        break;
    case FaultStage::Healed:
        fault.healed = at;
        fault.undoFailed = fault.contactLost = false;
        break;
    case FaultStage::UndoFailed:
        fault.undoFailed = true;
        break;
    case FaultStage::ContactLost:
        fault.contactLost = true;
        break;
    case FaultStage::ContactBack:
        fault.contactLost = false;
        break;
    case FaultStage::Recovered:
        fault.recovered = at;
        break;
    case FaultStage::NotRecovered:
        fault.notRecovered = true;
        break;
    }
    if (!changed.detail.isEmpty())
        fault.detail = changed.detail;
}

/// A restarted broker replicates again before it has time for a new client such as us.
bool isRegisteredAgain(const RunModel& model, const FaultRecord& fault) {
    const auto registered = [&](const TimedRoles& then) {
        return then.roles.node(fault.plan.node) && then.roles.node(fault.plan.node)->registered;
    };
    const auto fenced = [&](const TimedRoles& then) { return then.at > fault.applied && !registered(then); };
    return std::ranges::any_of(model.history, fenced) && registered(model.history.back());
}

BrokerTroubles brokerTroublesOf(const RunModel& model) {
    BrokerTroubles troubles;
    for (const NodeRoles& node : model.roles().nodes) {
        // One that has never answered may well answer its own clients.
        const auto answered = [&](const TimedRoles& then) {
            return then.roles.node(node.id) && then.roles.node(node.id)->up();
        };
        // And where none answers, it may be this machine that is cut off.
        const auto explains = [&](const FaultRecord& fault) {
            return fault.plan.node == node.id && fault.applied && !fault.recovered;
        };
        if (node.broker && node.reachable == false && std::ranges::any_of(model.history, answered) &&
            (model.roles().observed || std::ranges::any_of(model.faults, explains)))
            troubles.silent << node.id;
    }
    for (const FaultRecord& fault : model.faults) {
        const Damage& damage = fault.plan.damage;
        const int node = fault.plan.node;
        const bool holds = fault.plan.immediate && fault.verified && !fault.undoing;
        // A broker that is cut from its peers serves its clients until it is fenced.
        const bool takesDown = damage.down && damage.cannotReach.isEmpty() && !damage.isBadNetwork();
        if (holds && (takesDown || damage.clientsCut))
            troubles.silent << node;
        if (takesDown && fault.applied && !fault.recovered && troubles.silent.contains(node) &&
            !isRegisteredAgain(model, fault))
            troubles.down << node;
        for (const int peer : holds ? damage.cannotReach : QList<int>())
            troubles.cut.insert({node, peer});
        for (const int peer : holds ? damage.unreachableFrom : QList<int>())
            troubles.cut.insert({peer, node});
    }
    return troubles;
}

/// Changes that slot, and each wider one that it lies in.
template <class Change>
void changeSlot(ProbeTraffic& probe, qint64 slot, const Change& change) {
    auto index = size_t(std::clamp<qint64>(slot, 0, RunModel::maxLength / slotWidth));
    for (size_t level = 0; level <= probe.overviews.size(); ++level, index /= 8) {
        std::vector<Slot>& row = level == 0 ? probe.timeline : probe.overviews.at(level - 1);
        if (index >= row.size())
            row.resize(index + 1);
        change(row[index]);
    }
}

} // namespace

void RunModel::apply(const Event& event) {
    now = std::clamp(event.at, now, maxLength);
    if (const auto* seen = std::get_if<RolesSeen>(&event.body)) {
        history.push_back({event.at, seen->roles});
        cluster.apply(event.at, brokerTroublesOf(*this));
        return;
    }
    if (const auto* seen = std::get_if<ClusterSeen>(&event.body)) {
        cluster.apply(event.at, *seen);
        return;
    }
    if (const auto* seen = std::get_if<WatchSeen>(&event.body)) {
        if (size_t(seen->watch) < watches.size())
            watches[seen->watch].push_back({event.at, *seen});
        return;
    }
    events.push_back(event);
    if (const auto* started = std::get_if<RunStarted>(&event.body)) {
        begin(*this, *started);
    } else if (const auto* planned = std::get_if<FaultPlanned>(&event.body)) {
        faults.push_back({.plan = *planned, .planned = event.at, .hold = planned->hold});
    } else if (const auto* changed = std::get_if<FaultChanged>(&event.body)) {
        for (FaultRecord& each : faults) {
            if (each.plan.id != changed->id)
                continue;
            change(each, *changed, event.at);
            // What is verified now has been so since it was applied.
            const bool backdated = changed->stage == FaultStage::Verified;
            cluster.apply(backdated ? each.applied.value_or(event.at) : event.at, brokerTroublesOf(*this));
        }
    } else if (const auto* observed = std::get_if<ImpactObserved>(&event.body)) {
        for (FaultRecord& each : faults) {
            if (each.plan.batch == observed->batch)
                each.observed = observed->impact;
        }
    } else if (const auto* stalled = std::get_if<ConsoleStalled>(&event.body)) {
        consoleStalls.push_back({stalled->since, event.at});
    } else if (const auto* late = std::get_if<ProbeFellBehind>(&event.body);
               late && size_t(late->producer) < producers.size()) {
        std::vector<Interval>& behind = producers[late->producer].behind;
        if (!behind.empty() && behind.back().to + slotWidth >= late->since)
            behind.back().to = event.at;
        else
            behind.push_back({late->since, event.at});
    } else if (const auto* entered = std::get_if<PhaseEntered>(&event.body)) {
        phase = entered->phase;
        if (phase == Phase::Draining)
            sendingStopped = event.at;
    } else if (const auto* reconciled = std::get_if<Reconciled>(&event.body)) {
        ledger = *reconciled;
        ledger->producers.resize(qsizetype(producers.size()));
    } else if (const auto* ended = std::get_if<RunEnded>(&event.body)) {
        end = *ended;
    } else if (const auto* stepped = std::get_if<StepChanged>(&event.body)) {
        advance(*this, *stepped, event.at);
    } else if (const auto* found = std::get_if<Observed>(&event.body); found && size_t(found->step) < steps.size()) {
        steps[found->step].found = *found;
    } else if (const auto* predicted = std::get_if<Predicted>(&event.body)) {
        prediction = predicted->option;
    } else if (const auto* fired = std::get_if<StopRuleFired>(&event.body)) {
        stop = *fired;
    } else if (const auto* kept = std::get_if<TopicsKept>(&event.body)) {
        keptTopics = kept->topics;
    } else if (std::holds_alternative<Intervened>(event.body)) {
        intervened = true;
    }
}

void RunModel::apply(const TrafficSummary& summary) {
    auto& probes = summary.reads ? consumers : producers;
    if (size_t(summary.probe) >= probes.size())
        return;
    ProbeTraffic& probe = probes[summary.probe];
    now = std::clamp(summary.at, now, maxLength);
    probe.heard = summary.at;
    probe.sent = summary.sent;
    for (const auto& [outcome, error, count] : summary.counts) {
        if (outcome != Outcome::Acknowledged)
            (outcome == Outcome::Rejected ? probe.rejected : probe.unknown) += count;
        if (error.isEmpty())
            continue;
        probe.errors[error] += count;
        changeSlot(probe, summary.at / slotWidth,
                   [&](Slot& slot) { (outcome == Outcome::Rejected ? slot.rejected : slot.timedOut) += int(count); });
    }
    for (const auto& [slot, histogram] : summary.latencies) {
        changeSlot(probe, slot, [&](Slot& each) { each.latency.merge(histogram); });
        probe.latency.merge(histogram);
    }
    for (const auto& progress : summary.progress) {
        if (progress.partition == Read::commit) {
            for (GapTracker& tracker : probe.commits)
                tracker.add(progress);
            continue;
        }
        probe.done += progress.count;
        changeSlot(probe, progress.span.to / slotWidth, [&](Slot& slot) { slot.done += int(progress.count); });
        if (size_t(progress.partition) < probe.partitions.size())
            probe.partitions[progress.partition].add(progress);
    }
}

const RoleSnapshot& RunModel::rolesAt(Duration time) const {
    static const RoleSnapshot nothing;
    if (history.empty())
        return nothing;
    const auto later = std::ranges::upper_bound(history, time, {}, &TimedRoles::at);
    return (later == history.begin() ? later : later - 1)->roles;
}

RoleSnapshot RunModel::clusterAt(Duration time) const {
    RoleSnapshot all = rolesAt(time);
    if (!cluster.recorded())
        return all;
    // What is followed closely is the fresher.
    const RoleSnapshot close = all;
    all.topics = cluster.topicsAt(time);
    for (const TopicRoles& topic : close.topics) {
        const auto same = std::ranges::find(all.topics, topic.name, &TopicRoles::name);
        (same == all.topics.end() ? all.topics.emplace_back() : *same) = topic;
    }
    const TopicRoles* offsets = all.topic(offsetsTopic);
    for (const QString& group : cluster.groups()) {
        if (offsets && std::ranges::count(close.groups, group, &GroupRoles::name) == 0)
            all.groups << GroupRoles{
                group, offsets->partitions[offsetsPartition(group, int(offsets->partitions.size()))].leader};
    }
    all.partial = cluster.partial();
    return all;
}

const FaultRecord* RunModel::fault(const QString& id) const {
    const auto found = std::ranges::find_if(faults, [&](const FaultRecord& each) { return each.plan.id == id; });
    return found == faults.end() ? nullptr : &*found;
}

const StreamPlanned* RunModel::plan(const QString& stream) const {
    for (const Event& event : events) {
        if (const auto* planned = std::get_if<StreamPlanned>(&event.body); planned && planned->stream == stream)
            return planned;
    }
    return nullptr;
}

bool RunModel::onlyAboutStreams() const {
    return !start.workload.streams.isEmpty() && std::ranges::count(start.script.steps, "fault", &StepText::kind) == 0;
}

int RunModel::minIsrAt(Duration time) const {
    int floor = start.minIsr;
    for (const Event& event : events) {
        if (const auto* changed = std::get_if<TopicChanged>(&event.body);
            changed && changed->topic.isEmpty() && event.at <= time)
            floor = changed->config.value("min.insync.replicas", QString::number(floor)).toInt();
    }
    return floor;
}

qint64 ProbeTraffic::unsent() const {
    return errors.contains(probeFullError) ? errors.at(probeFullError) : 0;
}

bool RunModel::idsNotFound(qsizetype producer) const {
    return ledger && ledger->complete && !writesRecords(start.workload.producers[producer]) &&
           isReconciled(start.workload.producers[producer]) &&
           ledger->producers[producer].stored + ledger->producers[producer].unreadable == 0;
}

const LedgerCounts* RunModel::counts(qsizetype producer) const {
    const ProducerSpec& spec = start.workload.producers[producer];
    return ledger && ledger->complete && isReconciled(spec) && !idsNotFound(producer) ? &ledger->producers[producer]
                                                                                      : nullptr;
}

bool RunModel::compacted() const {
    const auto compacts = [](const Settings& config) { return config.value("cleanup.policy").contains("compact"); };
    return compacts(start.workload.topic.config) || std::ranges::any_of(events, [&](const Event& event) {
               const auto* changed = std::get_if<TopicChanged>(&event.body);
               return changed && compacts(changed->config);
           });
}

bool RunModel::lacksOutcomes(const ProbeTraffic& probe) const {
    return end && probe.sent > 0 && probe.pending() > 0;
}

bool RunModel::departed() const {
    return intervened || std::ranges::count(steps, StepState::Skipped, &StepRecord::state) > 0;
}

QString RunModel::groupLabel(const QString& group) const {
    const auto found = std::ranges::find(start.workload.consumers, group, &ConsumerSpec::group);
    if (found != start.workload.consumers.end())
        return found->name;
    // The name that the run gave an application's group says nothing to its user.
    const auto reads = [&](const ProducerSpec& spec) { return spec.pipeline.group == group; };
    const auto pipeline = std::ranges::find_if(start.workload.producers, reads);
    return start.workload.belongsToApps(group) && pipeline != start.workload.producers.end() ? pipeline->name : group;
}

Duration RunModel::endOf(const ProbeTraffic& probe) const {
    // In a run that has ended, a probe that stopped reporting has a gap like any other.
    return end && sendingStopped ? *sendingStopped : std::min(probe.heard, sendingStopped.value_or(probe.heard));
}

std::optional<Gap> RunModel::widestGap(const ProbeTraffic& probe) const {
    std::optional<Gap> widest;
    bool open = false;
    for (const GapTracker& partition : probe.partitions) {
        const Gap gap = partition.widest(endOf(probe));
        open = open || gap.open;
        if (gap.span.length() > (widest ? widest->span.length() : Duration()))
            widest = gap;
    }
    if (widest)
        widest->open = open;
    return widest;
}

std::vector<Interval> RunModel::unobserved() const {
    std::vector<Interval> spans = consoleStalls;
    for (size_t i = 0; i < history.size(); ++i) {
        if (history[i].roles.observed)
            continue;
        const Interval span{history[i].at, i + 1 < history.size() ? history[i + 1].at : now};
        if (!spans.empty() && spans.back().to == span.from)
            spans.back().to = span.to;
        else
            spans.push_back(span);
    }
    return spans;
}

} // namespace bd
