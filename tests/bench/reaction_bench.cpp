#include "core/base/files.h"
#include "core/faults/fault_agent.h"
#include "core/kafka/admin.h"
#include "core/lab/lab_socket.h"
#include "core/net/tcp.h"
#include "tests/bench/measures.h"
#include "tests/support/window_rig.h"

#include <QCheckBox>
#include <QDialog>
#include <QPushButton>
#include <QRandomGenerator>

#include <future>

using namespace bd;
using namespace bd::test;

/// How soon the window shows what the cluster did, and the cluster feels what the operator did.
class ReactionBench : public QObject, WindowRig {
    Q_OBJECT

    /// As `eventually`, without its pauses.
    static bool spin(const std::function<bool()>& condition) {
        for (const Instant limit = Clock::now() + 30s; !condition(); std::this_thread::sleep_for(500us)) {
            if (Clock::now() > limit)
                return false;
            QCoreApplication::processEvents();
        }
        return true;
    }

    /// The time at which a thread that asks every millisecond last found it untrue.
    static std::future<Instant> momentOf(std::function<bool()> holds) {
        return std::async(std::launch::async, [holds = std::move(holds)] {
            Instant asked = Clock::now();
            for (const Instant limit = asked + 20s; !holds() && asked < limit; asked = Clock::now())
                std::this_thread::sleep_for(1ms);
            return asked;
        });
    }

private slots:
    void initTestCase() {
        VERIFY_EXITS(labUp({"--fast"}), 0);
        openWindow();
        QVERIFY(click("openLab") && click("start") && eventually([&] { return shown<QPushButton>("inject"); }));
    }
    void cleanupTestCase() {
        closeWindow();
        VERIFY_EXITS(cli({"lab", "down"}), 0);
    }

    void leaderChangeToMap() {
        const QString topic = console->run()->topic();
        const Admin admin(labCluster(), console->run()->roles());
        QMap<int, QDateTime> shownAt; // by leader epoch
        for (int round = 1; round <= 40; ++round) {
            const QList<int> order = round % 2 == 1 ? QList{2, 1, 3} : QList{1, 2, 3};
            VERIFY_OK(admin.reassign({topic, {{0, order}}}));
            QTest::qWait(200 + QRandomGenerator::global()->bounded(100)); // out of step with the polling
            auto elected = std::async(std::launch::async, [&] { return admin.electPreferredLeaders({{topic, 0}}); });
            QVERIFY(spin([&] { return card(order.first()).partitions.first().replica == NodeCard::Replica::Leader; }));
            QCoreApplication::processEvents(); // paints it
            shownAt[console->run()->roles().partition(topic, 0)->epoch] = QDateTime::currentDateTime();
            VERIFY_OK(elected.get());
        }
        const QString log = onNode(1, fill("cat %1/node[12]/kafka.log", labDirectory())).out;
        QList<Duration> delays;
        for (const auto& [epoch, at] : shownAt.asKeyValueRange()) {
            const QRegularExpression line(
                fill(R"((?m)^(\S+) .*Leader %1-0 with topic id \S+ starts at leader epoch %2 )", topic, epoch));
            const QDateTime logged = QDateTime::fromString(line.match(log).captured(1), Qt::ISODateWithMs);
            QVERIFY2(logged.isValid(), qUtf8Printable(log.right(2000)));
            delays << logged.msecsTo(at) * 1ms;
        }
        print("leader change, from the broker's log to the map: " + spreadOf(delays));
    }

    void confirmationToEffect_data() {
        QTest::addColumn<QString>("kind");
        QTest::newRow("signal") << "pause";
        QTest::newRow("firewall") << "block-port";
    }
    void confirmationToEffect() {
        QFETCH(const QString, kind);
        const Cluster lab = labCluster();
        // The broker's number outside its namespace.
        const QString status = fill(
            "/proc/%1/stat",
            execute({"sh", "-c",
                     fill("for p in $(pgrep java); do [ \"$(readlink /proc/$p/cwd)\" != %1/node3 ] || echo $p; done",
                          labDirectory())})
                .out.trimmed());
        const auto bites = [&] {
            return kind == "pause" ? readFile(status).value().contains(") T ")
                                   : !connectTcp(*lab.sockets, {"198.18.0.3", 9092}, Deadline::in(200ms));
        };
        QList<Duration> delays;
        for (int round = 0; round < 10; ++round) {
            choose("target", "broker:3");
            choose("fault", kind);
            choose("hold", 0);
            QVERIFY(click("inject") && eventually([&] { return shown<QDialog>("confirm"); }) && !bites());
            if (auto* harm = shown<QCheckBox>("below-min-isr"))
                harm->setChecked(true);
            auto effect = momentOf(bites);
            const Instant confirmed = Clock::now();
            shown<QPushButton>("fire")->click();
            QVERIFY(spin([&] { return effect.wait_for(0s) == std::future_status::ready; }));
            delays << between(confirmed, effect.get());
            QVERIFY(click("healAll") &&
                    eventually([&] { return console->run()->faults.back().recovered.has_value(); }));
        }
        const auto shell =
            shells.shell(shells.hostOf(lab.profile, *console->run()->roles().node(3)).value(), lab.sockets);
        QList<Duration> bare;
        for (int round = 0; round < 11; ++round)
            bare << timed([&] { VERIFY_OK(shell->run("true", 5s, {})); });
        print(fill("%1, from confirming to its effect: %2; an empty command over the open SSH session: %3", kind,
                   spreadOf(delays), formatDuration(quantile(bare, 0.5))));
    }
};

BD_SUITE(ReactionBench);
#include "reaction_bench.moc"
