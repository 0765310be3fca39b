#include "core/analysis/measurement.h"
#include "core/base/files.h"
#include "core/drill/drill.h"
#include "core/drill/recordings.h"
#include "core/report/figure_words.h"
#include "core/report/readable_commands.h"
#include "core/report/report.h"
#include "core/report/runbook.h"
#include "tests/support/history.h"
#include "tests/support/rig.h"

using namespace bd;
using namespace bd::test;

namespace {

/// Those of resources/host that the text names.
QStringList hostFunctionsIn(const QString& text) {
    static const QRegularExpression definition(R"(^(\w+_\w+)\(\) )", QRegularExpression::MultilineOption);
    QStringList found;
    for (const QString& file : QDir(":/host").entryList()) {
        for (const auto& match : definition.globalMatch(resourceText("host/" + file))) {
            if (text.contains(match.captured(1)))
                found << match.captured(1);
        }
    }
    return found;
}

QString tablesAndParagraphsOf(const Report& report) {
    QStringList texts;
    for (const Report::Section& section : report.sections) {
        const auto* table = std::get_if<Table>(&section.content);
        const auto* paragraphs = std::get_if<Report::Paragraphs>(&section.content);
        for (const QList<Cell>& row : table        ? table->rows
                                      : paragraphs ? QList<QList<Cell>>{paragraphs->texts}
                                                   : QList<QList<Cell>>())
            std::ranges::transform(row, std::back_inserter(texts), &Cell::text);
    }
    return texts.join('\n');
}

} // namespace

/// People get sentences and commands, not a drill file's ids or our shell functions.
class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void noFaultShowsAShellFunction() {
        const RoleSnapshot roles = healthyRoles();
        FaultContext plain{.id = "f",
                           .options = {{"apply", "a"}, {"undo", "b"}, {"rate", "1mbit"}},
                           .node = roles.nodes[0],
                           .roles = roles,
                           .peers = {2},
                           .host = {.pid = 7,
                                    .listeners = {9092},
                                    .firewalls = {"iptables"},
                                    .devices = {"eth0"},
                                    .addresses = {{"k2", "10.0.0.2"}}},
                           .lab = true,
                           .ask = [](const QStringList& command) -> QString {
                               return command.first() == "describe_log_folders"
                                          ? "folder /node1/disks/1/logs\npartitions 1\nmount /node1/disks/1\n"
                                      : command.first() == "others_data_on" ? ""
                                                                            : "{\"net\": {}}";
                           }};
        FaultContext contained = plain;
        contained.host.container = {"docker", "kafka1"};
        contained.host.ownNetwork = true;
        FaultContext scripted = plain;
        scripted.profile = {.startCommand = "up", .stopCommand = "down"};
        QSet<QString> planned;
        for (const FaultKind& kind : faultKinds()) {
            for (const FaultContext& context : {plain, contained, scripted}) {
                const auto recipe = kind.plan(context);
                if (!recipe)
                    continue;
                planned << kind.name;
                const QStringList commands = recipe->prepare + recipe->apply + recipe->undo;
                QCOMPARE(hostFunctionsIn(readableCommands(commands).join('\n')), QStringList());
            }
        }
        QCOMPARE(planned.size(), faultKinds().size() - 1); // but for the security group, whose commands are all AWS's
        QCOMPARE(hostFunctionsIn("await_exit 7"), QStringList{"await_exit"});
    }

    void commandsStayRunnable() {
        QCOMPARE(readableCommands({"if_same_process kill -CONT 7", "operators_command 60 'echo in_broker_network x'",
                                   "in_broker_network tc qdisc"}),
                 (QStringList{"kill -CONT 7", "timeout 60 sh -c 'echo in_broker_network x'",
                              "nsenter --net --target BROKER_PID tc qdisc"}));
    }

    void reportNamesStepsByWhatTheyDid() {
        const RunModel run = loadRun(recordingOf("below-the-floor").value()).value();
        const QString text = tablesAndParagraphsOf(reportOf({&run}));
        for (const QString id : {"two-down", "follower:0", "below-min-isr"})
            QVERIFY2(!text.contains(id), qPrintable(id));
        QCOMPARE(hostFunctionsIn(text), QStringList());
        QCOMPARE(figurePhrase(run, "two-down", "isr"), "Smallest ISR in step 8, with brokers 2 and 3 stopped");
        VERIFY_HAS(text, "At 0:07 (08:24:17 UTC), broker 2 was stopped for 15.6 s. Target: a follower of partition 0.");
    }

    void failedExpectationIsToldInWords() {
        const RunModel run = History({{"p", "lost"}}).acks(0.1, 2).finish(2, {.lost = 3}).model;
        QCOMPARE(verdictSummary(checksInWords(run)),
                 "Not met: Acknowledged records lost (producer \"p\"): expected 0. Measured 3.");
        QCOMPARE(runChecks(run).first().title, "p.lost = 0");
    }

    void stepsAreSentences() {
        const Script script =
            loadDrill(
                drillFile("{fault: stop, target: ['follower:0', 'follower:0'], name: both}, {heal: 'victim:both'}"))
                .value()
                .script;
        QCOMPARE(describeStep(script.steps[0], script), "Stop 2 followers of partition 0.");
        QCOMPARE(describeStep(script.steps[1], script), "Restart the nodes from step 1.");
    }
};

BD_SUITE(WordsTest);
#include "words_test.moc"
