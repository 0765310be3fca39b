#include "core/run/game_day_plan.h"

#include "core/analysis/guard.h"
#include "core/analysis/prediction.h"
#include "core/base/text.h"
#include "core/drill/drill.h"
#include "core/report/finding_text.h"
#include "core/report/readiness_report.h"
#include "core/report/wording.h"
#include "core/run/run_layout.h"

#include <yaml-cpp/yaml.h>

namespace bd {
namespace {

/// From the mildest to the harshest.
const QStringList gameDayFaults{"stop", "pause", "kill", "isolate"};

struct Candidate {
    QString fault;
    QString target;
    Loss loss;
    QString reason;
};

qsizetype stoppedBy(const Loss& loss) {
    const Impact& impact = loss.impact;
    return 2 * impact.offline.size() + impact.belowMinIsr.size() + impact.stalled.size() + (impact.quorumLost ? 1 : 0);
}

/// The words of the gravest finding that tells why something would stop.
QString weakPoint(const Survey& survey, const Loss& loss) {
    const QStringList ofTopics{"single-replica",          "offsets-replication", "transaction-log-replication",
                               "min-isr-equals-replicas", "under-replicated",    "replicas-in-one-zone"};
    const bool onlyQuorum = loss.impact.offline.isEmpty() && loss.impact.belowMinIsr.isEmpty();
    for (const Finding& finding : assessReadiness(survey)) {
        if (onlyQuorum ? finding.id.startsWith("quorum-") : ofTopics.contains(finding.id))
            return ' ' + findingText(finding).message;
    }
    return {};
}

/// The most telling first.
QList<Candidate> candidatesFor(const Survey& survey) {
    const RoleSnapshot& roles = survey.roles;
    QList<Loss> brokers;
    QList<Loss> zones;
    std::optional<Loss> controller;
    for (const Loss& loss : whatIf(survey)) {
        if (!std::ranges::all_of(loss.nodes, [&](int id) { return roles.node(id)->up(); }))
            continue;
        if (!loss.zone.isEmpty())
            zones << loss;
        else if (roles.node(loss.nodes.first())->broker)
            brokers << loss;
        if (loss.zone.isEmpty() && loss.nodes.first() == roles.controller)
            controller = loss;
    }
    const auto gravest = [](const Loss& loss) { return std::pair(stoppedBy(loss), loss.impact.moves.size()); };
    const Loss worst = std::ranges::max(brokers, {}, gravest);
    // For the drills that are about time, a broker whose loss the cluster is built to bear.
    const Loss busiest = std::ranges::min(brokers, {}, [&](const Loss& loss) {
        return std::tuple(stoppedBy(loss), loss.nodes.first() == roles.controller, -loss.impact.moves.size());
    });
    const auto aim = [](const Loss& loss) { return fill("broker:%1", loss.nodes.first()); };

    QList<Candidate> all{
        {"stop", aim(busiest), busiest,
         Text::tr("A clean restart is what happens most often, and should cost clients next to nothing.")}};
    all << (stoppedBy(worst) > 0
                ? Candidate{"kill", aim(worst), worst,
                            Text::tr("Of all brokers, this one's loss stops the most.") + weakPoint(survey, worst)}
                : Candidate{"kill", aim(worst), worst,
                            Text::tr("No broker leads more partitions, so no crash stalls more writes.")});
    if (zones.size() > 1) {
        const Loss zone = std::ranges::max(zones, {}, gravest);
        all << Candidate{"kill", "zone:" + zone.zone, zone,
                         Text::tr("Of all zones, this one's loss does the most.") +
                             (stoppedBy(zone) > 0 ? weakPoint(survey, zone) : QString())};
    }
    if (controller && controller->nodes != worst.nodes)
        all << Candidate{"kill", "controller", *controller,
                         Text::tr("Clients should not notice when the controller fails.") +
                             (stoppedBy(*controller) > 0 ? weakPoint(survey, *controller) : QString())};
    all << Candidate{"isolate", aim(busiest), busiest,
                     Text::tr("A broker that goes silent closes no connection, so each client finds out by its own "
                              "timeout.")}
        << Candidate{
               "pause", aim(busiest), busiest,
               Text::tr("A frozen broker, as in a long garbage collection, comes back believing that it still leads.")};
    for (const Loss& other : std::as_const(brokers)) {
        if (other.nodes != worst.nodes)
            all << Candidate{"kill", aim(other), other, Text::tr("Each broker holds other partitions and groups.")};
    }
    return all;
}

QByteArray drillYaml(const PlannedDrill& drill, const Candidate& candidate) {
    YAML::Node root;
    root["version"] = Drill::formatVersion;
    root["title"] = drill.title.toStdString();
    root["purpose"] = (drill.reason + ' ' + drill.harm).toStdString();
    for (const QString& harm : drill.allow)
        root["allow"].push_back(harm.toStdString());
    root["producers"] = YAML::Load("[{name: writer, acks: all, rate: 100}]");
    root["consumers"] = YAML::Load("[{name: reader}]");
    root["steps"] = YAML::Load("[{wait: 10s}, {}, {await: recovered}, {await: writes}, {elect: preferred}]");
    root["steps"][1]["fault"] = candidate.fault.toStdString();
    root["steps"][1]["target"] = candidate.target.toStdString();
    root["steps"][1]["for"] = "20s";
    root["expect"]["writer.lost"] = 0;
    return QByteArray::fromStdString(YAML::Dump(root)) + '\n';
}

} // namespace

Result<QList<PlannedDrill>> planGameDay(const Survey& survey) {
    // The guard counts the drill's own topic too.
    BD_TRY(layout, RunLayout::fit({}, survey.roles));
    MinIsr minIsr = survey.minIsr();
    minIsr[layout.workload.topic.name] = survey.brokerSettings.value("min.insync.replicas", "1").toInt();

    QList<Candidate> chosen = candidatesFor(survey).mid(0, 5);
    std::ranges::stable_sort(chosen, {}, [](const Candidate& each) {
        return std::tuple(stoppedBy(each.loss), each.loss.nodes.size(), gameDayFaults.indexOf(each.fault),
                          each.loss.impact.moves.size());
    });
    QList<PlannedDrill> drills;
    for (const Candidate& each : std::as_const(chosen)) {
        QList<Damage> damage;
        for (const int node : each.loss.nodes)
            damage << Damage{.node = node, .down = true};
        const QList<Cell> row = whatIfTable(survey.roles, {each.loss}).rows.first();
        PlannedDrill drill{
            .name = fill("%1-%2-%3.yaml", drills.size() + 1, each.fault,
                         QString(each.target).replace(QRegularExpression(R"(\W+)"), "-")),
            .title = capitalized(fill(faultWords(each.fault).action, describeTargets(each.target, {}))),
            .reason = each.reason,
            .harm = fill(Text::tr("Predicted to move: %1. Predicted to stop: %2"), row[1].text, row[2].text),
            .allow = Guard::assess(predictImpact(layout.imagine(survey.roles), minIsr, {}, damage), {}, true, {}, false)
                         .harms};
        drill.yaml = drillYaml(drill, each);
        drills << drill;
    }
    return drills;
}

} // namespace bd
