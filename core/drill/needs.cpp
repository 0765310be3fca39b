#include "core/drill/needs.h"

#include "core/base/text.h"

namespace bd {
namespace {

bool isMet(const QString& need, const RoleSnapshot& roles, const Profile& profile) {
    const auto combined =
        std::ranges::count_if(roles.nodes, [](const NodeRoles& node) { return node.voter && node.broker; });
    if (need == "lab")
        return profile.lab;
    if (need == "combined")
        return combined == 3 && roles.voters().size() == 3;
    if (need == "dedicated")
        return combined == 0 && !roles.zookeeper;
    return roles.voters().size() >= 3;
}

} // namespace

QStringList needNames() {
    return {"lab", "dedicated", "combined", "three-controllers"};
}

QString needText(const QString& need) {
    return QStringList{Text::tr("the practice cluster"), Text::tr("controllers apart from the brokers"),
                       Text::tr("three nodes that are both broker and controller"), Text::tr("three controllers")}
        .value(needNames().indexOf(need));
}

Result<> checkNeeds(const QStringList& needs, const RoleSnapshot& roles, const Profile& profile) {
    for (const QString& need : needs) {
        if (isMet(need, roles, profile))
            continue;
        const LabSpec lab = labFor(needs, {});
        const QString options = "--topology " + lab.topology + (lab.controllers > 1 ? " --controllers 3" : "");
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
    if (lab.topology == "zookeeper" && (three || needs.contains("combined") || needs.contains("dedicated")))
        lab.kafka = LabSpec::newestKafka;
    if (needs.contains("combined")) {
        lab.topology = "combined";
        lab.controllers = 1;
    } else if (three || needs.contains("dedicated")) {
        lab.topology = "dedicated";
        lab.controllers = std::max(lab.controllers, three ? 3 : 1);
    }
    return lab;
}

} // namespace bd
