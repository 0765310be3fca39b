#include "core/analysis/checks.h"
#include "core/base/text.h"
#include "core/journal/run_file.h"
#include "core/report/json_report.h"
#include "tests/support/history.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QSqlDatabase>
#include <QSqlQuery>

using namespace bd;
using namespace bd::test;

namespace {

using JournalEntry = std::variant<Event, TrafficSummary>;
using RandomRun = std::vector<JournalEntry>;

/// Ten seconds with one producer, one consumer and one fault. Each thing that can go wrong does so now and then.
RandomRun randomRun(QRandomGenerator& random) {
    const auto sometimes = [&] { return random.bounded(14) == 0; };
    const QList<Expectation> possible{{"p", "lost"},
                                      {"p", "lost", ">", 0},
                                      {"p", "duplicated"},
                                      {"p", "rejected"},
                                      {"p", "unknown", "<", 3},
                                      {"p", "acked", "<", 90},
                                      {"p", "error_rate", "<", 5},
                                      {"p", "write_gap", "<", 2'000'000},
                                      {"p", "write_gap", ">", 2'000'000},
                                      {"c", "read_gap", "<", 2'000'000},
                                      {"c", "read", ">", 60},
                                      {"p", "write_gap_open"},
                                      {"crash", "elections", "=", 1},
                                      {"crash", "write_stall", ">", 2'000'000},
                                      {"audit", "wrong"}};
    RunStarted start = History().model.start;
    start.workload.consumers << ConsumerSpec{"c", "g"};
    start.script.steps << StepText{"fault", {}, "crash"} << StepText{"reconcile", {}, "audit"};
    for (int i = random.bounded(3); i > 0; --i)
        start.workload.expectations << possible[random.bounded(possible.size())];

    RandomRun run{Event{0s, start}, Event{0s, RolesSeen{healthyRoles(1)}}};
    const auto add = [&](Duration at, const Event::Body& body, bool happens = true) {
        if (happens)
            run.emplace_back(Event{at, body});
    };
    const int resumes = sometimes() ? 200 : 20 + random.bounded(40);
    const int firstRead = sometimes() ? 50 : 0;
    const bool refusals = sometimes();
    qint64 sent = 0;
    for (int tenth = 0; tenth <= 100; ++tenth) {
        const Duration at = tenth * 100ms;
        const bool flowing = tenth <= 20 || tenth >= resumes;
        SendBatch batch{0, at, sent};
        if (flowing || refusals)
            batch = {0,
                     at,
                     ++sent,
                     {{sent, 0, at, at, flowing ? Outcome::Acknowledged : Outcome::Rejected,
                       flowing ? "" : "NOT_ENOUGH_REPLICAS"}}};
        run.emplace_back(summarize(batch));
        run.emplace_back(
            summarize(ReadBatch{0, at, std::vector<Read>(flowing && tenth >= firstRead ? 1 : 0, {0, at})}));
    }
    add(2s, FaultPlanned{.id = "f", .batch = "f", .kind = "kill", .node = 1, .name = "crash"});
    add(2s, FaultChanged{"f", FaultStage::Applied});
    add(2s, FaultChanged{"f", FaultStage::Verified}, !sometimes());
    add(4s, RolesSeen{withoutBroker(healthyRoles(1), 1)}, !sometimes());
    add(5s, ConsoleStalled{3s}, sometimes());
    add(5s, Intervened{}, sometimes());
    add(6s, FaultChanged{"f", FaultStage::Undoing, sometimes() ? UndoReason(random.bounded(7)) : UndoReason::Deadline});
    add(7s, FaultChanged{"f", sometimes() ? FaultStage::UndoFailed : FaultStage::Healed});
    add(8s, FaultChanged{"f", sometimes() ? FaultStage::NotRecovered : FaultStage::Recovered});
    add(8s, StepChanged{1, StepState::Running});
    add(9s, Observed{.step = 1, .figures = {{"events", 5}, {"wrong", sometimes() ? 1 : 0}}});
    add(9s, StepChanged{1, StepState::Done});
    add(10s, PhaseEntered{Phase::Draining});
    add(10s, Reconciled{.complete = !sometimes(),
                        .producers = {{.lost = sometimes() ? 2 : 0, .duplicated = sometimes() ? 1 : 0}}});
    add(10s, RunEnded{sometimes() ? Ending::Cancelled : Ending::Completed});
    return run;
}

Verdict verdictOfRun(const RandomRun& run) {
    RunModel model;
    for (const JournalEntry& entry : run)
        std::visit([&](const auto& each) { model.apply(each); }, entry);
    return overallVerdict(runChecks(model));
}

/// What a probe, a host, a step or the final read reported. The rest are the console's own notes, whose loss only the
/// file can show.
bool isReport(const JournalEntry& entry) {
    const auto* event = std::get_if<Event>(&entry);
    return !event || std::holds_alternative<FaultChanged>(event->body) ||
           std::holds_alternative<Observed>(event->body) || std::holds_alternative<Reconciled>(event->body) ||
           std::holds_alternative<RunEnded>(event->body);
}

bool writeRun(const RandomRun& run, const QString& path) {
    const auto file = RunFile::create(path);
    for (size_t i = 0; i < run.size(); ++i) {
        std::visit([&](const auto& each) { (*file)->append(each); }, run[i]);
        if (i % 20 == 0 && !(*file)->commit())
            return false;
    }
    return (*file)->finish().has_value();
}

} // namespace

