#include "core/base/files.h"
#include "core/base/text.h"
#include "core/drill/recordings.h"
#include "core/report/comparison.h"
#include "core/report/exchange_formats.h"
#include "core/report/findings.h"
#include "core/report/host_mask.h"
#include "tests/support/history.h"
#include "tests/support/window_rig.h"
#include "ui/report/export.h"

#include <QImage>
#include <QLabel>
#include <QXmlStreamReader>

using namespace bd;
using namespace bd::test;

namespace {

QString exported(const Runs& runs, const QString& format, const ExportOptions& options = {}) {
    const QString path = scratchPath("export." + format);
    if (const auto written = exportRuns(runs, path, options); !written)
        return written.error().text();
    return format == "pdf" ? pdfText(path) : QString::fromUtf8(*readFile(path, 1 << 24));
}

/// Its element names, attribute values and texts; or why it is not XML.
QStringList xmlParts(const QString& text) {
    QStringList parts;
    QXmlStreamReader xml(text);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            parts << '<' + xml.name().toString();
        for (const QXmlStreamAttribute& attribute : xml.attributes())
            parts << attribute.value().toString();
        parts << xml.text().toString();
    }
    return xml.hasError() ? QStringList{xml.errorString()} : parts;
}

} // namespace

class ExportTest : public QObject, WindowRig {
    Q_OBJECT

private slots:
    void cleanup() { closeWindow(); }

    void usersTextStaysText() {
        const QString title = "=1+1 <b>R&D</b> 演练";
        const QString note = "=2+2 <b>\"a\",b</b> & 注意";
        History history({{"p", "lost"}}, title);
        const RunModel run =
            history.acks(0.1, 2).add(1, Noted{note}).add(1, Noted{"bell\a"}).finish(2, {.lost = 1}).model;
        for (const QString& text : {title, note})
            VERIFY_HAS(exported({&run}, "pdf"), text);
        const QJsonDocument json = QJsonDocument::fromJson(exported({&run}, "json").toUtf8());
        QVERIFY(json["title"] == title && json["notes"][0]["text"] == note);
        VERIFY_HAS(exported({&run}, "csv"), "\"title\",\"'" + title + "\"\r\n");
        VERIFY_HAS(exported({&run}, "csv"), "\"'=2+2 <b>\"\"a\"\",b</b> & 注意\"\r\n");
        const QStringList junit = xmlParts(exported({&run}, "xml"));
        QVERIFY2(junit.contains(title) && junit.join("").contains(note) && !junit.contains("<b"),
                 qUtf8Printable(junit.join('|')));
        // Each script is a text element of its own.
        const QStringList svg = xmlParts(exported({&run}, "svg"));
        QVERIFY2(svg.contains("=1+1 <b>R&D</b> ") && svg.contains("演练") && !svg.contains("<b"),
                 qUtf8Printable(svg.join('|').left(900)));
    }

    void junitTellsTheThreeVerdictsApart() {
        const auto outcomes = [](const RunModel& run) {
            return xmlParts(junitReport({&run})).filter(QRegularExpression("^<(failure|error)"));
        };
        const auto ending = [](qint64 lost, Ending how) {
            return History({{"p", "lost"}}).acks(0.1, 1).finish(1, {.lost = lost}, how).model;
        };
        QCOMPARE(outcomes(ending(0, Ending::Completed)), QStringList());
        QCOMPARE(outcomes(ending(1, Ending::Completed)), QStringList{"<failure"});
        QCOMPARE(outcomes(ending(0, Ending::Cancelled)), (QStringList{"<error", "<error"}));
    }

    void windowPdfJsonAndCsvAgree() {
        const QString path = *recordingOf("unclean-election");
        const Ran json = cli({"report", path, "--json"});
        const RunModel run = *loadRun(path);
        openWindow();
        console->showRun(run, path);
        QStringList onScreen;
        for (const QLabel* label : window->findChildren<QLabel*>("figure"))
            onScreen << label->text();
        const QString csv = exported({&run}, "csv");
        const QString firstPage = exported({&run}, "pdf").section("Page 1 of", 0, 0);
        for (const QString field : {"acked", "lost", "write_gap_ms"}) {
            const qint64 value = json["producers"][0][field].toInteger();
            QVERIFY(value > 0);
            const QString shown = field.endsWith("_ms") ? formatDuration(value * 1ms) : formatCount(value);
            QVERIFY2(onScreen.contains(shown), qUtf8Printable(shown + " is not in " + onScreen.join('|')));
            VERIFY_HAS(firstPage, ' ' + shown + ' ');
            VERIFY_HAS(csv, fill("1,producers,\"writer\",\"%1\",%2\r\n", field, value));
        }
        qint64 bySecond = 0;
        for (const QString& row : csv.split("\r\n").filter("1,second_").filter("\"acked\""))
            bySecond += row.section(',', -1).toInt();
        QCOMPARE(bySecond, json["producers"][0]["acked"].toInteger());
    }

