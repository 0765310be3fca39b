#include "core/faults/container_recipe.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"

namespace bd {
namespace {

QString helperName(const FaultContext& context) {
    return "brokerdrill-" + context.id;
}

/// By its path, since a BusyBox in the image may otherwise run its own sh, ip or tc in place of the host's.
const QStringList onEnginesHost{"/host", "/usr/bin/env"};

QStringList helperOptions(const QString& network) {
    return {"--network",
            network,
            "--user",
            "0",
            "--cap-add",
            "NET_ADMIN",
            "--cap-add",
            "NET_RAW",
            "--cap-add",
            "SYS_CHROOT",
            "--security-opt",
            "label=disable",
            "--no-healthcheck",
            "--volume",
            "/:/host:ro",
            "--env",
            "XTABLES_LOCKFILE=/dev/null",
            "--env",
            "PATH=/usr/sbin:/usr/bin:/sbin:/bin"};
}

} // namespace

QString endContainerCommand(const HostFacts::Container& container, KillSignal ending) {
    return shellLine(
        {container.engine, "kill", "--signal", ending == KillSignal::Kill ? "KILL" : "TERM", container.name});
}

Recipe endAndRestartContainer(const HostFacts::Container& container, KillSignal ending, bool held, int grace,
                              const QString& port) {
    // For its restart policy to apply, the engine must not know of the signal. From inside, process 1 cannot be killed.
    const QString unannounced =
        shellLine({container.engine, "run", "--rm", "--pid", "host", "--network", "none", "--user", "0",
                   "--security-opt", "label=disable", "--entrypoint", "sh", container.image, "-c",
                   fill(ending == KillSignal::Kill ? "kill -9 %1" : "kill -TERM %1", container.mainPid)});
    return {.prepare = {"container_unchanged"},
            .apply = {held ? endContainerCommand(container, ending) : unannounced},
            .verify = {"container_ended"},
            .holds = {"container_is_not running"},
            .undo = {fill("await_container_exit %1", grace),
                     "once_applied " + shellLine({container.engine, "start", container.name})},
            .restored = {"await_container_listening " + port},
            .checkEvery = held ? 1s : Duration(250ms),
            .endsWithRestart = !held};
}

Recipe pauseContainer(const HostFacts::Container& container) {
    return {.prepare = {"container_unchanged"},
            .apply = {shellLine({container.engine, "pause", container.name})},
            .verify = {"container_is paused"},
            .undo = {"once_applied " + shellLine({container.engine, "unpause", container.name})},
            .restored = {"container_is_not paused"}};
}

Recipe recipeWithHelper(const FaultContext& context) {
    const HostFacts::Container& container = *context.host.container;
    const QString start = shellLine(
        QStringList{container.engine, "run", "--detach", "--name", helperName(context), "--stop-timeout", "0"} +
        helperOptions("container:" + container.name) +
        QStringList{"--entrypoint", "sleep", container.image, "2147483647"});
    // A container that is restarted gets a new network, and the fault stays behind in the old one.
    return {
        .prepare = {"container_unchanged", start},
        .verify = {"container_unchanged"},
        .undo = {"unless_helper_runs " + start},
        .tidy = {"remove_helper " + shellLine({container.engine, "rm", "--force", "--volumes", helperName(context)})},
        .checkEvery = 2s,
        .helper = helperName(context),
        .warnings = {fill(Text::tr("A helper container will share the network of %1. It has the right NET_ADMIN, and "
                                   "can read the files of the engine's host, whose programs it runs."),
                          container.name)}};
}

QStringList inHelper(const FaultContext& context, const QStringList& command) {
    return QStringList{context.host.container->engine, "exec", "-i", helperName(context), "chroot"} + onEnginesHost +
           command;
}

QStringList inPassingHelper(const HostFacts::Container& container, const QString& network, const QStringList& command) {
    return QStringList{container.engine, "run", "--rm"} + helperOptions(network) +
           QStringList{"--entrypoint", "chroot", container.image} + onEnginesHost + command;
}

} // namespace bd
