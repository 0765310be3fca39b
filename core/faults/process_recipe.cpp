#include "core/faults/process_recipe.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/kafka_ports.h"

namespace bd {
namespace {

/// Supervisors that restart their child whatever happens, and that we have no way to ask.
bool restartsByItself(const HostFacts& host) {
    return QStringList{"runsv", "s6-supervise", "supervise", "supervise-daemo", "kubelet"}.contains(host.parent);
}

/// The command that starts the broker; empty if it is to be started from a copy of its own arguments.
Result<QStringList> startCommand(const FaultContext& context) {
    const HostFacts& host = context.host;
    const QString remedy = Text::tr("Give the node a \"start\" command in the profile.");
    if (!context.profile.startCommand.isEmpty())
        return QStringList{"from_command", context.profile.startCommand};
    if (host.container && host.container->removedOnExit)
        return refused(
            fill(Text::tr("The container of node %1 is removed when it exits, so it could not be started again."),
                 context.node.id),
            remedy);
    if (host.obstacles.contains("outlived"))
        return refused(
            fill(Text::tr(
                     "Node %1 is not its container's main process, so starting the container might not bring it back."),
                 context.node.id),
            remedy);
    if (restartsByItself(host) && !context.profile.stopCommand.isEmpty())
        return refused(
            fill(Text::tr("The profile's \"stop\" command may keep the supervisor of node %1 from restarting it."),
                 context.node.id),
            remedy);
    if (host.container)
        return QStringList{host.container->engine, "start", host.container->id};
    if (!host.unit.isEmpty())
        return QStringList{"systemctl", "start", "--", host.unit};
    if (!host.supervisord.isEmpty())
        return host.needs({"supervisorctl"}).map([&] {
            return QStringList{"supervisorctl", "start", host.supervisord};
        });
    if (restartsByItself(host))
        return QStringList{"true"};

    BD_CHECK(host.needs({"setpriv", "prlimit"}));
    const QMap<QString, QString> obstacles{
        {"namespace", Text::tr("it runs in namespaces of its own")},
        {"program", Text::tr("the Java that it runs on is no longer installed")},
        {"settings", Text::tr("its settings file is no longer there")},
    };
    for (const auto& [obstacle, reason] : obstacles.asKeyValueRange()) {
        if (host.obstacles.contains(obstacle))
            return refused(fill(Text::tr("Node %1 could not be started again as it is: %2."), context.node.id, reason),
                           remedy);
    }
    return QStringList();
}

} // namespace

Result<> requireSignalRights(const FaultContext& context) {
    if (context.host.obstacles.contains("signal"))
        return refused(fill(Text::tr("The login %1 may not signal the broker's process."), context.host.host),
                       Text::tr("Log in as root, or let the user run sh through sudo."));
    return {};
}

Result<Recipe> endAndRestart(const FaultContext& context, const QString& command) {
    const HostFacts& host = context.host;
    BD_CHECK(requireSignalRights(context));
    BD_TRY(start, startCommand(context));
    const QString pid = QString::number(host.pid);

    // How long to leave the broker down before starting it. Under ZooKeeper it would exit while its old session lasts;
    // and a parent that we know nothing of gets the chance to restart it first.
    int grace = start.isEmpty() && !host.parent.isEmpty() ? 10 : 0;
    if (context.roles.zookeeper)
        grace = host.settings.value("zookeeper.session.timeout.ms", "18000").toInt() / 1000 + 4;

    Recipe recipe;
    recipe.prepare << shellLine({start.isEmpty() ? "save_start_recipe" : "remember_broker", pid});
    recipe.apply << command;
    recipe.verify << shellLine({"process_gone", pid});
    recipe.holds << "broker_absent";
    recipe.checkEvery = 250ms;
    recipe.undo << shellLine(grace > 0 ? QStringList{"await_exit", pid, QString::number(grace)}
                                       : QStringList{"await_exit", pid})
                << "start_unless_running " + (start.isEmpty() ? "from_recipe" : shellLine(start));
    recipe.restored << shellLine(
        {"await_listening", QString::number(clientPort(context).value_or(ownPorts(context).first()))});

    if (host.container || !host.unit.isEmpty() || !host.supervisord.isEmpty() || restartsByItself(host))
        recipe.warnings << fill(
            Text::tr("Node %1 has a supervisor, which may restart it at once. The fault then ends early, "
                     "and the run is inconclusive."),
            context.node.id);
    return recipe;
}

} // namespace bd
