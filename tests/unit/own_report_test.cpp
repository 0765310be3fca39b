#include "core/base/files.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/config/tool_login.h"
#include "core/drill/recordings.h"
#include "core/report/drill_outline.h"
#include "core/report/runbook.h"
#include "tests/support/history.h"
#include "tests/support/window_rig.h"
#include "ui/charts/lane_labels.h"
#include "ui/drill/watch_dialog.h"
#include "ui/report/export.h"
#include "ui/style/table_view.h"
#include "ui/timeline/timeline_view.h"

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>

#include <random>

using namespace bd;
using namespace bd::test;

/// A report that an operator can send: their own words, a timeline to show, and a runbook to follow.
class OwnReportTest : public QObject, WindowRig {
    Q_OBJECT

    static Lane laneOf(const QList<std::pair<double, double>>& gaps) {
        Lane lane;
        for (const auto& [from, length] : gaps) {
            const QString brief = formatDuration(fromSeconds(length));
            lane.segments.push_back(
                {{fromSeconds(from), fromSeconds(from + length)}, "write gap " + brief, brief, Tone::Bad, true});
        }
        return lane;
    }

    /// Ten minutes on 600 pixels.
    static std::vector<LaneLabel> labelsOf(const Lane& lane) {
        return placeLabels(lane, {{0s, 600s}, 0, 600},
                           [](const QString& text, bool) { return 6.0 * double(text.size()); });
    }

private slots:
    void groupsThatBecomeKnownLaterCanBeWatched() {
        RoleSnapshot roles;
        roles.topics << TopicRoles{.name = "orders"};
        WatchDialog dialog(roles, {{"audit", true}}, nullptr);
        roles.groups << GroupRoles{.name = "billing"};
        dialog.offerAllOf(roles);
        dialog.offerAllOf(roles);
        const auto* list = dialog.findChild<QListWidget*>("watchable");
        QStringList rows;
        for (int row = 0; row < list->count(); ++row)
            rows << list->item(row)->text();
        QCOMPARE(rows, (QStringList{"Group audit", "Group billing", "Topic orders"}));
        list->item(1)->setCheckState(Qt::Checked);
        QCOMPARE(dialog.picked().size(), 2);
    }

    void cleanup() { closeWindow(); }

    void blipDoesNotLendItsLabelToAnOutage() {
        const std::vector<LaneLabel> labels = labelsOf(laneOf({{100, 8.9}, {109.2, 0.282}, {300, 0.3}, {345, 8.1}}));
        QStringList texts;
        std::ranges::transform(labels, std::back_inserter(texts), &LaneLabel::text);
        QCOMPARE(texts, (QStringList{"← 8.9 s", "← 8.1 s", "300 ms →"}));
    }

