#include "core/analysis/stream_checks.h"
#include "core/base/text.h"
#include "core/drill/drill.h"
#include "core/kafka/offset_reset.h"
#include "core/report/findings.h"
#include "core/report/group_tables.h"
#include "core/streams/audit.h"
#include "core/streams/business_view.h"
#include "core/streams/synthetic_events.h"
#include "tests/support/history.h"
#include "tests/support/suite.h"

using namespace bd;
using namespace bd::test;

class BusinessTest : public QObject {
    Q_OBJECT

    static QList<StoredEvent> inOnePartition(const QList<BusinessEvent>& events) {
        QList<StoredEvent> records;
        for (const BusinessEvent& event : events)
            records << StoredEvent{0, records.size(), event};
        return records;
    }

    static Result<Drill> drillWith(const QString& steps, const QString& more = {}) {
        const QString streams = more.contains("streams:") ? QString() : "streams: [{name: pay, groups: [books]}]";
        return parseDrill(fill("version: 1\n%1\n%2\nsteps: [%3]", streams, more, steps).toUtf8(), "d.yaml");
    }

    const QList<BusinessEvent> m_four{
        {"a", "I", "t", 1, 100}, {"b", "J", "t", 1, 250}, {"c", "I", "t", 2, 5}, {"d", "J", "t", 2, 1}};
    const GroupView m_group{"g",
                            "Empty",
                            {},
                            {{{"t", 0}, 50}, {{"t", 1}, 7}},
                            {{{"t", 0}, 40}, {{"t", 1}, 0}},
                            {{{"t", 0}, 60}, {{"t", 1}, 7}}};

private slots:
    void eventsAreAsTheStreamSays() {
        const StreamPlanned plan = planStream({.events = "settlements", .count = 600, .skew = 80});
        QSet<QString> ids;
        for (const BusinessEvent& event : plan.events)
            ids << event.id;
        QCOMPARE(ids.size(), 600);
        QCOMPARE(std::ranges::count(plan.events, "acme", &BusinessEvent::tenant), 480);
        QCOMPARE(plan.expected.size(), 60);
        const StreamPlanned preferences = planStream({.events = "preferences", .count = 7});
        QCOMPARE(std::ranges::count_if(preferences.events, &BusinessEvent::deletes), 1);
        QCOMPARE(preferences.expected, (Settings{{"CUST-0002", "none"}}));
        QCOMPARE(stateAfter(m_four), (Settings{{"I", "1.05"}, {"J", "2.51"}}));
    }

    void auditSetsReceiptsAndLogAgainstTheLedger() {
        // a: acknowledged, and stored twice. b: acknowledged and gone. c: timed out, yet stored. d: refused.
        const QList<Receipt> receipts{{"a", Outcome::Acknowledged, {}, 0, 0},
                                      {"b", Outcome::Acknowledged, {}, 0, 3},
                                      {"c", Outcome::Unknown},
                                      {"d", Outcome::Rejected}};
        StreamLog log{inOnePartition({m_four[0], m_four[2], m_four[0]}), {{0, 3}}};
        const Observed found = audit(m_four, receipts, log);
        QCOMPARE(found.figures, (QMap<QString, qint64>{{"events", 4},
                                                       {"accepted", 2},
                                                       {"kept", 2},
                                                       {"stored", 2},
                                                       {"unknown_stored", 1},
                                                       {"missing", 2},
                                                       {"lost", 1},
                                                       {"duplicated", 1},
                                                       {"wrong", 1},
                                                       {"wrong_without_ids", 2}}));
        QCOMPARE(found.rows.first(), (QStringList{"b", "d"}));

        log.extents = {{4, 9}};
        log.records[1].event.cents = 6;
        const QMap<QString, qint64> later = audit(m_four, receipts, log).figures;
        QVERIFY(later["expired"] == 1 && later["lost"] == 0 && later["foreign"] == 1 && later["stored"] == 1);
    }

    void shadowMustKeepEachSequenceInOnePartition() {
        const QList<StoredEvent> source = inOnePartition(m_four);
        const auto mismatched = [&](const QList<StoredEvent>& shadow) {
            return compareSubjects(source, shadow).figures["mismatched"];
        };
        QCOMPARE(mismatched(inOnePartition({m_four[1], m_four[3], m_four[0], m_four[0], m_four[2]})), 0);
        QCOMPARE(mismatched(inOnePartition({m_four[2], m_four[0], m_four[1], m_four[3]})), 1); // the same sums
        QCOMPARE(mismatched(source.first(2)), 2);
        QList<StoredEvent> scattered = source;
        scattered.last().partition = 1;
        QCOMPARE(mismatched(scattered), 1);
        QCOMPARE(compareSubjects(scattered, source).figures["mismatched"], 1);
    }

