#include "core/base/text.h"
#include "core/drill/drill.h"
#include "core/drill/needs.h"
#include "core/lab/lab.h"
#include "tests/support/shops.h"

using namespace bd;
using namespace bd::test;

/// The built-in drills, each on a lab that is as it needs. "./dev drills" chooses them, and how often, through the
/// environment; "./dev long" runs those that use what no other test does.
class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void passes_data() {
        QTest::addColumn<QString>("name");
        QStringList names = qEnvironmentVariable("DRILLS", "eligible-leader offsets-outage assignment-race")
                                .split(' ', Qt::SkipEmptyParts);
        if (names == QStringList{"all"})
            names = builtInDrills();
        for (const QString& name : std::as_const(names)) {
            for (int round = 1; round <= qEnvironmentVariable("DRILL_ROUNDS", "1").toInt(); ++round)
                QTest::newRow(qUtf8Printable(fill("%1 %2", name, round))) << name;
        }
    }

    void passes() {
        QFETCH(QString, name);
        const auto drill = loadDrill(name);
        VERIFY_OK(drill);
        LabSpec wanted{.fast = qEnvironmentVariable("DRILL_TIMEOUTS") != "default"};
        if (qEnvironmentVariable("DRILL_TOPOLOGY") == "zookeeper") {
            wanted.topology = "zookeeper";
            wanted.kafka = LabSpec::lastKafkaWithZooKeeper;
        }
        const LabSpec lab = labFor(drill->needs, wanted);
        if (runningLab() != lab) {
            VERIFY_EXITS(cli({"lab", "down"}), 0);
            const QStringList options{"--topology", lab.topology, "--controllers", QString::number(lab.controllers),
                                      "--kafka",    lab.kafka};
            VERIFY_EXITS(labUp(lab.fast ? options + QStringList{"--fast"} : options), 0);
        }
        const Ran run = drill->trial ? runTrial(name) : runDrill(name);
        VERIFY_EXITS(run, 0);
        QStringList explanation;
        for (const QJsonValue paragraph : run["explanation"].toArray())
            explanation << paragraph.toString();
        qInfo().noquote() << run["duration_ms"].toInt() / 1000 << "s:" << explanation.join(' ');
        QVERIFY(drill->trial != !explanation.isEmpty() && explanation.filter("not measured").isEmpty());
        if (name == "acks-compared") {
            QVERIFY(run["producers"][0]["missing"].toInt() > 0 && run["producers"][1]["lost"].toInt() > 0);
            QCOMPARE(run["producers"][2]["lost"], 0);
        }
        if (name == "silent-leader") // the old leader was asked while it was still cut off
            QVERIFY(run["faults"][1]["undo_ms"].toInt() >= run["steps"][6]["ended_ms"].toInt());
        if (name == "offsets-outage") // it has put the offsets back where they were
            QCOMPARE(cli({"check", "--cluster", "lab", "--json"})["what_if"][2]["impact"]["offline"], QJsonArray());
    }
};

BD_SUITE(LibraryTest);
#include "library_test.moc"
