#include "core/faults/process_recipe.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/container_recipe.h"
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
    if (restartsByItself(host) && !context.profile.stopCommand.isEmpty())
        return refused(
            fill(Text::tr("The profile's \"stop\" command may keep the supervisor of node %1 from restarting it."),
                 context.node.id),
            remedy);
    if (host.container)
        return QStringList{host.container->engine, "start", host.container->name};
    if (host.obstacles.contains("transient"))
        return refused(fill(Text::tr("The unit %1 is transient, so it could not be started again."), host.unit),
                       remedy);
    if (!host.unit.isEmpty())
        return QStringList{"systemctl", "start", "--", host.unit};
    if (!host.supervisord.isEmpty() && host.supervisorctl.isEmpty())
        return refused(fill(Text::tr("Node %1 runs under supervisord, which supervisorctl cannot reach on %2."),
                            context.node.id, host.host),
                       remedy);
    if (!host.supervisord.isEmpty())
        return host.supervisorctl + QStringList{"start", host.supervisord};
    if (restartsByItself(host))
        return QStringList{"true"};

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

Result<> requireRestartableContainer(const FaultContext& context, KillSignal ending, bool held) {
    const HostFacts& host = context.host;
    const QString remedy = Text::tr("Give the node a \"start\" command in the profile.");
    if (host.container->removedOnExit)
        return refused(
            fill(Text::tr("The container of node %1 is removed when it exits, so it could not be started again."),
                 context.node.id),
            host.throughEngine ? Text::tr("Run it without --rm, or choose pause.") : remedy);
    if (host.obstacles.contains("outlived"))
        return refused(
            fill(Text::tr(
                     "Node %1 is not its container's main process, so starting the container might not bring it back."),
                 context.node.id),
            host.throughEngine ? Text::tr("Start Kafka with \"exec\" in the container's command, or choose pause.")
                               : remedy);
    // Only a fault that takes the shell with it is sure to end the container.
    if (host.obstacles.contains("wrapped") && (ending == KillSignal::Term || !(held || host.throughEngine)))
        return refused(
            fill(Text::tr(
                     "A shell stands between node %1 and its container, and may outlive it or keep signals from it."),
                 context.node.id),
            Text::tr("Start Kafka with \"exec\" in the container's command, or choose kill."));
    return {};
}

/// A file under /run, which no reboot keeps. Stopping the unit instead would run its ExecStop, and stop the units that
/// depend on it.
Result<> holdUnitDown(Recipe& recipe, const FaultContext& context) {
    const HostFacts& host = context.host;
    if (host.obstacles.contains("reload"))
        return refused(fill(Text::tr("The files of %1 have changed since systemd read them, and holding it down would "
                                     "load those changes."),
                            host.unit),
                       Text::tr("Run \"systemctl daemon-reload\" there first, or choose \"restart: supervisor\"."));
    const QString folder = "/run/systemd/system/" + host.unit + ".d";
    const QString name = "zz-brokerdrill-" + context.id + ".conf";
    recipe.prepare << shellLine({"mkdir", "-p", "-m", "755", folder})
                   << R"((umask 022 && printf '[Service]\nRestart=no\nRestartForceExitStatus=\n' >)" +
                          shellWord(folder + '/' + name) + ')'
                   << "systemctl daemon-reload" << shellLine({"unit_stays_down", host.unit});
    recipe.undo << shellLine({"rm", "-f", folder + '/' + name}) << shellLine({"rmdir", folder}) + " 2>/dev/null || true"
                << "systemctl daemon-reload";
    recipe.restored << shellLine(
        {"lines_with", "0", name, "systemctl", "show", "--property=DropInPaths", "--", host.unit});
    return {};
}