    void previewStaysWithinTheLog() {
        using enum ResetRequest::To;
        const auto back = OffsetReset::preview(m_group, {"t", {0}, Back, 15});
        VERIFY_OK(back);
        QCOMPARE(back->changes, (QList<OffsetChange>{{0, 50, 40, 40, 60}, {1, 7, 7, 0, 7}}));
        QCOMPARE(back->gone, 5);
        VERIFY_HAS(back->commands({}, "--dry-run").join('\n'),
                   "--group g --reset-offsets --topic t:0 --shift-by -15 --dry-run");
        QCOMPARE(OffsetReset::preview(m_group, {"t", {}, Offset, 55})->changes,
                 (QList<OffsetChange>{{0, 50, 55, 40, 60}, {1, 7, 7, 0, 7}}));
        VERIFY_HAS(errorOf(OffsetReset::preview(m_group, {"t", {2}})), "no offset in partition 2");

        GroupView moved = m_group;
        moved.committed = {{{"t", 0}, 44}, {{"t", 1}, 3}};
        QCOMPARE(back->previewUndo(moved)->changes, (QList<OffsetChange>{{0, 44, 50, 40, 60}, {1, 3, 3, 0, 7}}));
        moved.ends.remove({"t", 1});
        VERIFY_HAS(errorOf(OffsetReset::preview(moved, {"t"})), "partition 1 of t could not be read");
        QCOMPARE(groupSummary(moved).text, "Empty · 0 members · lag ≥ 16");
    }

    void onlyADrillsGroupIsReset() {
        QVERIFY(isDrillName("brokerdrill-20260101-120000-0a1f-books"));
        for (const QString group : {"billing", "brokerdrill-billing", "x-brokerdrill-20260101-120000-0a1f-books"})
            VERIFY_HAS(errorOf(OffsetReset{.group = group}.execute({}, {})), "is not a drill's own");
        VERIFY_HAS(errorOf(OffsetReset{.group = "brokerdrill-20260101-120000-0a1f-books"}.execute(
                       {.profile = {.readOnly = true}}, {})),
                   "read-only");
    }

    void wrongStateFailsUnlessItIsExpected() {
        const auto run = [](const QString& more, qint64 gone) {
            const Drill drill = drillWith("{snapshot: books, name: old}, {restore: old, name: r}", more).value();
            History history;
            RunStarted start = history.model.start;
            start.script = drill.script;
            start.workload.producers.clear();
            start.workload.expectations = drill.workload.expectations;
            start.workload.expectations.removeIf([](const Expectation& each) { return each.probe != "r"; });
            history.add(0, start).add(1, StepChanged{1, StepState::Running});
            history.add(2, Observed{.step = 1, .figures = {{"gone", gone}}, .offsets = {{0, 80, 80 + gone}}});
            return history.add(2, StepChanged{1, StepState::Done}).finish(3).model;
        };
        QCOMPARE(overallVerdict(runChecks(run({}, 0))), Verdict::Pass);
        QCOMPARE(overallVerdict(runChecks(run("expect: {r.gone: 5}", 5))), Verdict::Pass);
        for (const QString more : {"", "expect: {r.gone: 0}", "expect: {r.twice: 0}"})
            VERIFY_HAS(verdictSummary(runChecks(run(more, 5))),
                       "Not met: Step 2 finds nothing wrong. The snapshot old is too old: offsets 80 to 84");

        RunModel departed = run("expect: {r.gone: 0}", 5);
        departed.intervened = true;
        QCOMPARE(checkStreams(departed).first().verdict, Verdict::Inconclusive);

        const QString claim =
            "assumptions: [{claim: Any will do., disproved_by: {r.gone: '> 0'}, instead: Take more.}]";
        const RunModel disproving = run(claim, 5);
        const RunModel bearing = run(claim, 0);
        QCOMPARE(whatToChange({&disproving}), QStringList{"Take more."});
        QCOMPARE(checkAssumption(bearing, bearing.start.script.assumptions.first()).verdict, Verdict::Fail);
        QVERIFY(!whatToChange({&bearing}).contains("Take more."));
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* message, const char* steps, const char* more = "") {
            QTest::newRow(message) << steps << more << message;
        };
        row("Did you mean \"pay\"", "{send: pey}");
        row("no stream has a group \"pay\"", "{consume: pay}");
        row("has no producer \"x\"", "{send: pay, as: x}");
        row("always previewed", "{consume: books}, {preview: books, back: 1}, {execute: books}, {execute: books}");
        row("needs one of", "{preview: books, back: 1, to: latest}");
        row("Put a step \"execute\"", "{consume: books}, {preview: books, to: before}");
        row("need not hold every event", "{reconcile: a}", "streams: [{name: a, config: {cleanup.policy: compact}}]");
        row("\"unknown\" is not a field", "{reconcile: pay, name: r}", "expect: {r.unknown: 0}");
        row("no earlier snapshot", "{restore: monday}, {snapshot: books, name: monday}");
        row("needs a compacted stream", "{rebuild: pay}");
        row("is not a shadow", "{match: pay}");
        row("cannot be a name", "{wait: 1s}", "streams: [{name: my payments}]");
        row("such as 80%", "{wait: 1s}", "streams: [{name: a, skew: 0.8}]");
        row("10000", "{wait: 1s}", "streams: [{name: a, count: 99999999}]");
        row("\"books\" is taken", "{wait: 1s}", "consumers: [{name: books}]");
    }
    void mistakesAreNamed() {
        QFETCH(const QString, steps);
        QFETCH(const QString, more);
        QFETCH(const QString, message);
        VERIFY_HAS(errorOf(drillWith(steps, more)), message);
    }
};

BD_SUITE(BusinessTest);
#include "business_test.moc"
