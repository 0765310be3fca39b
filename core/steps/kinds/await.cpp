#include "core/analysis/elections.h"
#include "core/base/text.h"
#include "core/steps/step.h"

namespace bd {
namespace {

/// The cluster has taken every role, and every place in an ISR, from the nodes that are under a fault.
bool failedOver(const RunModel& run, Duration) {
    const RoleSnapshot& roles = run.roles();
    const auto underFault = [&](int node) {
        return std::ranges::any_of(run.faults, [&](const FaultRecord& f) { return f.plan.node == node && !f.healed; });
    };
    const auto holds = [&](const Role& role) { return underFault(role.holder(roles, run.topic())); };
    const auto inSync = [&](const PartitionRoles& each) {
        return each.leader != noNode && std::ranges::any_of(each.isr, underFault);
    };
    const QList<int> voters = roles.voters();
    const bool electing = roles.controller == noNode && 2 * std::ranges::count_if(voters, underFault) < voters.size();
    const TopicRoles* topic = roles.topic(run.topic());
    return roles.observed && topic && !electing && std::ranges::none_of(rolesOf(run), holds) &&
           std::ranges::none_of(topic->partitions, inSync);
}

bool isrShrunk(const RunModel& run, Duration) {
    const TopicRoles* topic = run.roles().topic(run.topic());
    return topic && std::ranges::any_of(topic->partitions, [](const PartitionRoles& each) {
               return each.isr.size() < each.replicas.size();
           });
}

bool goesOn(const std::vector<GapTracker>& partitions, Duration since) {
    return std::ranges::all_of(partitions, [&](const GapTracker& each) { return each.last() > since; });
}

bool writing(const RunModel& run, Duration since) {
    return std::ranges::all_of(run.producers,
                               [&](const ProbeTraffic& probe) { return goesOn(probe.partitions, since); });
}

bool reading(const RunModel& run, Duration since) {
    return std::ranges::all_of(run.consumers, [&](const ProbeTraffic& probe) {
        return goesOn(probe.partitions, since) && goesOn(probe.commits, since);
    });
}

StepKind::Action parseAwait(const YamlValue& step, const Workload&) {
    onlyStepKeys(step, {"await", "within"});
    const QString what = step.required("await", "recovered")
                             .choice({"recovered", "failover", "smaller-isr", "writes", "reads", "pipelines"});
    if (what == "pipelines")
        return [](StepActions& run) { return run.awaitPipelines(false); };
    return [what, timeout = timeoutOf(step)](StepActions& run) {
        return what == "recovered" ? run.awaitRecovery(timeout)
                                   : run.await(what == "failover"      ? failedOver
                                               : what == "smaller-isr" ? isrShrunk
                                               : what == "writes"      ? writing
                                                                       : reading,
                                               timeout);
    };
}

} // namespace

StepKind awaitStep() {
    return {.about = {.name = "await",
                      .waitsForNext = false,
                      .describe =
                          [](const Settings& values, const Script&) {
                              return Settings{
                                  {"recovered", Text::tr("Wait until every healed node is back in sync.")},
                                  {"failover", Text::tr("Wait until the cluster has reacted.")},
                                  {"smaller-isr", Text::tr("Wait until a replica has left the ISR.")},
                                  {"writes", Text::tr("Wait until every producer is acknowledged again.")},
                                  {"reads", Text::tr("Wait until every consumer reads and commits.")},
                                  {"pipelines", Text::tr("Wait until every pipeline has caught up, or is stuck.")}}
                                  .value(values["await"].toLower());
                          },
                      .shows =
                          [](const Settings& values) {
                              return Settings{{"recovered", "isr"},
                                              {"failover", "isr"},
                                              {"smaller-isr", "isr"},
                                              {"writes", "producers"},
                                              {"reads", "consumers"}}
                                  .value(values["await"].toLower());
                          }},
            .parse = parseAwait};
}

} // namespace bd