    void tornEmptyAndFaultlessRunsAreHonest() {
        const RunModel empty = History({{"p", "lost"}}).model;
        const RunModel torn = History({{"p", "lost"}}).acks(0.1, 2).fault(2, "kill", 1).silence(4).model;
        const RunModel calm = History({{"p", "lost"}}).acks(0.1, 2).finish(2).model;
        VERIFY_HAS(exported({&empty}, "pdf"), "Nothing was sent");
        for (const QString part :
             {"Inconclusive", "does not say for how long", "at least 2 s", "The log was not checked"})
            VERIFY_HAS(exported({&torn}, "pdf"), part);
        VERIFY_HAS(exported({&calm}, "pdf"), "shows nothing about failures");
        VERIFY_HAS(exported({&empty, &torn, &calm}, "pdf"), "Of 3 runs: 1 passed, 0 failed, 2 inconclusive");
        for (const QString& format : exportFormats())
            VERIFY_OK(exportRuns({&empty}, scratchPath("empty." + format)));
        VERIFY_OK(exportComparison(empty, torn, scratchPath("odd.pdf")));
    }

    void failedExportLeavesTheEarlierFile() {
        // A file system with room for the earlier file, and not for the new one beside it.
        const QString folder = QFileInfo(scratchFile("full/keep", {})).path();
        for (const QString format : {"pdf", "csv", "png"}) {
            const Ran ran = execute({"unshare", "--mount", "sh", "-c",
                                     fill("mount -t tmpfs -o size=8k full %1 && cd %1 && echo earlier >r.%2 && %3 "
                                          "report %4 --out r.%2; echo $?; cat r.*",
                                          folder, format, PROGRAM_PATH, *recordingOf("kill-leader"))});
            QCOMPARE(ran.out, "3\nearlier\n");
            VERIFY_HAS(ran.err, "No space left");
        }
    }

    void producerWithoutAcksIsToldAsSuch() {
        const RunModel run = *loadRun(*recordingOf("acks-compared"));
        VERIFY_HAS(exported({&run}, "pdf"),
                   fill("\"acks-0\": %1 were sent, and none is confirmed", run.producers[0].sent));
    }

    void masksAndPaper() {
        RunModel run = *loadRun(*recordingOf("acks-compared"));
        run.apply(Event{1s, Noted{"see 10.1.2.3, [2001:db8::7]:22 and 198.18.0.1 at 12:30:15"}});
        VERIFY_HAS(exported({&run}, "pdf"), "198.18.0.2");
        for (const QString format : {"pdf", "json", "csv", "xml"}) {
            const QString text = exported({&run}, format, {.maskHosts = true});
            QVERIFY2(!text.contains("198.18.") && !text.contains("10.1.2.3") && !text.contains("db8"),
                     qUtf8Printable(format));
            VERIFY_HAS(text, "and host-1 at 12:30:15");
        }
        QCOMPARE(runsJson(runsOf(maskHosts({&run})))["headline"], runsJson({&run})["headline"]);
        VERIFY_EXITS(
            cli({"report", *recordingOf("kill-leader"), "--paper", "letter", "--out", scratchPath("letter.pdf")}), 0);
        VERIFY_HAS(execute({"pdfinfo", scratchPath("letter.pdf")}).out, "(letter)");
        QCOMPARE(execute({"pdfimages", "-list", scratchPath("letter.pdf")}).out.count('\n'),
                 2); // its header, and no bitmap
    }

    void comparisonAndGameDayFromTheWindow() {
        const QString a = *recordingOf("kill-leader");
        const QString b = *recordingOf("grey-failure");
        const Ran compared = cli({"compare", a, b, "--json", "--out", scratchPath("compared.png")});
        VERIFY_EXITS(compared, 0);
        QVERIFY(compared["differences"].toArray().contains(
            QJsonObject{{"setting", "fault: kind"}, {"a", "kill"}, {"b", "cut-clients"}}));
        QVERIFY(!QImage(scratchPath("compared.png")).isNull());
        VERIFY_HAS(cli({"compare", a, a}).err, "Name each run once");

        openWindow();
        console->showRun(*loadRun(a), a);
        QVERIFY(click("compare") && pickFile(b) && click("saveComparison") && pickFile(scratchPath("compared.pdf")));
        QVERIFY(eventually([] { return QFile::exists(scratchPath("compared.pdf")); }));
        VERIFY_HAS(pdfText(scratchPath("compared.pdf")), "fault: kind kill cut-clients");
        QVERIFY(click("cancel") && click("export") && click("addRun") && pickFile(b));
        QVERIFY(eventually([&] { return shown<QWidget>("previewPage"); }));
        QVERIFY(click("saveExport") && pickFile(scratchPath("day.pdf")));
        QVERIFY(!QFile::exists(scratchPath("day.pdf"))); // the window goes on while it is written
        QVERIFY(eventually([] { return QFile::exists(scratchPath("day.pdf")); }));
        VERIFY_HAS(pdfText(scratchPath("day.pdf")), "Of 2 runs: 2 passed");
    }
};

BD_SUITE(ExportTest);
#include "export_test.moc"
