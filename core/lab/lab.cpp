#include "core/lab/lab.h"

#include "core/base/files.h"
#include "core/base/mailbox.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/config/profile_file.h"
#include "core/kafka/admin.h"
#include "core/kafka/observer.h"
#include "core/lab/lab_files.h"
#include "core/lab/lab_socket.h"
#include "core/net/relay.h"

#include <QDir>
#include <QLockFile>
#include <QProcess>
#include <QRegularExpression>
#include <QUuid>

#include <csignal>
#include <poll.h>
#include <sys/syscall.h>

namespace bd {
namespace {

const QString searchPath = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin";

QString labFile(const QString& name) {
    return labDirectory() + '/' + name;
}

/// Keeps two commands from starting or stopping the lab at once.
Result<std::unique_ptr<QLockFile>> lockLab() {
    BD_CHECK(makeDirectory(stateDirectory()));
    auto lock = std::make_unique<QLockFile>(stateDirectory() + "/lab.lock");
    lock->setStaleLockTime(0); // stale only when its holder is gone
    if (!lock->tryLock(1s))
        return unavailable(Text::tr("Another brokerdrill is starting or stopping the lab."),
                           Text::tr("Wait for it to finish, then try again."));
    return lock;
}

/// The command that puts what follows it into the lab's outer namespaces.
Result<QStringList> namespaceCommand() {
    const QMap<QString, QString> packages{{"unshare", "util-linux"},
                                          {"ip", "iproute2"},
                                          {"iptables", "iptables"},
                                          {"sshd", "openssh-server"},
                                          {"ssh-keygen", "openssh-client"}};
    for (const auto& [program, package] : packages.asKeyValueRange()) {
        if (findProgram(program).isEmpty())
            return unavailable(fill(Text::tr("The lab needs the program %1, which is not installed."), program),
                               fill(Text::tr("Install it, for example with \"sudo apt install %1\"."), package));
    }
    QStringList command{findProgram("unshare"), "--net", "--mount", "--pid", "--fork", "--mount-proc", "--kill-child"};
    if (geteuid() != 0)
        command << "--map-current-user" << "--keep-caps";
    BD_TRY(trial, runProgram(command + QStringList{findProgram("ip"), "link", "set", "lo", "up"}, 30s));
    if (trial.status != 0)
        return unavailable(
            fill(Text::tr("This system does not let this user create namespaces (%1)."), trial.err.simplified()),
            Text::tr("Ubuntu 24.04 and containers bar that by default. Run the same command with sudo."));
    return command;
}

/// The variables through which login.sh finds the token server or the KDC.
Result<Settings> findLoginServer(const LabSpec& spec, const Progress& progress, const std::stop_token& stop) {
    if (spec.security == "oauth") {
        BD_TRY(jars, fetchTokenServer(progress, stop));
        return Settings{{"TOKEN_SERVER", QFileInfo(jars.first()).absolutePath() + "/*"}};
    }
    if (spec.security != "kerberos")
        return {};
    if (findProgram("krb5kdc").isEmpty() || findProgram("kadmin.local").isEmpty())
        return unavailable(
            fill(Text::tr("The lab needs the program %1, which is not installed."), "krb5kdc"),
            fill(Text::tr("Install it, for example with \"sudo apt install %1\"."), "krb5-kdc krb5-admin-server"));
    return Settings{{"KERBEROS", QFileInfo(findProgram("krb5kdc")).absolutePath()}};
}

Result<> launch(const LabSpec& spec, const QStringList& command, const QString& java, const QStringList& jars,
                const Settings& variables) {
    QProcessEnvironment environment;
    for (const auto& [name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    environment.insert("PATH", searchPath);
    environment.insert("LANG", "C.UTF-8");
    environment.insert("XDG_STATE_HOME", QFileInfo(stateDirectory()).absolutePath());
    environment.insert("JAVA", java);
    environment.insert("SSHD", findProgram("sshd"));
    environment.insert("CLASSPATH", QFileInfo(jars.first()).absolutePath() + "/*" +
                                        (spec.classPath.isEmpty() ? "" : ':' + spec.classPath));
    // Kafka's tools would read an id that starts with a dash as an option.
    environment.insert("CLUSTER_ID", ("lab" + QUuid::createUuid().toString(QUuid::Id128)).left(21) + 'A');

    QStringList arguments = command.mid(1) + QStringList{"lab", "serve", "--", "sh", "network.sh"};
    for (const LabNode& node : spec.nodes())
        arguments << QString::number(node.id);
    QProcess outer;
    outer.setProgram(command.first());
    outer.setArguments(arguments);
    outer.setWorkingDirectory(labDirectory());
    outer.setProcessEnvironment(environment);
    outer.setStandardInputFile(QProcess::nullDevice());
    outer.setStandardOutputFile(labFile("lab.log"), QIODevice::Append);
    outer.setStandardErrorFile(labFile("lab.log"), QIODevice::Append);
    outer.setUnixProcessParameters(QProcess::UnixProcessFlag::CloseFileDescriptors |
                                   QProcess::UnixProcessFlag::ResetSignalHandlers);
    if (!outer.startDetached())
        return unavailable(fill(Text::tr("Cannot start %1: %2."), command.first(), outer.errorString()));
    return {};
}

/// The line of a log that best tells why its program gave up.
QString complaint(const QString& log) {
    const QStringList lines =
        QString::fromUtf8(readFile(labFile(log), 1 << 24).value_or("")).split('\n', Qt::SkipEmptyParts);
    static const QRegularExpression exception(R"(^(Exception in .*|Caused by: )?[\w.]+(Exception|Error): )");
    const QStringList thrown = lines.filter(exception);
    return (thrown.isEmpty() ? lines.mid(std::max<qsizetype>(lines.size() - 3, 0)).join(' ') : thrown.first())
        .simplified();
}

Result<> checkAlive(const LabSpec& spec, Duration age) {
    if (QFile::exists(labFile("failed")) || (age > 10s && !labProcess()))
        return unavailable(fill(Text::tr("The lab's hosts could not be set up: %1"), complaint("lab.log")),
                           Text::tr("The kernel needs bridge and veth support; if this user lacks rights, try sudo."));
    for (const LabNode& node : spec.nodes()) {
        if (QFile::exists(labFile(fill("node%1/exited", node.id))))
            return unavailable(
                fill(Text::tr("Kafka on node %1 exited while starting: %2."), node.id,
                     complaint(fill("node%1/kafka.log", node.id))),
                fill(Text::tr("Check the values given with --set. The logs are in %1."), labDirectory()));
    }
    if (age > 3min)
        return unavailable(Text::tr("The lab did not come up within 3 minutes."),
                           fill(Text::tr("The logs are in %1."), labDirectory()));
    return {};
}

Result<RoleSnapshot> awaitNodes(const LabSpec& spec, const Cluster& cluster, const Progress& progress,
                                const std::stop_token& stop) {
    const Observer observer(cluster, {.interval = 200ms});
    const Instant start = Clock::now();
    const qsizetype wanted = cluster.profile.nodes.size();
    for (qsizetype reported = -1; sleepUntil(Clock::now() + 100ms, stop);) {
        BD_CHECK(checkAlive(spec, between(start, Clock::now())));
        RoleSnapshot roles = observer.snapshot();
        const qsizetype answering = std::ranges::count(roles.nodes, true, &NodeRoles::reachable);
        if (std::exchange(reported, answering) != answering)
            progress(fill(Text::tr("Starting Kafka %1: %2 of %3 nodes are answering"), spec.kafka, answering, wanted));
        // Every broker must know of all the others, or a topic made right away could miss one.
        const auto knowsAll = [](const auto& heard) { return heard.live() && heard.view->brokers.size() == 3; };
        if (answering == wanted && roles.controller != noNode &&
            std::ranges::count_if(observer.replies().brokers, knowsAll) == 3)
            return roles;
    }
    return unavailable(Text::tr("The start of the lab was cancelled."));
}

Result<std::vector<FileDescriptor>> takePublishedPorts(const LabSpec& spec) {
    std::vector<FileDescriptor> listeners;
    for (const Endpoint& endpoint : spec.published()) {
        auto listener = listenOnLoopback(endpoint.port);
        if (!listener)
            return unavailable(
                fill(Text::tr("The lab cannot be published on %1: %2."), endpoint.text(), listener.error().cause),
                Text::tr("End the program that has that port, which may be another Kafka, or choose three "
                         "other ports with --publish-port 19092."));
        listeners.push_back(std::move(*listener));
    }
    return listeners;
}

Result<> awaitLab(const LabSpec& spec, const std::vector<FileDescriptor>& listeners, const FileDescriptor& login,
                  const Progress& progress, const std::stop_token& stop) {
    BD_TRY(profile, loadProfile(labProfilePath()));
    NobodyToAsk nobody; // the lab's secrets are all in its own files
    BD_TRY(access, unlockAccess(profile, nobody));
    if (!spec.access().mechanism().isEmpty()) {
        // Nobody can log in yet, so this goes by way of the brokers' own listener.
        Cluster inside{profile, labSockets()};
        for (Endpoint& endpoint : inside.profile.bootstrap)
            endpoint.port = LabSpec::internalPort;
        BD_TRY(roles, awaitNodes(spec, inside, progress, stop));
        BD_CHECK(login.valid()
                     ? publishLoginServer(login)
                     : Admin(inside, roles)
                           .setScramPassword(access.library["sasl.username"], access.library["sasl.password"]));
        BD_CHECK(access.awaitCredentials(stop));
    }
    BD_CHECK(awaitNodes(spec, {profile, labSockets(), access}, progress, stop));
    for (int i = 0; i < std::ssize(listeners); ++i)
        BD_CHECK(publishBroker(i + 1, listeners[i]));
    return writeFile(labFile("ready"), {});
}

Result<> endProcesses() {
    const auto pid = labProcess();
    if (!pid)
        return {};
    if (*pid <= 1)
        return refused(Text::tr("The lab cannot be stopped from inside."), Text::tr("Run this outside \"lab exec\"."));
    // The descriptor turns readable once the kernel has ended all the rest of the PID namespace.
    const FileDescriptor process(int(syscall(SYS_pidfd_open, *pid, 0)));
    pollfd ended{.fd = process.get(), .events = POLLIN};
    if (kill(*pid, SIGKILL) != 0 || TEMP_FAILURE_RETRY(poll(&ended, 1, 30'000)) != 1)
        return unavailable(fill(Text::tr("The lab's process %1 did not end."), *pid),
                           Text::tr("If it was started with sudo, stop it with sudo."));
    return {};
}

Result<> clearAway() {
    BD_CHECK(endProcesses());
    QFile::remove(labFile("door")); // QDir does not see sockets
    if (!QDir(labDirectory()).removeRecursively())
        return unavailable(fill(Text::tr("Cannot delete %1."), labDirectory()), Text::tr("Check its permissions."));
    return {};
}

} // namespace

std::optional<LabSpec> runningLab() {
    if (!labProcess() || !QFile::exists(labFile("ready")))
        return std::nullopt;
    return LabSpec::fromJson(readFile(labFile("lab.json")).value_or(""));
}

Result<> requireRunningLab() {
    if (!runningLab())
        return unavailable(Text::tr("The lab is not running."), Text::tr("Start it with \"brokerdrill lab up\"."));
    return {};
}

QString labProfilePath() {
    return labFile("profile.yaml");
}

Result<> startLab(const LabSpec& wanted, const QString& program, const Progress& progress,
                  const std::stop_token& stop) {
    LabSpec spec = wanted;
    BD_CHECK(spec.validate());
    BD_TRY(command, namespaceCommand());
    BD_TRY(java, findJava());
    BD_TRY(jars, fetchKafka(spec.kafka, progress, stop));
    BD_TRY(variables, findLoginServer(spec, progress, stop));
    const auto lock = lockLab();
    BD_CHECK(lock);
    BD_CHECK(clearAway());
    BD_TRY(listeners, takePublishedPorts(spec));
    BD_TRY(login, spec.access().hasLoginServer() ? listenOnLoopback(0) : FileDescriptor());
    spec.loginPort = localPort(login);
    BD_CHECK(writeLabFiles(spec, labDirectory(), searchPath));
    BD_CHECK(writeLabTools(labDirectory() + "/bin", java, jars));
    QFile::link(program, labFile("program")); // for the faults that it helps with
    BD_CHECK(launch(spec, command << program, java, jars, variables));
    auto started = awaitLab(spec, listeners, login, progress, stop);
    if (!started)
        BD_CHECK(endProcesses()); // the logs stay, for the user to read
    return started;
}

Result<> noteLabUpgrade(const QString& version, const QStringList& jars) {
    BD_CHECK(requireRunningLab());
    BD_TRY(java, findJava());
    LabSpec spec = runningLab().value_or(LabSpec());
    spec.kafka = version;
    BD_CHECK(writeLabTools(labFile("bin"), java, jars));
    return writeFile(labFile("lab.json"), spec.toJson());
}

Result<> stopLab() {
    const auto lock = lockLab();
    BD_CHECK(lock);
    return clearAway();
}

} // namespace bd
