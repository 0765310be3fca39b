#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/fault_kind.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace bd {
namespace {

Result<QJsonDocument> ec2(const FaultContext& context, const QStringList& words) {
    BD_TRY(output, context.ask(QStringList{"aws", "ec2"} + words + QStringList{"--output", "json"}));
    return QJsonDocument::fromJson(output.toUtf8());
}

Result<> requireEmpty(const FaultContext& context, const QString& group) {
    BD_TRY(reply, ec2(context, {"describe-security-groups", "--group-ids", group}));
    const QJsonValue described = reply["SecurityGroups"][0];
    if (!described.isObject() || !described["IpPermissions"].toArray().isEmpty() ||
        !described["IpPermissionsEgress"].toArray().isEmpty())
        return refused(fill(Text::tr("The security group %1 is not empty, so traffic would still pass."), group),
                       Text::tr("Remove its rules. A new group starts with one that allows all outgoing traffic."));
    return {};
}

/// With --dry-run, AWS checks the rights and fails either way: with DryRunOperation if they are there.
Result<> requireRight(const FaultContext& context, const QStringList& command) {
    const auto trial = context.ask(command + QStringList{"--dry-run"});
    if (!trial && !trial.error().cause.contains("DryRunOperation"))
        return refused(trial.error().cause,
                       Text::tr("The fault and its undo need ec2:ModifyNetworkInterfaceAttribute."));
    return {};
}

Result<Recipe> planAwsSecurityGroup(const FaultContext& context) {
    const QString instance = context.profile.instance;
    if (instance.isEmpty())
        return badInput(fill(Text::tr("The profile names no EC2 instance for node %1."), context.node.id),
                        Text::tr("Add \"instance: i-...\" to that node."));
    if (!context.sameHostNodes.isEmpty())
        return refused(fill(Text::tr("The swap cuts off the whole instance %1, and with it node %2."), instance,
                            joinIds(context.sameHostNodes)),
                       Text::tr("Name all of its nodes as targets, so that the prediction counts them."));
    const QString empty = context.options["group"];
    BD_CHECK(requireEmpty(context, empty));
    BD_TRY(reply, ec2(context, {"describe-instances", "--instance-ids=" + instance}));

    Recipe recipe{.settle = 60s, .checkEvery = 5s};
    QStringList removed;
    for (const QJsonValue card : reply["Reservations"][0]["Instances"][0]["NetworkInterfaces"].toArray()) {
        const QString id = card["NetworkInterfaceId"].toString();
        QStringList groups;
        for (const QJsonValue group : card["Groups"].toArray())
            groups << group["GroupId"].toString();
        groups.sort();
        if (groups.contains(empty))
            return refused(fill(Text::tr("%1 already has the group %2, perhaps from an earlier fault."), id, empty),
                           Text::tr("Run \"brokerdrill heal\" first."));
        const QStringList modify{"aws", "ec2",     "modify-network-interface-attribute", "--network-interface-id",
                                 id,    "--groups"};
        BD_CHECK(requireRight(context, modify + QStringList{empty}));
        BD_CHECK(requireRight(context, modify + groups));
        recipe.apply << "timeout 30 " + shellLine(modify + QStringList{empty});
        recipe.verify << shellLine({"groups_are", id, empty});
        recipe.undo << "timeout 30 " + shellLine(modify + groups);
        recipe.restored << shellLine(QStringList{"groups_are", id} + groups);
        removed += groups;
    }
    if (recipe.apply.isEmpty())
        return refused(fill(Text::tr("AWS lists no network interface for %1."), instance),
                       Text::tr("Check the instance id, and the region that \"aws\" uses."));
    removed.removeDuplicates();
    recipe.warnings << Text::tr("Connections that AWS is already tracking survive the swap, so the node may go on "
                                "working. New SSH logins are cut too.")
                    << fill(Text::tr("Rules in other groups that refer to %1 will stop matching this instance."),
                            removed.join(", "));
    return recipe;
}

} // namespace

FaultKind awsSecurityGroupFault() {
    return {
        .name = "aws-security-group",
        .title = Text::tr("Swap the AWS security group"),
        .words = {Text::tr("walled off"), Text::tr("Swap the security group of %1")},
        .summary = Text::tr("Your \"aws\" program swaps the instance's security groups for an empty one, and back."),
        .site = FaultKind::Site::Console,
        .options = {{.key = "group",
                     .label = Text::tr("Empty group"),
                     .example = "sg-0123456789abcdef0",
                     .required = true,
                     .pattern = "sg-[0-9a-f]+"}},
        .damage = [](const FaultContext&) { return Damage{.down = true, .worstCase = true}; },
        .plan = planAwsSecurityGroup,
    };
}

} // namespace bd
