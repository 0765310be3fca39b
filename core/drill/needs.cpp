#include "core/drill/needs.h"

#include "core/base/text.h"

namespace bd {
namespace {

qsizetype combinedNodes(const RoleSnapshot& roles) {
    return std::ranges::count_if(roles.nodes, [](const NodeRoles& node) { return node.voter && node.broker; });
}

bool isCombined(const RoleSnapshot& roles) {
    return combinedNodes(roles) == 3 && roles.voters().size() == 3;
}

struct Need {
    QString name;
    QString text;
    std::function<bool(const RoleSnapshot&)> met;
    bool newKafka = false; ///< The lab meets it with its newest Kafka, under KRaft.
};

// Where the brokers cannot be asked what they are, the drill's own expectations must tell.

Need releaseNeed(const QString& release) {
    return {"kafka-" + release, fill(Text::tr("Kafka %1 or newer"), release),
            [=](const RoleSnapshot& roles) { return roles.kafka.isEmpty() || roles.kafka >= release; }, true};
}

Need featureNeed(const QString& name, const QString& text, const QString& feature) {
    return {name, text,
            [=](const RoleSnapshot& roles) { return roles.kafka.isEmpty() || roles.features.contains(feature); }, true};
}

QList<Need> allNeeds() {
    return {
        {"lab", Text::tr("the practice cluster"), [](const RoleSnapshot&) { return true; }},
        {"dedicated", Text::tr("controllers apart from the brokers"),
         [](const RoleSnapshot& roles) { return combinedNodes(roles) == 0 && !roles.zookeeper; }},
        {"combined", Text::tr("three nodes that are both broker and controller"), isCombined},
        {"three-controllers", Text::tr("three controllers"),
         [](const RoleSnapshot& roles) { return roles.voters().size() >= 3; }},
        {"separate-quorum", Text::tr("controllers apart from the brokers, or ZooKeeper"),
         [](const RoleSnapshot& roles) { return combinedNodes(roles) == 0; }},
        {"controller-on-broker", Text::tr("three nodes that are both broker and controller, or ZooKeeper"),
         [](const RoleSnapshot& roles) { return isCombined(roles) || roles.zookeeper; }},
        {"kafka-3", Text::tr("a release of Kafka 3"), [](const RoleSnapshot& roles) { return roles.kafka < "4.0"; }},
        releaseNeed("3.7"),
        releaseNeed("4.0"),
        releaseNeed("4.1"),
        featureNeed("eligible-leaders", Text::tr("eligible leader replicas, which new clusters have from Kafka 4.1"),
                    eligibleLeadersFeature),
        featureNeed("consumer-protocol", Text::tr("the consumer group protocol of Kafka 4"), "group.version"),
    };
}

Need needNamed(const QString& name) {
    return allNeeds().value(needNames().indexOf(name));
}

bool needsNewKafka(const QStringList& needs) {
    return std::ranges::any_of(needs, [](const QString& name) { return needNamed(name).newKafka; });
}

} // namespace

QStringList needNames() {
    QStringList names;
    std::ranges::transform(allNeeds(), std::back_inserter(names), &Need::name);
    return names;
}

QString needText(const QString& need) {
    return needNamed(need).text;
}

Result<> checkNeeds(const QStringList& needs, const RoleSnapshot& roles, const Profile& profile) {
    for (const QString& need : needs) {
        if (needNamed(need).met(roles) && (need != "lab" || profile.lab))
            continue;
        const LabSpec lab = labFor(needs, {});
        const QString options =
            "--topology " + lab.topology + (lab.controllers > 1 ? " --controllers 3" : "") +
            (needsNewKafka(needs) || needs.contains("kafka-3") ? " --kafka " + lab.kafka : QString());
        return refused(fill(Text::tr("This drill needs %1."), needText(need)),
                       fill(profile.lab
                                ? Text::tr("Run \"brokerdrill lab reset %1\" first; the lab's data will be lost.")
                                : Text::tr("Try it on the lab: \"brokerdrill lab up %1\"."),
                            options));
    }
    return {};
}

LabSpec labFor(const QStringList& needs, LabSpec lab) {
    const bool three = needs.contains("three-controllers");
    if (needsNewKafka(needs))
        lab.kafka = LabSpec::newestKafka;
    if (lab.topology == "zookeeper") {
        if (!three && !needs.contains("combined") && !needs.contains("dedicated") && !needsNewKafka(needs))
            return lab;
        lab.kafka = LabSpec::newestKafka;
        lab.topology = "dedicated";
    }
    if (needs.contains("kafka-3"))
        lab.kafka = LabSpec::lastKafkaWithZooKeeper;
    if (needs.contains("combined") || needs.contains("controller-on-broker")) {
        lab.topology = "combined";
        lab.controllers = 1;
    } else if (three || needs.contains("dedicated") || needs.contains("separate-quorum")) {
        lab.topology = "dedicated";
        lab.controllers = std::max(lab.controllers, three ? 3 : 1);
    }
    return lab;
}

} // namespace bd
