// The rounds of a trial. Each breaks one thing, heals it, and waits until Kafka and the application have got over it,
// so that whatever went wrong in its time is its own doing.

#include "core/analysis/pipeline_ledger.h"
#include "core/analysis/round_words.h"
#include "core/base/scheduler.h"
#include "core/base/text.h"
#include "core/kafka/group_reader.h"
#include "core/steps/step.h"

#include <QSet>

namespace bd {
namespace {

class TrialRound {
public:
    TrialRound(StepActions& run, QString name) : m_run(run), m_name(std::move(name)), m_now(run.situation()) {
        for (const ProducerSpec& spec : std::as_const(m_now.workload.producers)) {
            m_inputs << spec.pipeline.in;
            m_outputs << spec.pipeline.out << spec.request.topic;
            m_groups << spec.pipeline.group;
        }
        for (QStringList* names : {&m_inputs, &m_outputs, &m_groups}) {
            names->removeAll(QString());
            names->removeDuplicates();
        }
        // Those that are not an input as well come first.
        std::ranges::stable_partition(m_outputs, [this](const QString& topic) { return !m_inputs.contains(topic); });
    }

    Result<> crashLeader() { return strike("kill", {leaderOf(mainTopic(), 0)}, untilFenced() + 2s); }
    Result<> silenceLeader() { return strike("isolate", {leaderOf(mainTopic(), 0)}, untilFenced() + 9s); }

    Result<> crashCoordinator() {
        if (m_groups.isEmpty())
            return leaveOut(Text::tr("The application reads in no consumer group that could be found."));
        const auto pipeline = std::ranges::find(m_now.workload.producers, m_groups.first(),
                                                [](const ProducerSpec& each) { return each.pipeline.group; });
        return strike("kill", {{.kind = Target::Kind::Coordinator, .name = pipeline->name}}, untilFenced() + 2s);
    }

    Result<> loseAcknowledgements() {
        if (m_outputs.isEmpty())
            return leaveOut(Text::tr("The application writes to no topic."));
        // An application that waits for its coordinator would write nothing meanwhile.
        int chosen = 0;
        const TopicRoles* topic = m_now.roles.topic(m_outputs.first());
        for (const PartitionRoles& partition : topic ? topic->partitions : QList<PartitionRoles>()) {
            chosen = partition.id;
            if (partition.leader != m_now.roles.coordinator(m_groups.value(0)))
                break;
        }
        BD_CHECK(
            m_run.inject({.kind = "drop-replies", .targets = {leaderOf(m_outputs.first(), chosen)}, .name = m_name}));
        BD_CHECK(m_run.wait(4s));
        // Else TCP would deliver the answers after all, and only a client with a short timeout would send again.
        BD_CHECK(m_run.inject({.kind = "reset-connections", .targets = {leaderOf(m_outputs.first(), chosen)}}));
        return healAndSettle();
    }

    Result<> goBelowMinIsr() {
        if (m_outputs.isEmpty())
            return leaveOut(Text::tr("The application writes to no topic."));
        const Target follower{Target::Kind::Follower, 0, m_now.workload.aliasOf(m_outputs.first())};
        const PartitionRoles* partition = m_now.roles.partition(m_outputs.first(), 0);
        if (partition && partition->replicas.size() > 1 && isOwn(m_outputs.first()))
            return starveOwnTopics(follower);
        const int minIsr = m_now.minIsr.value(m_outputs.first());
        if (!partition || std::min<qsizetype>(minIsr, partition->replicas.size()) < 2)
            return leaveOut(fill(Text::tr("The min ISR of %1 is 1, or could not be read."), m_outputs.first()));
        if (!m_now.mayStopOthersWrites)
            return leaveOut(fill(Text::tr("It would stop all writes to %1, which the run did not make. Allow that with "
                                          "--allow below-min-isr."),
                                 m_outputs.first()));
        return strike("stop", QList<Target>(std::max<qsizetype>(partition->isr.size() - minIsr + 1, 1), follower), 15s);
    }

    Result<> killApps() { return apps().isEmpty() ? leaveOut(noApps()) : strike("kill", apps(), 2s); }

    Result<> pauseApps() {
        if (apps().isEmpty())
            return leaveOut(noApps());
        BD_CHECK(m_run.inject({.kind = "pause", .targets = apps(), .name = m_name}));
        BD_CHECK(m_groups.isEmpty() ? m_run.wait(50s) : m_run.observe([groups = m_groups](const StepContext& context) {
            return awaitDropped(groups, context);
        }));
        return healAndSettle();
    }

private:
    Target leaderOf(const QString& topic, int partition) const {
        return {Target::Kind::Leader, partition, m_now.workload.aliasOf(topic)};
    }
    static Translatable noApps() {
        return Text::tr("The run did not start the application, so it cannot reach its process.");
    }

