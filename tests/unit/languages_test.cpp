#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/drill/drill.h"
#include "core/drill/recordings.h"
#include "tests/support/window_rig.h"

#include <QPushButton>
#include <QXmlStreamReader>

using namespace bd;
using namespace bd::test;

class LanguagesTest : public QObject, WindowRig {
    Q_OBJECT

    static QSet<QString> placeholdersIn(const QString& text) {
        QSet<QString> found;
        for (const auto& match : QRegularExpression(R"(%[\dn]|\{[^{}.\s]+\.[\w.]+\})").globalMatch(text))
            found << match.captured();
        return found;
    }

    /// Each source with its translation, or with each plural form of it.
    static QMultiMap<QString, QString> catalogue(const QString& name) {
        QMultiMap<QString, QString> entries;
        QXmlStreamReader xml(readFile(testPath(fill("../translations/%1.ts", name))).value());
        for (QString source, tag; !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message")
                tag = xml.attributes().hasAttribute("numerus") ? "numerusform" : "translation";
            else if (xml.name() == u"source")
                source = xml.readElementText();
            else if (xml.name() == tag)
                entries.insert(source, xml.readElementText());
        }
        return entries;
    }

private slots:
    void cleanup() {
        closeWindow();
        installTranslation();
    }

    void lessonsAreTranslatedAndPlaceholdersKept() {
        QSet<QString> sentences;
        for (const QString& name : builtInDrills()) {
            Drill drill = loadDrill(name).value();
            for (const QString* text : sentencesOf(drill.title, drill.script))
                sentences << *text;
        }
        for (const QString& language : languages().mid(1)) {
            const auto lessons = catalogue("lessons_" + language);
            const QSet<QString> listed(lessons.keyBegin(), lessons.keyEnd());
            QCOMPARE((sentences - listed).values(), QStringList());
            QCOMPARE((listed - sentences).values(), QStringList());
            const auto all = lessons + catalogue("brokerdrill_" + language);
            QVERIFY(all.size() > 2000);
            for (const auto& [source, translation] : all.asKeyValueRange())
                QVERIFY2(!translation.isEmpty() && placeholdersIn(source) == placeholdersIn(translation),
                         qUtf8Printable(source));
        }
    }

    void reportFollowsTheDesktopAndScriptsGetEnglish() {
        const QString run = recordingOf("kill-leader").value();
        const QString pdf = scratchPath("report.pdf");
        const QStringList german{"env", "LANGUAGE=", "LC_ALL=de_AT.UTF-8", PROGRAM_PATH, "report", run};
        VERIFY_EXITS(execute(german + QStringList{"--out", pdf}), 0);
        for (const QString part : {"Bestanden", "von einem Modell übersetzt"})
            VERIFY_HAS(pdfText(pdf), part);
        QVERIFY(!pdfText(pdf).contains("Kill the partition leader"));
        QCOMPARE(execute(german).out, cli({"report", run}).out);

        VERIFY_EXITS(execute({"env", "-u", "DISPLAY", PROGRAM_PATH, "--lang=zh_CN", "report", run, "--out", pdf}), 0);
        VERIFY_HAS(pdfText(pdf), "模型翻译");
        QCOMPARE(cli({"--lang", "de", "report", run, "--json"})["verdict"], "pass");
        VERIFY_EXITS(cli({"drills", "--lang", "fr"}), 2);
    }

    void windowSpeaksItButLeavesAUsersDrillAlone() {
        installTranslation("de");
        openWindow();
        QVERIFY(eventually([&] { return shown<QPushButton>("recording-kill-leader"); }));
        QVERIFY(shown<QPushButton>("recording-kill-leader")->text() != "Kill the partition leader");
        QCOMPARE(formatCount(12345), "12.345");
        Drill own = loadDrill("kill-leader").value();
        own.script.purpose = "Mine.";
        translateLesson(own.title, own.script);
        QCOMPARE(own.title, "Kill the partition leader");
    }
};

BD_SUITE(LanguagesTest);
#include "languages_test.moc"
