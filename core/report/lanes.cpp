#include "core/report/lanes.h"

#include "core/analysis/application_figures.h"
#include "core/analysis/catalog.h"
#include "core/analysis/rebalances.h"
#include "core/analysis/round_words.h"
#include "core/analysis/watch_summary.h"
#include "core/base/text.h"
#include "core/report/harm_words.h"

#include <algorithm>

namespace bd {
namespace {

/// Makes a lane from the role history, with a new segment wherever the look changes.
template <class Look>
Lane followRoles(const RunModel& model, const QString& name, Look look) {
    Lane lane{.name = name, .fromBrokers = true};
    for (const auto& [at, roles] : model.history) {
        Segment segment = look(roles, at);
        if (!lane.segments.empty() && lane.segments.back().label == segment.label)
            continue;
        if (!lane.segments.empty())
            lane.segments.back().span.to = at;
        segment.span = {at, model.now};
        lane.segments.push_back(segment);
    }
    return lane;
}

/// Puts a segment in, and cuts away what it covers.
void lay(Lane& lane, const Segment& top) {
    if (top.span.length() <= 0s)
        return;
    std::vector<Segment> result;
    for (const Segment& below : lane.segments) {
        for (const Interval part : {Interval{below.span.from, std::min(below.span.to, top.span.from)},
                                    Interval{std::max(below.span.from, top.span.to), below.span.to}}) {
            if (part.length() > 0s)
                result.emplace_back(below).span = part;
        }
    }
    result.push_back(top);
    std::ranges::sort(result, {}, [](const Segment& segment) { return segment.span.from; });
    lane.segments = std::move(result);
}

Lane roleLane(const RunModel& model, const std::vector<Election>& elections, const Role& role, const QString& name,
              Tone tone) {
    Lane lane = followRoles(model, name, [&](const RoleSnapshot& roles, Duration) {
        const int holder = role.holder(roles, model.topic());
        if (holder != noNode)
            return Segment{.label = nodeName(roles, holder), .brief = QString::number(holder), .tone = tone};
        if (role.kind == Role::Kind::Controller)
            return Segment{.label = Text::tr("none known"), .brief = "?", .tone = Tone::Unknown};
        return Segment{.label = Text::tr("none"), .brief = "–", .tone = Tone::Bad, .strong = true};
    });
    lane.fromBrokers = role.kind != Role::Kind::Controller || model.roles().zookeeper;
    for (const FaultRecord& fault : model.faults) {
        if (!fault.applied)
            continue;
        bool elected = false;
        for (const Election& election : elections) {
            if (election.role != role || election.fault != fault.plan.id)
                continue;
            elected = true;
            if (election.gap) {
                const QString gap = gapText({.span = {0s, *election.gap}, .open = election.to == noNode});
                lay(lane,
                    {{*fault.applied, election.at},
                     fill(election.to == noNode ? Text::tr("no leader for %1") : Text::tr("election gap %1"), gap),
                     gap,
                     Tone::Bad,
                     true});
            }
        }
        if (!elected && role.holder(model.rolesAt(fault.planned), model.topic()) == fault.plan.node) {
            const bool over = fault.recovered || model.end;
            const QString verdict = over ? Text::tr("no election") : Text::tr("no election yet");
            lay(lane, {{*fault.applied, fault.healed.value_or(model.now)},
                       fill("%1 · %2", nodeName(model.roles(), fault.plan.node) + ' ' + faultState(fault), verdict),
                       verdict,
                       Tone::Warning});
        }
    }
    return lane;
}

Lane writesLane(const RunModel& model, int producer, int partition) {
    const ProducerSpec spec = model.start.workload.producers.value(producer);
    Lane lane{writesRecords(spec) ? fill(Text::tr("P%1 writes"), partition) : spec.name};
    const SendWords words = wordsFor(spec);
    if (size_t(producer) >= model.producers.size())
        return lane;
    const ProbeTraffic& probe = model.producers[producer];
    const Interval whole{0s, model.endOf(probe)};
    if (size_t(partition) >= probe.partitions.size()) {
        lane.segments.push_back({whole, Text::tr("sent with acks=0: nothing is acknowledged"), "?", Tone::Unknown});
        return lane;
    }
    lane.segments.push_back({whole, words.succeeded, Text::tr("acked"), Tone::Good});
    for (const Gap& gap : probe.partitions[partition].stalls(whole.to)) {
        const QString length = gap.open ? "≥ " + formatDuration(gap.span.length()) : gapText(gap);
        lay(lane, {gap.span, fill(words.gap, length), length, Tone::Bad, true});
    }
    return lane;
}

/// The stalls of all its partitions as one.
Lane pipelineLane(const RunModel& model, int producer) {
    const ProducerSpec& spec = model.start.workload.producers[producer];
    const ProbeTraffic& probe = model.producers[producer];
    const SendWords words = wordsFor(spec);
    Lane lane{spec.name, {{{0s, model.endOf(probe)}, words.succeeded, {}, Tone::Good}}};
    std::vector<Gap> gaps;
    for (const GapTracker& partition : probe.partitions)
        std::ranges::copy(partition.stalls(model.endOf(probe)), std::back_inserter(gaps));
    std::ranges::sort(gaps, {}, [](const Gap& gap) { return gap.span.from; });
    for (auto next = gaps.begin(); next != gaps.end();) {
        Gap widest = *next;
        Interval whole = next->span;
        for (++next; next != gaps.end() && next->span.from < whole.to; ++next) {
            whole.to = std::max(whole.to, next->span.to);
            widest = next->span.length() > widest.span.length() ? *next : widest;
        }
        const bool stuck = std::ranges::any_of(model.eventsOf<PipelineStuck>(), [&](const auto& each) {
            return each.second.producer == producer && whole.overlaps({each.first - 1s, each.first});
        });
        const QString length = (widest.open ? "≥ " : "") + formatDuration(widest.span.length());
        lay(lane,
            {whole, fill(stuck ? QString(Text::tr("stuck for %1")) : words.gap, length), length, Tone::Bad, true});
    }
    return lane;
}

Lane appLane(const RunModel& model, int app) {
    const QString& name = model.start.workload.apps[app].name;
    Lane lane{name, {{{0s, model.now}, Text::tr("running"), {}, Tone::Good}}};
    const auto starts = model.eventsOf<AppStarted>();
    for (const auto& [at, exit] : exitsOf(model, app)) {
        const auto again = std::ranges::find_if(
            starts, [&](const auto& each) { return each.second.app == app && each.first >= at && each.first > 0s; });
        const bool own = exit.cause == AppExited::Cause::Itself;
        // A restart takes no time, and must yet be seen.
        const Duration until = std::min<Duration>(
            again == starts.end() ? model.now : std::max<Duration>(again->first, at + 500ms), model.now);
        lay(lane, {{at, until},
                   own                                       ? exitText(exit)
                   : exit.cause == AppExited::Cause::Restart ? Text::tr("restarted")
                                                             : Text::tr("down"),
                   "×",
                   own ? Tone::Bad : Tone::Warning,
                   own});
    }
    for (const FaultRecord& fault : model.faults) {
        if (fault.plan.app == name && fault.plan.kind == "pause" && fault.applied)
            lay(lane, {{*fault.applied, fault.healed.value_or(model.now)}, faultState(fault), "‖", Tone::Warning});
    }
    return lane;
}

/// Nothing for a lone member that kept its partitions.
void addMembersLane(std::vector<Lane>& lanes, const RunModel& model, int consumer) {
    const ConsumerSpec& spec = model.start.workload.consumers[consumer];
    const std::vector<Rebalance> rebalances = findRebalances(model, consumer);
    if (rebalances.empty() && spec.members == 1)
        return;
    const Duration end = model.sendingStopped.value_or(model.now);
    const auto members = [&](Duration from, int count) {
        return Segment{{from, end}, Text::tr("%n member(s)", nullptr, count), asText(count), Tone::Good};
    };
    Lane& lane = lanes.emplace_back(
        Lane{spec.name, {members(0s, std::min(spec.members, model.start.workload.topic.partitions))}});
    for (const Rebalance& each : rebalances) {
        const QString pause = formatDuration(each.pause);
        lay(lane, members(each.span.to, each.members));
        lay(lane, {{each.span.from, std::max<Duration>(each.span.to, each.span.from + slotWidth)},
                   fill(Text::tr("rebalance, pause %1"), pause),
                   pause,
                   Tone::Warning,
                   true});
    }
}

Lane watchLane(const RunModel& model, int watch) {
    Lane lane{model.start.workload.watches[watch].name};
    for (const auto& [at, seen] : model.watches[watch]) {
        const QString label = !seen.answered ? Text::tr("no answer")
                              : seen.state.isEmpty()
                                  ? Text::tr("answering")
                                  : seen.state + " · " + Text::tr("%n member(s)", nullptr, seen.members);
        if (!lane.segments.empty() && lane.segments.back().label == label)
            continue;
        if (!lane.segments.empty())
            lane.segments.back().span.to = at;
        const bool well = seen.state.isEmpty() || seen.state == "Stable";
        lane.segments.push_back({{at, model.sendingStopped.value_or(model.now)},
                                 label,
                                 seen.answered ? seen.state : "?",
                                 !seen.answered ? Tone::Unknown
                                 : well         ? Tone::Good
                                                : Tone::Warning});
    }
    // Shorter ones than this are a group's usual pause between two commits.
    const WatchSummary summary = summarizeWatch(model, watch);
    // A topic that nobody writes to has not stalled.
    const bool unused = !summary.moved && model.start.workload.watches[watch].group.isEmpty();
    for (const Interval& standstill : summary.standstills) {
        if (const QString length = formatDuration(standstill.length()); standstill.length() > 6s)
            lay(lane, {standstill, fill(Text::tr("no progress for %1"), length), length,
                       unused ? Tone::Unknown : Tone::Bad, !unused});
    }
    return lane;
}

/// Outages of several that overlap become one.
Lane outageLane(const RunModel& model, const std::vector<const Harm*>& harms) {
    const bool group = harms.front()->group;
    const int count = int(harms.size());
    Lane lane{.name = count == 1 ? harmSubject(*harms.front())
                      : group    ? QString(Text::tr("%n more group(s)", nullptr, count))
                                 : QString(Text::tr("%n more topic(s)", nullptr, count)),
              .segments = {{{0s, model.now}, troubleText(Trouble::None, group), {}, Tone::Good}},
              .fromBrokers = true};
    std::vector<Harm::Outage> outages;
    for (const Harm* harm : harms)
        outages.insert(outages.end(), harm->outages.begin(), harm->outages.end());
    std::ranges::sort(outages, {}, [](const Harm::Outage& each) { return each.span.from; });
    for (auto next = outages.begin(); next != outages.end();) {
        Harm::Outage whole = *next;
        for (++next; next != outages.end() && next->span.from < whole.span.to; ++next) {
            whole.span.to = std::max(whole.span.to, next->span.to);
            whole.trouble = std::max(whole.trouble, next->trouble);
            whole.lasting = whole.lasting || next->lasting;
        }
        const QString length = formatDuration(whole.span.length());

        const QString state = whole.lasting || group ? troubleText(whole.trouble, group) : QString(Text::tr("stalled"));
        lay(lane, {whole.span, fill("%1 %2", state, length), length, whole.lasting ? Tone::Bad : Tone::Warning, true});
    }
    return lane;
}

/// The worst few get a lane each, and so does a watched topic. The other topics share one, and the other groups.
void addUsersLanes(std::vector<Lane>& lanes, const RunModel& model, const std::vector<Election>& elections) {
    constexpr int mostAlone = 4;
    constexpr int mostWatched = 4;
    const QList<WatchSpec> watches = model.start.workload.watches.mid(0, mostWatched);
    std::vector<Harm> harms = usersCosts(model);
    // By name, so that lanes do not change places while their outages grow.
    const auto worst = std::ranges::stable_partition(harms, &Harm::longestLasting).begin();
    std::ranges::sort(harms.begin(), std::min(worst, harms.begin() + std::min<qsizetype>(mostAlone, std::ssize(harms))),
                      {}, &Harm::name);

    std::array<std::vector<const Harm*>, 2> others; // topics, groups
    QStringList drawn;
    for (const Harm& harm : harms) {
        const bool watched =
            std::ranges::count(watches, harm.name, harm.group ? &WatchSpec::group : &WatchSpec::topic) > 0;
        if ((harm.longestLasting() && &harm - harms.data() < mostAlone) || (watched && !harm.group)) {
            lanes.push_back(outageLane(model, {&harm}));
            drawn << (harm.group ? QString() : harm.name);
        } else if (!watched) {
            others.at(harm.group ? 1 : 0).push_back(&harm);
        }
    }
    for (const std::vector<const Harm*>& rest : others) {
        if (!rest.empty())
            lanes.push_back(outageLane(model, rest));
    }
    for (int i = 0; i < watches.size(); ++i) {
        if (watches[i].topic.isEmpty() || !drawn.contains(watches[i].topic))
            lanes.push_back(watchLane(model, i));
        const Role role{.kind = Role::Kind::Coordinator, .group = watches[i].group};
        if (!role.group.isEmpty() && std::ranges::count(elections, role, &Election::role) > 0)
            lanes.push_back(
                roleLane(model, elections, role, fill(Text::tr("Coord. %1"), watches[i].name), Tone::Coordinator));
    }
}

Lane isrLane(const RunModel& model, int partition) {
    return followRoles(model, fill(Text::tr("P%1 ISR"), partition), [&](const RoleSnapshot& roles, Duration at) {
        const PartitionRoles* found = roles.partition(model.topic(), partition);
        if (!found || found->isr.isEmpty())
            return Segment{.label = Text::tr("none"), .brief = "–", .tone = Tone::Bad};
        const QString members = joinIds(found->isr);
        if (found->isr.size() == found->replicas.size())
            return Segment{.label = members, .tone = Tone::Info};
        const bool below = found->isr.size() < model.minIsrAt(at);
        return Segment{.label = below ? fill(Text::tr("%1 · below min ISR"), members) : members,
                       .brief = members,
                       .tone = below ? Tone::Bad : Tone::Warning};
    });
}

} // namespace

std::vector<Lane> buildLanes(const RunModel& model, int producer, const QList<int>& partitions) {
    const std::vector<Election> elections = findElections(model);
    // A trial is about the application, and needs the room.
    const bool trial = model.start.script.isTrial() && !writesRecords(model.start.workload.producers.value(producer));
    std::vector<Lane> lanes;
    if (!trial)
        lanes.push_back(
            roleLane(model, elections, {.kind = Role::Kind::Controller}, Text::tr("Controller"), Tone::Controller));
    // An HTTP probe has a lane of its own, under those of Kafka's own probe.
    const QList<ProducerSpec>& producers = model.start.workload.producers;
    const int ofTopic = writesRecords(producers.value(producer)) ? producer : 0;
    for (const int partition : partitions) {
        lanes.push_back(roleLane(model, elections, {Role::Kind::Leader, partition},
                                 fill(Text::tr("P%1 leader"), partition), Tone::Info));
        if (!trial)
            lanes.push_back(writesLane(model, ofTopic, partition));
        lanes.push_back(isrLane(model, partition));
    }
    const auto& consumers = model.start.workload.consumers;
    for (const ConsumerSpec& consumer : consumers.first(std::min<qsizetype>(consumers.size(), 3))) {
        const QString name =
            consumers.size() == 1 ? Text::tr("Coordinator") : fill(Text::tr("Coord. %1"), consumer.name);
        lanes.push_back(roleLane(model, elections, {.kind = Role::Kind::Coordinator, .group = consumer.group}, name,
                                 Tone::Coordinator));
    }
    for (int i = 0; i < std::min<qsizetype>(consumers.size(), 3); ++i)
        addMembersLane(lanes, model, i);
    for (int i = 0; i < model.start.workload.apps.size(); ++i)
        lanes.push_back(appLane(model, i));
    for (int i = 0; i < producers.size(); ++i) {
        if (!writesRecords(producers[i]))
            lanes.push_back(isPipeline(producers[i]) ? pipelineLane(model, i) : writesLane(model, i, 0));
    }
    addUsersLanes(lanes, model, elections);
    return lanes;
}

std::vector<Lane> chiefLanes(std::vector<Lane> lanes, Duration until, size_t most) {
    for (Lane& lane : lanes) {
        std::erase_if(lane.segments, [&](const Segment& segment) { return segment.span.from > until; });
        if (lane.segments.empty() || lane.segments.back().span.to <= until)
            continue;
        Segment& last = lane.segments.back();
        last.span.to = until;
        if (last.strong && last.label.contains(last.brief)) { // its length is not known yet
            const QString length = formatDuration(last.span.length());
            last.label.replace(std::exchange(last.brief, length), length);
        }
    }
    std::erase_if(lanes, [](const Lane& lane) { return lane.name == offsetsTopic; });
    // The first is the controller's, and the next three are the partition's own.
    const auto quiet = [](const Lane& lane) { return lane.segments.size() < 2; };
    while (lanes.size() > most) {
        const auto idle = std::find_if(
            lanes.begin() + std::ssize(lanes) - std::max<qsizetype>(std::ssize(lanes) - 4, 0), lanes.end(), quiet);
        lanes.erase(idle != lanes.end() ? idle : quiet(lanes.front()) ? lanes.begin() : lanes.end() - 1);
    }
    return lanes;
}

int leadingProducer(const RunModel& model) {
    const QList<ProducerSpec>& specs = model.start.workload.producers;
    const auto rank = [](const ProducerSpec& spec) {
        return std::tuple(isPipeline(spec), !writesRecords(spec), spec.acks == "all");
    };
    return int(std::ranges::max_element(specs, {}, rank) - specs.begin());
}

std::vector<FaultBand> buildBands(const RunModel& model) {
    std::vector<FaultBand> bands;
    QString batch;
    for (const FaultRecord& fault : model.faults) {
        // In a trial, the reset is only the last moment of the round before it.
        if (!fault.applied || (model.start.script.isTrial() && fault.plan.kind == "reset-connections"))
            continue;
        const FaultBand band{{*fault.applied, fault.undoing.value_or(model.now)},
                             fault.healed.value_or(model.now),
                             model.start.script.isTrial() && !fault.plan.name.isEmpty()
                                 ? roundWords(fault.plan.name).title
                                 : batchName(model, fault)};
        if (std::exchange(batch, fault.plan.batch) != fault.plan.batch) {
            bands.push_back(band);
            continue;
        }

        bands.back().held.to = std::max(bands.back().held.to, band.held.to);
        bands.back().healed = std::max(bands.back().healed, band.healed);
    }
    return bands;
}

QList<int> partitionsByInterest(const RunModel& model) {
    std::vector<std::tuple<Duration, Duration, int>> ranked;
    const TopicRoles* topic = model.roles().topic(model.topic());
    for (const PartitionRoles& partition : topic ? topic->partitions : QList<PartitionRoles>()) {
        Duration hit{};
        for (const FaultRecord& fault : model.faults) {
            if (Role{Role::Kind::Leader, partition.id}.holder(model.rolesAt(fault.planned), model.topic()) ==
                fault.plan.node)
                hit = fault.planned;
        }
        // In whole seconds, and only once the run is over, so that the view does not jump about.
        Duration widest{};
        for (const ProbeTraffic& probe : model.producers) {
            if (model.end && size_t(partition.id) < probe.partitions.size())
                widest = std::max<Duration>(
                    widest, std::chrono::round<std::chrono::seconds>(
                                probe.partitions[partition.id].widest(model.endOf(probe)).span.length()));
        }
        ranked.emplace_back(-hit, -widest, partition.id);
    }
    std::ranges::sort(ranked);
    QList<int> order;
    for (const auto& each : ranked)
        order << std::get<int>(each);
    return order;
}

} // namespace bd
