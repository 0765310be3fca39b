#include "app/command_line.h"
#include "app/terminal.h"
#include "core/base/text.h"
#include "core/kafka/observer.h"
#include "core/model/platform.h"
#include "core/report/json_report.h"
#include "core/report/role_tables.h"
#include "core/report/roles_json.h"

#include <QTime>

namespace bd {
namespace {

/// Internal topics are shown only when they are asked for.
RoleSnapshot narrowed(RoleSnapshot roles, const QStringList& topics, const QStringList& groups) {
    roles.topics.removeIf(
        [&](const TopicRoles& topic) { return topics.isEmpty() ? topic.internal : !topics.contains(topic.name); });
    if (!groups.isEmpty())
        roles.groups.removeIf([&](const GroupRoles& group) { return !groups.contains(group.name); });
    return roles;
}

void print(const RoleSnapshot& roles, const QList<Error>& obstacles, const CommandLine& line) {
    if (line.json()) {
        QJsonObject document = rolesJson(roles);
        document["unknown"] = errorsJson(obstacles);
        printJson(document, line.has("watch"));
        return;
    }
    if (line.has("watch"))
        printOut("\n--- " + QTime::currentTime().toString("HH:mm:ss.zzz"));
    QStringList parts;
    if (!roles.observed)
        parts << Text::tr("No broker with a current view is answering. These are the last roles that were seen.");
    for (const Table& table : {nodesTable(roles), partitionsTable(roles.topics), groupsTable(roles)}) {
        if (!table.rows.isEmpty())
            parts << (tableText(table) + "\n  " + table.note).trimmed();
    }
    for (const Error& obstacle : obstacles)
        parts << obstacle.text();
    printOut(parts.join("\n\n"));
}

} // namespace

Result<int> rolesCommand(CommandLine& line) {
    BD_CHECK(line.parse({"roles --cluster C [--topic T] [--group G] [--watch]",
                         {clusterOption(),
                          {"topic", Text::tr("Show only this topic. May be repeated."), "T"},
                          {"group", Text::tr("Show only this group's coordinator. May be repeated."), "G"},
                          {"watch", Text::tr("Go on, and print again on every change.")}}}));
    BD_TRY(cluster, clusterFrom(line));
    const QStringList topics = line.values("topic");
    const QStringList groups = line.values("group");
    Observer observer(cluster, {topics, groups, 100ms});
    BD_TRY(first, observer.awaitView());
    for (const QString& topic : topics) {
        if (!first.topic(topic) && first.partial && !line.has("watch"))
            return Failure(observer.obstacles().last());
        if (!first.topic(topic) && !line.has("watch"))
            return badInput(
                fill(Text::tr("The cluster has no topic \"%1\", or does not show it to this client."), topic),
                Text::tr("Leave out --topic to list them all."));
    }
    RoleSnapshot shown = narrowed(first, topics, groups);
    print(shown, observer.obstacles(), line);
    if (const QString service = managedService(cluster.profile.bootstrap); !service.isEmpty())
        printErr(withoutSshText(service));

    catchInterrupts();
    while (line.has("watch") && interrupts() == 0 && !std::ferror(stdout)) {
        std::this_thread::sleep_for(10ms);
        RoleSnapshot now = narrowed(observer.snapshot(), topics, groups);
        for (NodeRoles& node : now.nodes) {
            if (!node.reachable && shown.node(node.id)) // still waiting for its very first answer
                node.reachable = shown.node(node.id)->reachable;
        }
        if (now != shown)
            print(shown = now, observer.obstacles(), line);
    }
    return Passed;
}

} // namespace bd