/// Over seeded random runs: removing evidence never turns a fail or an inconclusive into a pass.
class EvidenceTest : public QObject {
    Q_OBJECT

private slots:
    void reportsThatNeverCame() {
        QRandomGenerator random(13);
        QMap<Verdict, int> verdicts;
        for (int round = 0; round < 500; ++round) {
            const RandomRun run = randomRun(random);
            const Verdict whole = verdictOfRun(run);
            ++verdicts[whole];
            for (int removal = 0; whole != Verdict::Pass && removal < 12; ++removal) {
                // A stretch of the traffic, or a few of the other reports, or all from some point on.
                const qsizetype from = random.bounded(int(run.size()));
                const qsizetype to = removal == 0 ? std::ssize(run) : from + random.bounded(60);
                RandomRun rest;
                for (qsizetype i = 0; i < std::ssize(run); ++i) {
                    const bool gone =
                        removal % 2 == 0 ? i >= from && i < to : run[i].index() == 0 && random.bounded(7) == 0;
                    if (!gone || !isReport(run[i]))
                        rest.push_back(run[i]);
                }
                QVERIFY2(verdictOfRun(rest) != Verdict::Pass,
                         qUtf8Printable(fill("run %1, removal %2", round, removal)));
            }
        }
        QVERIFY(verdicts[Verdict::Pass] > 50 && verdicts[Verdict::Inconclusive] > 50 && verdicts[Verdict::Fail] > 50);
    }

    void rowsLostFromTheFile() {
        QRandomGenerator random(17);
        const auto forget = qScopeGuard([] { QSqlDatabase::removeDatabase("evidence"); });
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "evidence");
        for (int round = 0; round < 120;) {
            const RandomRun run = randomRun(random);
            if (verdictOfRun(run) == Verdict::Pass)
                continue;
            const QString path = scratchPath(fill("random-%1.drill", ++round));
            QVERIFY(writeRun(run, path));
            const QStringList harms{"DELETE FROM events", "UPDATE events SET body = body || ' '", "DELETE FROM chunks",
                                    "UPDATE chunks SET data = substr(data, 2)"};
            const QString harm = harms[round % harms.size()] + fill(" WHERE id % 7 = %1", random.bounded(7));
            database.setDatabaseName(path);
            QVERIFY(database.open() && QSqlQuery(database).exec(harm));
            database.close();
            const auto rest = loadRun(path);
            VERIFY_OK(rest);
            QVERIFY2(runJson(*rest)["verdict"] != "pass", qUtf8Printable(path + ": " + harm));
        }
    }
};

BD_SUITE(EvidenceTest);
#include "evidence_test.moc"