/// Adds the steps that end the broker, and says whether they keep its container engine or supervisord from restarting
/// it.
bool addEnding(Recipe& recipe, const FaultContext& context, KillSignal ending, bool held) {
    const HostFacts& host = context.host;
    const QString signal = fill(ending == KillSignal::Kill ? "kill -9 %1" : "kill -TERM %1", host.pid);
    if (ending == KillSignal::Term && !context.profile.stopCommand.isEmpty()) {
        recipe.apply << shellLine({"operators_stop", context.profile.stopCommand});
        return false;
    }
    if (held && host.container && context.profile.startCommand.isEmpty()) {
        recipe.apply << endContainerCommand(*host.container, ending);
        return true;
    }
    if (!held || host.supervisorctl.isEmpty()) {
        recipe.apply << signal;
        return false;
    }
    const QString stop = "ask_supervisord " + shellLine(host.supervisorctl + QStringList{"stop", host.supervisord});
    if (ending == KillSignal::Term) {
        recipe.apply << stop;
        recipe.warnings << Text::tr("supervisord kills a broker that has not shut down within its \"stopwaitsecs\".");
        return true;
    }
    // supervisord leaves alone only what it was told to stop. A frozen broker cannot act on the signal that this sends.
    recipe.apply << fill("kill -STOP %1", host.pid) << stop << "if_same_process " + signal;
    recipe.undo << "once_applied if_same_process " + signal; // if the warden died in between, it is still frozen
    return true;
}

} // namespace

FaultOption restartOption() {
    return {.key = "restart",
            .label = Text::tr("Restart"),
            .example = "supervisor",
            .pattern = "supervisor",
            .choices = {{Text::tr("when the fault ends"), QString()}, {Text::tr("by its supervisor"), "supervisor"}}};
}

Result<> requireSignalRights(const FaultContext& context) {
    if (context.host.obstacles.contains("signal"))
        return refused(fill(Text::tr("The login %1 may not signal the broker's process."), context.host.host),
                       Text::tr("Log in as root, or let the user run sh through sudo."));
    return {};
}

Result<Recipe> endAndRestart(const FaultContext& context, KillSignal ending) {
    const HostFacts& host = context.host;
    const bool held = context.options.value("restart").isEmpty();
    BD_CHECK(requireSignalRights(context));
    if (host.container && context.profile.startCommand.isEmpty())
        BD_CHECK(requireRestartableContainer(context, ending, held));
    const QString port = QString::number(clientPort(context).value_or(ownPorts(context).first()));
    // Under ZooKeeper a broker would exit while its old session lasts.
    const int session =
        context.roles.zookeeper ? host.settings.value("zookeeper.session.timeout.ms", "18000").toInt() / 1000 + 4 : 0;
    if (host.throughEngine)
        return endAndRestartContainer(*host.container, ending, held, session, port);
    BD_TRY(start, startCommand(context));
    const QString pid = QString::number(host.pid);
    // How long to leave the broker down before starting it. A parent that we know nothing of gets the chance first.
    const int grace = session == 0 && start.isEmpty() && !host.parent.isEmpty() ? 10 : session;

    Recipe recipe{.checkEvery = 250ms, .endsWithRestart = !held};
    recipe.prepare << shellLine({start.isEmpty() ? "save_start_recipe" : "remember_broker", pid});
    if (held && host.unitRestarts)
        BD_CHECK(holdUnitDown(recipe, context));
    const bool staysDown = addEnding(recipe, context, ending, held);
    recipe.verify << shellLine({"process_gone", pid});
    recipe.holds << "broker_absent";
    recipe.undo << shellLine(grace > 0 ? QStringList{"await_exit", pid, QString::number(grace)}
                                       : QStringList{"await_exit", pid})
                << "start_unless_running " + (start.isEmpty() ? "from_recipe" : shellLine(start));
    recipe.restored << shellLine({"await_listening", port});

    if (held && !staysDown && (host.container || !host.supervisord.isEmpty() || restartsByItself(host)))
        recipe.warnings << fill(
            Text::tr("Node %1 has a supervisor, which may restart it at once. The fault then ends early, "
                     "and the run is inconclusive."),
            context.node.id);
    return recipe;
}

} // namespace bd
