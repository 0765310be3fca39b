#include "tests/bench/guest.h"

#include "core/base/files.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "tests/bench/measures.h"

#include <csignal>

namespace bd::test {

Ran asRoot(const QString& script) {
    // Never on a developer's machine.
    if (readFile("/etc/hostname") != "guest\n" || !QFile::exists("/opt/files/launch"))
        qFatal("This suite runs only in the guest: use ./dev hosts");
    return execute({"sudo", "sh", "-ec", script});
}

Ran importImage(const QString& engine, const QString& name) {
    const QMap<QString, QString> entries{{"apache", R"(CMD ["/etc/kafka/docker/run"])"},
                                         {"confluent", R"(CMD ["/etc/confluent/docker/run"])"},
                                         {"bitnami", R"(ENTRYPOINT ["/opt/bitnami/scripts/kafka/entrypoint.sh"])"}};
    return execute({engine, "import", "--change", name == "bitnami" ? "USER 1001" : "USER appuser", "--change",
                    entries[name], "/opt/" + name + ".tar", name});
}

Ran runSingleNode(const QString& engine) {
    execute({engine, "network", "create", "single"});
    return execute({engine,
                    "run",
                    "--detach",
                    "--name",
                    "single",
                    "--restart",
                    "always",
                    "--network",
                    "single",
                    "--publish",
                    "19092:19092",
                    "--env-file",
                    "/opt/files/single-node",
                    "--volume",
                    "/usr/lib:/usr/lib:ro",
                    "--volume",
                    "/etc/java-17-openjdk:/etc/java-17-openjdk:ro",
                    "--volume",
                    "/opt/files:/opt/files:ro",
                    "apache"});
}

bool clusterIsUp(const QString& cluster, int brokers) {
    const auto up = [](const QJsonValue& node) { return node["registered"] == true && node["reachable"] == true; };
    const auto whole = [](const QJsonValue& each) {
        return each["isr"].toArray().size() == each["replicas"].toArray().size();
    };
    return eventually([&] {
        const Ran roles = cli({"roles", "--cluster", cluster, "--json"});
        if (roles.status == 0 && std::ranges::count_if(roles["nodes"].toArray(), up) == brokers &&
            std::ranges::all_of(roles["partitions"].toArray(), whole))
            return true;
        QTest::qWait(1500); // asking more often would slow the brokers' start
        return false;
    });
}

QString dockerState() {
    const Ran state = asRoot(
        R"(docker volume ls -q
        for container in $(docker ps -a --format '{{.Names}}' | sort); do
            docker inspect $container --format '{{.Name}} {{.State.Status}} {{.HostConfig.RestartPolicy}})"
        R"({{range $name, $n := .NetworkSettings.Networks}} {{$name}} {{json $n.IPAMConfig}} {{$n.Aliases}}{{end}}' |
                tr -d '[]' | sed 's/{}/null/' | xargs -n 1 | sort -u | xargs
        done
        for pid in $(pgrep java); do nsenter -t $pid -n sh -c 'iptables -S; tc qdisc' | grep -e brokerdrill -e htb || true; done)");
    if (state.status != 0 || !state.out.contains("always"))
        QTest::qFail(qUtf8Printable("The containers could not be read: " + state.all()), __FILE__, __LINE__);
    return state.out;
}

void expectPass(const Ran& run) {
    for (const QJsonValue fault : run["faults"].toArray())
        print(fill("%1: %2 held for %3 ms (%4), and had recovered %5 ms later", QTest::currentTestFunction(),
                   fault["kind"].toString(), fault["undo_ms"].toInt() - fault["applied_ms"].toInt(),
                   fault["undo_reason"].toString(), fault["recovered_ms"].toInt() - fault["undo_ms"].toInt()));
    QStringList trouble;
    for (const QJsonValue check : run["checks"].toArray()) {
        if (check["verdict"] != "pass")
            trouble << check["id"].toString() + ": " + check["evidence"].toString();
    }
    QVERIFY2(run.status == 0, qUtf8Printable(trouble.join('\n') + '\n' + run.err.right(2500)));
}

QString GuestTarget::drill(const QStringList& faults) const {
    QStringList steps;
    for (const QString& fault : faults)
        steps << fill("{target: 'broker:%1', fault: %2%3}, {await: recovered}, {await: writes}", node, fault,
                      fault.contains("for:") ? "" : ", for: 2s");
    return drillFile(steps.join(", "), fill("topic: {partitions: 1, replicas: %1}\nproducers: [{name: p, rate: 5}]\n"
                                            "allow: [below-min-isr, offline-partitions, quorum-loss]",
                                            brokers));
}

QStringList GuestTarget::options() const {
    return {"--cluster", cluster, "--confirm", QFileInfo(cluster).baseName()};
}

Ran GuestTarget::pass(const QStringList& faults) const {
    Ran run = runDrill(drill(faults), options());
    expectPass(run);
    return run;
}

void GuestTarget::loseTheConsole(const QString& fault, const std::function<QString()>& state) const {
    QVERIFY(clusterIsUp(cluster, brokers));
    const QString before = state();
    BackgroundRun run(drill({fault + ", for: 10m"}), options());
    QVERIFY(run.says("is verified"));
    QVERIFY(state() != before);
    // The undo must not go by the context that is current by then.
    execute({"docker", "context", "create", "elsewhere", "--docker", "host=unix:///none"});
    VERIFY_EXITS(execute({"docker", "context", "use", "elsewhere"}), 0);
    const auto restore = qScopeGuard([] { execute({"docker", "context", "use", "default"}); });
    run.signal(SIGKILL);
    const Instant killed = Clock::now();
    const auto reaches = [](const QString& stage) {
        return asRoot(fill("timeout 90 sh -c 'until grep -qs ^%1 /run/brokerdrill/*/events "
                           "\"$0\"/docker-faults/*/*/events; do sleep 0.2; done' %2",
                           stage, shellWord(stateDirectory())))
                   .status == 0;
    };
    QVERIFY(reaches("undoing"));
    const Duration waited = between(killed, Clock::now());
    print(fill("%1: the undo of %2 began %3 after the console was killed", QTest::currentTestFunction(), fault,
               formatDuration(waited)));
    QVERIFY(waited <= 15s && reaches("healed"));
    QCOMPARE(state(), before);

    QVERIFY(clusterIsUp(cluster, brokers));
    const Ran healed = cli({"heal", "--cluster", cluster, "--remove", "--json"});
    VERIFY_EXITS(healed, 0);
    QVERIFY(healed["faults"][0]["state"] == "already-healed" && healed["runs"].toArray().last()["removed"] == true);
}

} // namespace bd::test