    /// Until each group has lost a member.
    static Result<Observed> awaitDropped(const QStringList& groups, const StepContext& context) {
        constexpr Duration longest = 70s;
        const Deadline deadline = Deadline::in(longest, context.stop);
        BD_TRY(reader, GroupReader::create(context.cluster));
        QMap<QString, qsizetype> before;
        for (QStringList open = groups; !open.isEmpty(); sleepUntil(Clock::now() + 500ms, context.stop)) {
            if (deadline.passed())
                return Observed{
                    .refusal = fill(Text::tr("The group still had its members after %1."), formatDuration(longest))};
            open.removeIf([&](const QString& group) {
                const auto view = reader.describe(group, Deadline::in(3s, context.stop));
                if (view && !before.contains(group))
                    before[group] = view->members.size();
                return view && view->members.size() < std::max<qsizetype>(before[group], 1);
            });
        }
        return Observed();
    }

    QString mainTopic() const { return (m_inputs + m_outputs).value(0); }
    Duration untilFenced() const { return m_now.timeouts.session > 0s ? m_now.timeouts.session : 18s; }
    bool isOwn(const QString& topic) const { return m_now.workload.topics().contains(topic); }

    QList<Target> apps() const {
        QList<Target> targets;
        for (const AppSpec& app : m_now.workload.apps)
            targets << Target{.kind = Target::Kind::App, .name = app.name};
        return targets;
    }

    Result<> leaveOut(const Translatable& reason) {
        return m_run.observe([reason](const StepContext&) { return Observed{.refusal = reason}; });
    }

    Result<> strike(const QString& kind, const QList<Target>& targets, Duration hold) {
        BD_CHECK(m_run.inject({.kind = kind, .targets = targets, .hold = hold, .name = m_name}));
        return healAndSettle();
    }

    /// With two brokers stopped, the input would take no records either, and the application would have nothing to
    /// write. So one follower is stopped, and the outputs alone are made to need it.
    Result<> starveOwnTopics(const Target& follower) {
        const auto require = [this](bool inputs, bool allReplicas) -> Result<> {
            for (const QString& topic : std::as_const(m_outputs)) {
                const PartitionRoles* partition = m_now.roles.partition(topic, 0);
                if (!partition || !isOwn(topic) || m_inputs.contains(topic) != inputs)
                    continue;
                const qsizetype least = allReplicas ? partition->replicas.size() : m_now.minIsr.value(topic, 1);
                BD_CHECK(m_run.changeTopic({{"min.insync.replicas", QString::number(least)}}, topic));
            }
            return {};
        };
        const Result<> starved =
            require(false, true)
                .and_then([&] { return m_run.inject({.kind = "stop", .targets = {follower}, .name = m_name}); })
                .and_then([&] { return m_run.wait(7s); })
                .and_then([&] { return require(true, true); })
                .and_then([&] { return m_run.wait(8s); });
        // Also if the round was skipped, or the run cancelled.
        BD_CHECK(require(true, false));
        BD_CHECK(require(false, false));
        BD_CHECK(starved);
        return healAndSettle();
    }

    Result<> healAndSettle() {
        BD_CHECK(m_run.heal({}));
        BD_CHECK(m_run.awaitRecovery(recoveryTimeout));
        BD_CHECK(m_run.restoreLeaders());
        BD_CHECK(m_run.awaitPipelines(true));
        return m_run.wait(PipelineLedger::inFlight);
    }

    StepActions& m_run;
    QString m_name;
    Situation m_now;
    QStringList m_inputs;
    QStringList m_outputs;
    QStringList m_groups;
};

const QList<std::pair<QString, Result<> (TrialRound::*)()>> trialRounds{
    {"leader-crash", &TrialRound::crashLeader},
    {"silent-leader", &TrialRound::silenceLeader},
    {"coordinator-crash", &TrialRound::crashCoordinator},
    {"lost-acks", &TrialRound::loseAcknowledgements},
    {"below-min-isr", &TrialRound::goBelowMinIsr},
    {"app-killed", &TrialRound::killApps},
    {"app-paused", &TrialRound::pauseApps},
};

StepKind::Action parseRound(const YamlValue& step, const Workload& workload) {
    onlyStepKeys(step, {"round"});
    if (std::ranges::all_of(workload.producers, writesRecords))
        step["round"].fail(Text::tr("a round needs an application to judge."),
                           Text::tr("Add \"pipelines\" or \"requests\"."));
    const auto round =
        trialRounds.value(roundNames().indexOf(step.required("round", "leader-crash").choice(roundNames())));
    return [round](StepActions& run) { return (TrialRound(run, round.first).*round.second)(); };
}

} // namespace

QStringList roundNames() {
    QStringList names;
    for (const auto& round : trialRounds)
        names << round.first;
    return names;
}

StepKind roundStep() {
    return {.about = {.name = "round",
                      .describe = [](const Settings& values, const Script&) -> QString {
                          const RoundWords words = roundWords(values["round"].toLower());
                          return fill(Text::tr("%1: %2"), words.title, words.action);
                      }},
            .parse = parseRound};
}

} // namespace bd
