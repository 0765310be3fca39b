#include "tests/support/rig.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/lab/lab.h"
#include "core/run/open_cluster.h"

#include <csignal>
#include <net/if.h>

namespace bd::test {
namespace {

QString freshName(const QString& ending) {
    static int count = 0;
    return QString::number(++count) + ending;
}

QStringList runArguments(const QString& drill, const QStringList& options) {
    QStringList arguments = QStringList{"run", drill, "--yes", "--json"} + options;
    return options.contains("--cluster") ? arguments : arguments << "--cluster" << "lab";
}

} // namespace

QJsonValue Ran::operator[](const char* key) const {
    const QJsonValue value = QJsonDocument::fromJson(out.toUtf8())[key];
    if (value.isUndefined())
        QTest::qFail(qUtf8Printable(fill("There is no field \"%1\" in: %2 %3", key, out.left(500), err.right(2000))),
                     __FILE__, __LINE__);
    return value;
}

Ran execute(const QStringList& command) {
    const auto output = runProgram(command, 10min);
    return output ? Ran{output->status, output->out, output->err} : Ran{.err = output.error().text()};
}

Ran cli(const QStringList& arguments) {
    // LeakSanitizer hangs at the end of a process that has entered a node's namespace of process ids.
    if (arguments.contains("--node"))
        return execute(QStringList{"env", "-u", "DISPLAY", "LSAN_OPTIONS=detect_leaks=0", PROGRAM_PATH} + arguments);
    return execute(QStringList{"env", "-u", "DISPLAY", PROGRAM_PATH} + arguments);
}

Ran onNode(int node, const QString& script) {
    const QStringList place = node == 0 ? QStringList() : QStringList{"--node", QString::number(node)};
    return cli(QStringList{"lab", "exec"} + place + QStringList{"--", "bash", "-ec", script});
}

Ran kafkaTool(const QString& className, const QStringList& arguments) {
    return cli(QStringList{"lab", "exec", "--", "java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp",
                           cli({"lab", "classpath"}).out.trimmed(),
                           className.startsWith("kafka.") ? className : "org.apache.kafka.tools." + className,
                           "--bootstrap-server",
                           fill("198.18.0.1:%1,198.18.0.2:%1,198.18.0.3:%1",
                                runningLab()->secured() ? LabSpec::internalPort : LabSpec::brokerPort)} +
               arguments);
}

QString pdfText(const QString& path) {
    const Ran text = execute({"pdftotext", "-layout", path, "-"});
    if (text.status != 0)
        QTest::qFail(qUtf8Printable(text.all()), __FILE__, __LINE__);
    return text.out.simplified();
}

Ran labUp(const QStringList& options) {
    const std::unique_ptr<struct if_nameindex[], decltype(&if_freenameindex)> devices(if_nameindex(), if_freenameindex);
    if (devices[1].if_name != nullptr || geteuid() != 0)
        return {.err = "System tests run as root in a network with only loopback: use ./dev test"};
    return cli(QStringList{"lab", "up"} + options);
}

Cluster labCluster() {
    ScriptedPrompter nobody;
    return openCluster(findProfile("lab").value(), nobody).value();
}

QString labProfile(const QString& name, const QList<std::pair<QString, QString>>& replacements) {
    const QString folder = QFileInfo(labProfilePath()).path();
    QString text = QString::fromUtf8(readFile(labProfilePath()).value_or(""));
    for (const auto& [before, after] : replacements)
        text.replace(before, after);
    text.replace("key: client_key", "key: " + folder + "/client_key")
        .replace("ca.pem", folder + "/ca.pem")
        .replace("file:client", "file:" + folder + "/client")
        .replace(": known_hosts", ": " + folder + "/known_hosts");
    return scratchFile(name + ".yaml", text.toUtf8());
}

QString realProfile(const QString& name, const QString& more) {
    return labProfile(name, {{"name: lab\nnetwork: lab", fill("name: %1\n%2", name, more)}});
}

bool eventually(const std::function<bool()>& condition, Duration timeout) {
    for (const Instant deadline = Clock::now() + timeout; !condition(); QTest::qWait(100)) {
        if (Clock::now() > deadline)
            return false;
    }
    return true;
}

bool brokersAreBack() {
    return eventually([] {
        const Ran roles = cli({"roles", "--cluster", "lab", "--json"});
        const auto isBack = [&](int id) {
            const auto isUp = [&](const QJsonValue& node) {
                return node["id"] == id && node["registered"] == true && node["reachable"] == true;
            };
            const auto lags = [&](const QJsonValue& partition) {
                return partition["replicas"].toArray().contains(id) && !partition["isr"].toArray().contains(id);
            };
            return std::ranges::any_of(roles["nodes"].toArray(), isUp) &&
                   std::ranges::none_of(roles["partitions"].toArray(), lags);
        };
        return roles.status == 0 && isBack(1) && isBack(2) && isBack(3);
    });
}

bool becomesFenced(int broker) {
    return eventually([&] {
        const Ran roles = cli({"roles", "--cluster", "lab", "--json"});
        return roles.status == 0 && std::ranges::none_of(roles["nodes"].toArray(), [&](const QJsonValue& node) {
                   return node["id"] == broker && node["registered"] == true;
               });
    });
}

QString drillFile(const QString& steps, const QString& more) {
    QString text = fill("version: 1\nsteps: [%1]\n%2\n", steps, more);
    if (!more.contains("topic:"))
        text += "topic: {partitions: 1, replicas: 3}\n";
    if (!more.contains("producers:"))
        text += "producers: [{name: p, rate: 40}]\n";
    return scratchFile(freshName(".yaml"), text.toUtf8());
}

QString checkOf(const QJsonValue& checks, const QString& id) {
    for (const QJsonValue check : checks.toArray()) {
        if (check["id"] == id)
            return check["verdict"].toString() + ": " + check["evidence"].toString();
    }
    return {};
}

bool topicExists(const QString& name) {
    const QJsonArray partitions = cli({"roles", "--cluster", "lab", "--json"})["partitions"].toArray();
    return std::ranges::any_of(partitions, [&](const QJsonValue& each) { return each["topic"] == name; });
}

Ran runDrill(const QString& file, const QStringList& options) {
    return cli(runArguments(file, options));
}

BackgroundRun::BackgroundRun(const QString& drill, const QStringList& options, const QString& out)
    : path(out.isEmpty() ? scratchPath(freshName(".drill")) : out) {
    m_process.start(PROGRAM_PATH, runArguments(drill, options) << "--out" << path);
    m_process.waitForStarted();
}

BackgroundRun::~BackgroundRun() {
    // A test that has failed must not leave its fault to the next one.
    signal(SIGCONT);
    interrupt();
}

bool BackgroundRun::says(const QString& text) {
    eventually([&] {
        return (said += m_process.readAllStandardError()).contains(text) || m_process.state() == QProcess::NotRunning;
    });
    if (!said.contains(text))
        qWarning().noquote() << said;
    return said.contains(text);
}

void BackgroundRun::signal(int number) const {
    if (m_process.processId() > 0)
        kill(pid_t(m_process.processId()), number);
}

Ran BackgroundRun::finish() {
    m_process.waitForFinished(600'000);
    said += m_process.readAllStandardError();
    return {m_process.exitCode(), m_process.readAllStandardOutput(), said};
}

Ran BackgroundRun::interrupt() {
    signal(SIGINT);
    return finish();
}

QString hostState(int node) {
    // Reading or changing a table makes its empty chains show, so only rules and chains of our own or others' count.
    const Ran state = onNode(
        node,
        R"(for tool in iptables ip6tables iptables-legacy ip6tables-legacy; do $tool -S | grep -v '^-P' || true; done 2>/dev/null
        nft list tables | grep -v 'ip6\? filter' || true; tc qdisc show; ip -brief address; ls -A /run/brokerdrill 2>/dev/null || true
        pgrep -c java; pgrep -c -r T java || true; pgrep -fc 'warden[.]sh' || true
        find "$XDG_STATE_HOME/brokerdrill/lab/`hostname`" -name '*.fill' -o -type l 2>/dev/null || true)");
    // Two equal error messages would pass for an unchanged host.
    if (state.status != 0 || !state.out.contains("eth0"))
        QTest::qFail(qUtf8Printable("The host's state could not be read: " + state.all()), __FILE__, __LINE__);
    return state.all();
}

QString brokerPid(int node, int port) {
    const Ran listed = onNode(node, fill("ss -Hltnp 'sport = %1'", port));
    if (listed.status != 0)
        QTest::qFail(qUtf8Printable("The listeners could not be listed: " + listed.all()), __FILE__, __LINE__);
    return QRegularExpression("pid=(\\d+)").match(listed.out).captured(1);
}

bool answers(int from, const QString& address, int port) {
    const QString apiVersions = R"(\0\0\0\12\0\22\0\0\0\0\0\1\0\0)";
    const QString ask = R"sh(exec 3<>/dev/tcp/%1/%2; printf "%3" >&3; [ "$(head -c 8 <&3 | wc -c)" = 8 ])sh";
    const Ran tried = onNode(from, "timeout 2 bash -ec 'echo trying; " + fill(ask, address, port, apiVersions) + "'");
    if (!tried.out.startsWith("trying"))
        QTest::qFail(qUtf8Printable("The request could not be tried: " + tried.all()), __FILE__, __LINE__);
    return tried.status == 0;
}

std::optional<QString> ScriptedPrompter::secret(const QString& question, const std::stop_token&) {
    questions << question;
    return secrets.isEmpty() ? std::nullopt : std::optional(secrets.takeFirst());
}

bool ScriptedPrompter::agrees(const QString& question, const std::stop_token&) {
    questions << question;
    return trusting;
}

} // namespace bd::test