    void worstGapIsAlwaysLabelledAndLabelsNeverOverlap() {
        std::mt19937 random(QByteArray("a fixed seed").size());
        for (int round = 0; round < 300; ++round) {
            QList<std::pair<double, double>> gaps;
            double at = 0;
            while (at < 570) {
                gaps.append({at, 0.25 + double(random() % 20'000) / 1000});
                at += gaps.last().second + 0.1 + double(random() % (1 + round)) / 4;
            }
            const Lane lane = laneOf(gaps);
            std::vector<LaneLabel> labels = labelsOf(lane);
            QCOMPARE(lane.segments[labels.at(0).segment].span.length(),
                     std::ranges::max(lane.segments, {}, [](const Segment& each) {
                         return each.span.length();
                     }).span.length());
            std::ranges::sort(labels, {}, &LaneLabel::left);
            for (size_t i = 1; i < labels.size(); ++i)
                QVERIFY(labels[i - 1].left + labels[i - 1].width <= labels[i].left + 0.01);
        }
    }

    void timesOfDayCarryTheirZone() {
        History history;
        history.with([](RunStarted& start) {
            start.wallClock = 86'399'000;
            start.utcOffset = 19'800;
        });
        history.fault(2, "kill", 1);
        VERIFY_HAS(runByline(history.model), "1970-01-02 05:29:59 UTC+5:30");

        QCOMPARE(storyTable(history.model).rows.last()[1].text, "05:30:01 UTC+5:30");
    }

    void clickOnAnEventGoesThereAndThePictureFollows() {
        const QString path = recordingOf("kill-leader").value();
        openWindow();
        console->showRun(loadRun(path).value(), path);
        QVERIFY(click("journalTab0") && shown<TableView>("events"));
        auto* timeline = shown<TimelineView>();
        for (int zooms = 0; zooms < 5; ++zooms)
            QTest::keyClick(timeline, Qt::Key_Plus);
        auto* events = shown<TableView>("events");
        const QModelIndex last = events->model()->index(events->model()->rowCount() - 1, 0);
        events->scrollTo(last);
        QTest::mouseClick(events->viewport(), Qt::LeftButton, {}, events->visualRect(last).center());
        const Duration time = storyTable(*console->run()).times.last();
        QVERIFY(timeline->cursorTime() == time && timeline->shownSpan().to >= time && timeline->shownSpan().from > 20s);
        VERIFY_HAS(timeline->readings(time).first().second, "UTC");

        QVERIFY(click("picture") && pickFile(scratchPath("shown.svg")));
        const QString picture = readFile(scratchPath("shown.svg"), 1 << 24).value();
        QVERIFY(picture.contains('>' + formatClock(time - 2s)) && !picture.contains(">0:10<"));
    }

    void annotationsAreKeptAndChangeNoMeasurement() {
        const QString path = scratchFile("annotated.drill", *readFile(testPath("samples/run-v1.drill")));
        QJsonObject before = QJsonDocument::fromJson(cli({"report", path, "--json"}).out.toUtf8()).object();
        VERIFY_EXITS(cli({"annotate", path, "--title", "Q3 <b>game day</b>", "--author", "Team Ü", "--conclusion",
                          "It held on 198.18.0.1.", "--action", "Page %1", "--note", "first"}),
                     0);

        openWindow();
        console->showRun(loadRun(path).value(), path);
        QVERIFY(click("export") && type("laterNote", "second") && type("author", "Platform team"));
        shown<QDialog>()->reject();
        QCOMPARE(console->run()->annotations, loadRun(path)->annotations);

        const Ran report = cli({"report", path, "--json", "--out", scratchPath("annotated.pdf")});
        QJsonObject after = QJsonDocument::fromJson(report.out.toUtf8()).object();
        QCOMPARE(after.take("annotations")["notes"][1]["text"], "second");
        before.remove("annotations");
        QCOMPARE(after, before);
        const QString pageOne = pdfText(scratchPath("annotated.pdf")).section("Page 1 of", 0, 0);
        for (const QString part : {"Q3 <b>game day</b>", "Platform team", "It held on 198.18.0.1.", "1. Page %1"})
            VERIFY_HAS(pageOne, part);
        QVERIFY(!cli({"report", path, "--json", "--mask-hosts"}).out.contains("198.18.0.1"));

        const QString text = scratchFile("not-a-run.drill", "words");
        VERIFY_EXITS(cli({"annotate", text, "--title", "x"}), 2);
        QCOMPARE(readFile(text).value(), "words");
    }

    void longCommandsAreFoldedSoThatBashReadsTheSame() {
        const QStringList words{"printf",
                                "[%s]",
                                QString(150, 'a'),
                                "it's " + QString("b c").repeated(60),
                                "$HOME",
                                QString("'").repeated(40),
                                "x"};
        History history;
        history.add(
            1,
            FaultPlanned{
                .id = "f", .batch = "f", .kind = "command", .node = 1, .host = "host", .commands = {shellLine(words)}});
        history.stage(1, "f", FaultStage::Applied).heal(2, "f");
        const QStringList lines = runbookOf(history.model).steps.first().commands;
        QVERIFY(std::ranges::all_of(lines, [](const QString& line) { return line.size() <= Runbook::lineLength; }));
        QCOMPARE(execute({"bash", "-c", lines.join('\n')}).out, execute(words).out);
        VERIFY_HAS(runbookMarkdown(history.model), "```sh\n" + lines.join('\n') + "\n```");
    }

    void runbookNamesNoProcessOfThatDay() {
        const RunModel run = loadRun(recordingOf("below-the-floor").value()).value();
        const QString text = runbookMarkdown(run);
        VERIFY_HAS(text, "kill -TERM $pid");
        QVERIFY(!text.contains(QRegularExpression("kill -\\w+ \\d")));
        for (const Runbook::Step& step : runbookOf(run).steps)
            VERIFY_EXITS(execute({"bash", "-n", "-c", step.commands.join('\n')}), 0);
    }

    void toolsGetTheProfilesSecurityInJavasWords() {
        QVERIFY(toolLoginOf({}).file.isEmpty());
        const ToolLogin login = toolLoginOf({.client = {{"security.protocol", "sasl_ssl"},
                                                        {"sasl.mechanism", "PLAIN"},
                                                        {"sasl.username", "o'neil"},
                                                        {"ssl.ca.location", scratchFile("c a.pem", "-----BEGIN")}}});
        QCOMPARE(login.variables, QStringList{"KAFKA_PASSWORD"});
        const QString script = "cd " + scratchPath({}) + '\n' + login.commands.join('\n');
        QVERIFY(execute({"bash", "-ec", script}).status != 0);
        VERIFY_EXITS(execute({"env", "KAFKA_PASSWORD=a $b", "bash", "-ec", script}), 0);
        const QString written = readFile(scratchPath(login.file)).value();
        VERIFY_HAS(written, "ssl.truststore.type=PEM\nssl.truststore.location=" + scratchPath("c a.pem"));
        VERIFY_HAS(written, "PlainLoginModule required \\\nusername=\"o'neil\" password=\"a $b\";");
        QCOMPARE(
            toolLoginOf({.client = {{"security.protocol", "sasl_plaintext"}, {"sasl.mechanism", "GSSAPI"}}}).variables,
            QStringList{"KAFKA_CLIENT_PROPERTIES"});
    }

    void drillsPageHasDurationsAllowAndExpectations() {
        const Drill drill = loadDrill(drillFile("{fault: kill, target: 'leader:0', for: 20s}",
                                                "allow: [quorum-loss]\nexpect: {p.write_gap: '< 15s'}"))
                                .value();
        QCOMPARE(outlineStep(drill.script.steps[0], drill.script),
                 "Kill the leader of partition 0. It holds for 20 s.");
        const QList<Table> terms = outlineTerms(drill.workload, drill.script, drill.allow);
        QCOMPARE(terms[0].rows[0][0].text, "Breaking the controller quorum");
        QCOMPARE(terms[1].rows[0][0].text, "Longest write gap (p): < 15 s");
    }
};

BD_SUITE(OwnReportTest);
#include "own_report_test.moc"
