#include "core/analysis/ledger.h"
#include "core/analysis/readiness.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/journal/event_codec.h"
#include "core/run/recorder.h"
#include "tests/support/history.h"
#include "tests/support/rig.h"

#include <QSqlQuery>

#include <random>

using namespace bd;
using namespace bd::test;

namespace {

QString sampleCopy(const QString& name) {
    return scratchFile(name, *readFile(testPath("samples/run-v1.drill")));
}

/// Later releases may add fields at any depth.
QJsonValue withoutAdditions(const QJsonValue& now, const QJsonValue& then) {
    if (now.isArray()) {
        QJsonArray items;
        for (const auto& item : now.toArray())
            items << withoutAdditions(item, then[items.size()]);
        return items;
    }
    if (!now.isObject())
        return now;
    QJsonObject kept;
    for (const QString& key : then.toObject().keys())
        kept.insert(key, withoutAdditions(now[key], then[key]));
    return kept;
}

bool alter(const QString& path, const QString& statement) {
    const auto forget = qScopeGuard([] { QSqlDatabase::removeDatabase("alter"); });
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "alter");
    database.setDatabaseName(path);
    return database.open() && QSqlQuery(database).exec(statement);
}

SendBatch randomBatch(std::mt19937& random, Duration at, qint64& sent) {
    SendBatch batch{.at = at};
    for (int i = 0; i < 40; ++i) {
        const auto outcome = Outcome(random() % 3);
        batch.sends.push_back({sent++, 0, std::max<Duration>(at - Duration(random() % 900'000), 0s),
                               at - 80ms + i * 2ms, outcome,
                               outcome == Outcome::Acknowledged ? ""
                               : i % 2                          ? "_MSG_TIMED_OUT"
                                                                : "HTTP_503",
                               qint64(random() % 1000) - 1});
    }
    batch.sent = sent;
    return batch;
}

} // namespace

class RunFileTest : public QObject {
    Q_OBJECT

private slots:
    void liveModelEqualsRebuiltModel() {
        const QString path = scratchPath("live/a.drill");
        VERIFY_OK(makeDirectory(scratchPath("live")));
        const RunListener listener;
        Recorder recorder(listener);
        VERIFY_OK(recorder.create(path));
        History history({{"p", "lost"}}, "<b>标题</b> \"%1\"");
        history.add(1, Said{"a\nb"}).add(1, ConsoleStalled{500ms}).add(1, LeadersRestored{2});
        history.add(2, FaultPlanned{"x",
                                    "x",
                                    "loss",
                                    "zone:a",
                                    {{"percent", "5"}},
                                    1,
                                    "h",
                                    3s,
                                    {"a"},
                                    {"b"},
                                    "c",
                                    {{{{"t", 0}, 1, 2}},
                                     {{"t", 0}},
                                     {{"t", 1}},
                                     {{"t", 2}},
                                     {"g"},
                                     true,
                                     true,
                                     true,
                                     {Impact::Unknown::Effect}},
                                    {"quorum-loss"},
                                    "prod"});
        history.add(3, FaultChanged{"x", FaultStage::Extended, UndoReason::Lease, 5s, "why"})
            .add(4, ImpactObserved{"x", {.quorumLost = true}});
        history.finish(30, {1, 2, 3, 4, 5, 6, 7, 8, {9}}, Ending::Refused);
        for (const Event& event : history.model.events)
            recorder.record(event.body, Instant(event.at));
        recorder.record(RolesSeen{withoutBroker(healthyRoles(), 1)}, Instant(5s));
        std::mt19937 random(QByteArray("a fixed seed").size());
        qint64 sent = 0;
        for (int tick = 1; tick <= 300; ++tick) {
            recorder.recordTraffic(randomBatch(random, tick * 100ms, sent));
            if (tick % 7 == 0)
                VERIFY_OK(recorder.commit());
        }
        VERIFY_OK(recorder.close());

        QCOMPARE(QDir(scratchPath("live")).entryList(QDir::Files), QStringList{"a.drill"});
        const auto rebuilt = loadRun(path);
        VERIFY_OK(rebuilt);
        QCOMPARE(rebuilt->producers[0].sent, 12'000);
        QVERIFY(*rebuilt == recorder.model());
    }

    void releasedVersionOpensWhole_data() {
        QTest::addColumn<QString>("sample");
        QTest::newRow("1") << "samples/run-v1";
        QTest::newRow("2") << "samples/run-v2";
        QTest::newRow("2, with streams") << "samples/run-v2-streams";
        QTest::newRow("3") << "samples/run-v3";
    }
    void releasedVersionOpensWhole() {
        QFETCH(const QString, sample);
        const Ran report =
            cli({"report", scratchFile(sample + ".drill", *readFile(testPath(sample + ".drill"))), "--json"});
        VERIFY_EXITS(report, 0);
        const QJsonObject expected = QJsonDocument::fromJson(*readFile(testPath(sample + ".json"))).object();
        QVERIFY(expected["elections"][0]["gap_ms"].toInt() > 0 || expected["streams"][0]["ids"][0].isString());
        for (const QString& key : expected.keys())
            QCOMPARE(withoutAdditions(report[qPrintable(key)], expected[key]), expected[key]);
    }

    void summariesAndLedgerCanBeRebuiltFromTheRecords() {
        const QString path = sampleCopy("rebuild.drill");
        const auto file = RunFile::open(path);
        RunModel rebuilt;
        const auto add = [&](const auto& batch) { rebuilt.apply(summarize(batch)); };
        VERIFY_OK((*file)->readEvents([&](const Event& event) { rebuilt.apply(event); }));
        VERIFY_OK((*file)->readBatches<SendBatch>(add));
        VERIFY_OK((*file)->readBatches<ReadBatch>(add));
        QVERIFY(rebuilt == *loadRun(path));
        QCOMPARE(*reconcile(**file, {rebuilt.producers[0].sent}, rebuilt.ledger->extents), rebuilt.ledger->producers);

        // Opening does not read the records at all.
        QVERIFY(alter(path, "UPDATE chunks SET data = x'00' WHERE kind != 'summaries'"));
        QVERIFY(rebuilt == *loadRun(path));
    }

    void damagedRowLeavesTheRestAndNeverPasses_data() {
        QTest::addColumn<QString>("damage");
        QTest::newRow("edited") << "UPDATE events SET body = replace(body, '\"lost\":0', '\"lost\":7')";
        QTest::newRow("hole") << "DELETE FROM events WHERE id = 3";
        QTest::newRow("first event") << "UPDATE events SET checksum = 0 WHERE id = 1";
        QTest::newRow("unknown type") << "UPDATE events SET type = 'x' WHERE type = 'impact-observed'";
        const QString chunk = " WHERE id = (SELECT min(id) FROM chunks WHERE kind = 'summaries')";
        QTest::newRow("cut chunk") << "UPDATE chunks SET data = substr(data, 1, 20)" + chunk;
        QTest::newRow("missing chunk") << "DELETE FROM chunks" + chunk;
        QTest::newRow("truncated") << "";
    }

    void damagedRowLeavesTheRestAndNeverPasses() {
        QFETCH(const QString, damage);
        const QString path = sampleCopy(QTest::currentDataTag() + QString("/run.drill"));
        QVERIFY(damage.isEmpty() ? QFile::resize(path, QFileInfo(path).size() - 12'000) : alter(path, damage));
        const QByteArray before = *readFile(path);
        for (const QStringList& options : {QStringList(), QStringList{"--mask-hosts"}}) {
            const Ran report = cli(QStringList{"report", path, "--json"} + options);
            VERIFY_EXITS(report, 3);
            VERIFY_HAS(checkOf(report["checks"], "file-intact"), "inconclusive: It is damaged");
            QCOMPARE(report["faults"][0]["node"], 1);
            QVERIFY(report["producers"][0]["acked"].toInt() > 0 && report["producers"][0]["write_gap_ms"].isNull());
        }
        VERIFY_EXITS(cli({"report", path, "--out", scratchPath("damaged.pdf")}), 3);
        VERIFY_HAS(pdfText(scratchPath("damaged.pdf")), "It is damaged");
        QVERIFY(*readFile(path) == before);
    }

    void runRecordedInGermanReadsInEnglish() {
        const auto events = [] {
            const Error refusal = Guard{.harms = {"quorum-loss"}}.admit({}).error();
            Survey survey{.roles = withoutBroker(healthyRoles(), 1)};
            return std::vector<Event::Body>{
                RunStarted{.title = Text::tr("Manual drill"), .findings = assessReadiness(survey)},
                FaultChanged{.id = "x", .detail = fill(Text::tr("It took %1."), formatDuration(3min))},
                RunEnded{Ending::Refused, refusal.text()}};
        };
        installTranslation("de");
        const std::vector<Event::Body> german = events();
        QList<QByteArray> stored;
        std::ranges::transform(german, std::back_inserter(stored), encodeEvent);
        installTranslation("en");
        for (size_t i = 0; i < german.size(); ++i) {
            QVERIFY(german[i] != events()[i]);
            QCOMPARE(stored[qsizetype(i)], encodeEvent(events()[i]));
            QVERIFY(decodeEvent(eventType(german[i]), stored[qsizetype(i)]) == events()[i]);
        }
    }

    void deepMessageIsStoredWhole() {
        RunEnded ended{.detail = "1"};
        for (int node = 2; node < 40; ++node)
            ended.detail = fill("%1; %2", ended.detail, node);
        QVERIFY(decodeEvent("run-ended", encodeEvent(ended)) == Event::Body(ended));
    }

    void messageThatWouldMultiplyIsDamage() {
        QJsonValue detail = "text";
        for (int depth = 0; depth < 8; ++depth) {
            const QJsonDocument body(QJsonObject{{"ending", "failed"}, {"detail", detail}});
            QCOMPARE(decodeEvent("run-ended", body.toJson()).has_value(), depth < 2);
            detail =
                QJsonObject{{"count", -1}, {"message", QString("%1").repeated(50)}, {"values", QJsonArray{detail}}};
        }
    }

    void errorNumbersOfOlderVersionsBecomeNames() {
        // A batch of three sends as version 2 packed it. Their errors are 0, -192 and 10503.
        const QByteArray chunk = QByteArray::fromHex("000006"
                                                     "06"
                                                     "000202"
                                                     "000000"
                                                     "000000"
                                                     "000000"
                                                     "000401"
                                                     "00ff028ea701"
                                                     "000000");
        const std::vector<Send> sends = unpackChunk<SendBatch>(chunk, ErrorForm::Numbers).value().at(0).sends;
        QCOMPARE((QStringList{sends[0].error, sends[1].error, sends[2].error}),
                 (QStringList{"", "_MSG_TIMED_OUT", "HTTP_503"}));
        const auto observed = decodeEvent("observed", R"({"receipts": [{"error": 19}]})");
        QCOMPARE(std::get<Observed>(observed.value()).receipts[0].error, "NOT_ENOUGH_REPLICAS");
    }

    void unknownNameIsNoValueAtAll() {
        QVERIFY(decodeEvent("fault-changed", R"({"id": "x", "stage": "healed", "reason": "outside"})"));
        for (const char* body : {R"({"id": "x", "stage": "vanished"})", R"({"id": "x"})", R"({"id": "x", "stage": 0})",
                                 R"({"id": "x", "stage": "undoing", "reason": "whim"})"})
            QVERIFY2(!decodeEvent("fault-changed", body), body);
        QVERIFY(!decodeEvent("run-ended", "{}"));
    }

    void whatUnpacksTooFarIsNotUnpacked() {
        // Zeros are sound summaries, of nothing.
        const auto withChunks = [](const QString& name, const QByteArray& packed, int copies) {
            const QString path = sampleCopy(name);
            const QString row = fill("('summaries', x'%1')", packed.toHex());
            return alter(path, "INSERT INTO chunks (kind, data) VALUES " + QStringList(copies, row).join(", "))
                       ? loadRun(path)
                       : unavailable("not altered");
        };
        VERIFY_HAS(errorOf(withChunks("many.drill", qCompress(QByteArray(7 << 18, 0)), 1000)), "times its size");
        QByteArray large = qCompress(QByteArray(21 << 20, 0));
        QCOMPARE(withChunks("large.drill", large, 1)->damage.size(), 1);
        large[0] = 0; // it now claims less than it holds
        QCOMPARE(withChunks("lying.drill", large, 1)->damage.size(), 1);
    }

    void foreignOrNewerIsRefusedUntouched_data() {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << "PRAGMA user_version = 4" << "Upgrade";
        QTest::newRow("foreign") << "PRAGMA application_id = 1" << "not a run file";
        QTest::newRow("nothing left") << "" << "damaged";
    }

    void foreignOrNewerIsRefusedUntouched() {
        QFETCH(QString, damage);
        QFETCH(QString, message);
        const QString path = sampleCopy(QTest::currentDataTag() + QString("/run.drill"));
        QVERIFY(damage.isEmpty() ? QFile::resize(path, 3000) : alter(path, damage));
        const QByteArray before = *readFile(path);
        const Ran report = cli({"report", path});
        VERIFY_EXITS(report, 2);
        VERIFY_HAS(report.err, message);
        QVERIFY(*readFile(path) == before);
        QCOMPARE(QFileInfo(path).dir().entryList(QDir::Files), QStringList{"run.drill"});
    }

    void neverReplacesAFile() {
        const QString path = scratchFile("precious.drill", "precious");
        VERIFY_HAS(errorOf(RunFile::create(path)), "already exists");
        QCOMPARE(*readFile(path), "precious");
    }

    void brokenChunksAreRefused() {
        std::mt19937 random(QByteArray("a fixed seed").size());
        qint64 sent = 0;
        const SendBatch batch = randomBatch(random, 5s, sent);
        QByteArray chunk;
        appendPacked(chunk, batch);
        QVERIFY(unpackChunk<SendBatch>(chunk) == std::vector{batch});
        for (qsizetype size = 1; size < chunk.size(); ++size)
            QVERIFY(!unpackChunk<SendBatch>(chunk.first(size)));
        QVERIFY(!unpackChunk<LogBatch>("\xfe\xff\xff\xff\xff\x7f"));
    }
};

BD_SUITE(RunFileTest);
#include "run_file_test.moc"
