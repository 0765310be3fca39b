#include "core/run/left_runs.h"
#include "tests/support/suite.h"

using namespace bd;

class LeftRunsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyARunWhoseNoteNobodyHoldsHasDied() {
        const QString name = "brokerdrill-20260101-120000-0a1b";
        const RoleSnapshot roles{
            .topics = {{name}, {name + "-topic-orders"}, {name + "2"}, {"brokerdrill-probes"}, {"my-" + name}},
            .groups = {{name + "-billing"}, {"billing"}}};
        QVERIFY(!findLeftRuns(roles).value(0, {.died = true}).died); // another machine's
        {
            RunNote going;
            going.open(name);
            QVERIFY(findLeftRuns(roles).isEmpty());
        }
        const QList<LeftRun> left = findLeftRuns(roles);
        QVERIFY(left.size() == 1 && left[0].died);
        QCOMPARE(left[0].topics, QStringList({name, name + "-topic-orders"}));
        QCOMPARE(left[0].groups, QStringList{name + "-billing"});

        RunNote keeping;
        keeping.open(name);
        keeping.close();
        QVERIFY(!findLeftRuns(roles).value(0, {.died = true}).died);
    }
};

BD_SUITE(LeftRunsTest);
#include "left_runs_test.moc"
