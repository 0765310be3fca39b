#include "core/base/files.h"
#include "core/base/text.h"
#include "core/drill/recordings.h"
#include "core/report/html_report.h"
#include "tests/support/browser.h"
#include "tests/support/history.h"
#include "tests/support/rig.h"

using namespace bd;
using namespace bd::test;

/// The replay page, in a real browser.
class ReplayPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Browser> m_browser;
    const QString m_page = scratchPath("run.html");

    double scrubbedTo() const { return m_browser->evaluate("Number(scrubber.value)").toDouble(); }
    QString unpackedData() const {
        return qUncompress(QByteArray(4, 0) + QByteArray::fromBase64(m_browser->text("#data").toLatin1()));
    }

private slots:
    void initTestCase() { m_browser = std::make_unique<Browser>(); }
    void cleanupTestCase() { m_browser.reset(); }
    void cleanup() {
        QCOMPARE(std::exchange(m_browser->complaints, {}), QStringList());
        const QStringList requests = std::exchange(m_browser->requests, {});
        QVERIFY(!requests.isEmpty());
        QCOMPARE(requests.filter(QRegularExpression(R"(^(?!data:,$|file:///.*\.html$))")), QStringList());
    }

    void showsTheFaultAndTheFiguresOfTheJson() {
        const Ran json = cli({"report", *recordingOf("kill-leader"), "--json", "--out", m_page});
        VERIFY_EXITS(json, 0);
        Browser& page = *m_browser;
        QVERIFY(page.open(m_page));
        QCOMPARE(page.evaluate("verdict.dataset.verdict"), json["verdict"]);
        const QJsonValue producer = json["producers"][0];
        const QJsonArray elections = json["elections"].toArray();
        const QJsonValue election =
            *std::ranges::find_if(elections, [](const QJsonValue& each) { return each["partition"] == 0; });
        const auto shown = [&](const QString& id) { return page.text(fill("[data-figure=%1] b", id)); };
        const auto duration = [](const QJsonValue& millis) {
            return formatDuration(std::chrono::milliseconds(millis.toInt()));
        };
        QCOMPARE(shown("acked"), formatCount(producer["acked"].toInt()));
        QCOMPARE(shown("lost"), formatCount(producer["lost"].toInt(-1)));
        QCOMPARE(shown("write_gap_ms"), duration(producer["write_gap_ms"]));
        VERIFY_HAS(
            page.evaluate("[...document.querySelectorAll('.segment')].map(each => each.title).join()").toString(),
            "election gap " + duration(election["gap_ms"]));

        const QString victim = fill("#node-%1", json["faults"][0]["node"].toInt());
        const double length = json["duration_ms"].toDouble();
        QCOMPARE(page.text(victim + " .role"), "Leader");
        QCOMPARE(page.text(".flow.broken"), "");
        page.click("#scrubber", (json["faults"][0]["applied_ms"].toDouble() + 4000) / length);
        VERIFY_HAS(page.text(victim + ".broken-box"), "killed");
        VERIFY_HAS(page.text("#headline"), "stalled");
        QCOMPARE(page.text(".write.broken"), "×");
        page.click("#scrubber", (json["faults"][0]["undo_ms"].toDouble() - 3000) / length);
        QCOMPARE(page.text(fill("#node-%1 .role", election["to"].toInt())), "Leader");
        page.press("End");
        VERIFY_HAS(page.text(".producers"), formatCount(producer["acked"].toInt()) + " acknowledged");
    }

    void fitsAPhoneInTheDark() {
        VERIFY_EXITS(cli({"report", *recordingOf("replication-tour"), "--out", m_page}), 0);
        QVERIFY(m_browser->open(m_page, 360, true));
        QCOMPARE(m_browser->evaluate("document.documentElement.scrollWidth"), 360);
        QCOMPARE(m_browser->evaluate("getComputedStyle(document.body).backgroundColor"), "rgb(17, 21, 27)");
    }

    void courseAsksFirstAndGoesByKeyboard() {
        const QString folder = scratchPath("a course");
        VERIFY_EXITS(cli({"drills", "--html", folder}), 0);
        Browser& page = *m_browser;
        QVERIFY(page.open(folder + "/index.html"));
        QCOMPARE(page.evaluate("document.links.length"), int(recordedDrills().size()));
        for (const QString& name : recordedDrills())
            QVERIFY(page.open(fill("%1/%2.html", folder, name)));

        QVERIFY(page.open(folder + "/acks-compared.html"));
        QCOMPARE(page.evaluate("verdict.checkVisibility()"), false);
        page.press("2");
        QStringList headlines;
        for (int presses = 0; page.evaluate("result.open") == false && presses < 20; ++presses) {
            page.press("ArrowRight");
            if (page.text("#play") == "Pause")
                page.press("ArrowRight");
            headlines << page.text("#headline");
        }
        QVERIFY(!headlines.filter("missing on the new leader").isEmpty());
        VERIFY_HAS(headlines.last(), "lost, as predicted");
        VERIFY_HAS(page.text("#question button"), "Only acks=0.Your prediction|acks=0 and acks=1.The answer");
        page.press("Home");
        page.press("p");
        QVERIFY(eventually([&] { return scrubbedTo() > 500; }));
    }

    void hostsAreMaskedInTheDataToo() {
        for (const bool mask : {false, true}) {
            const QStringList command{"report", *recordingOf("grey-failure"), "--out", m_page};
            VERIFY_EXITS(cli(mask ? command + QStringList{"--mask-hosts"} : command), 0);
            QVERIFY(m_browser->open(m_page));
            VERIFY_HAS(unpackedData(), "Broker 1");
            QCOMPARE((*readFile(m_page) + unpackedData()).contains("198.18."), !mask);
        }
    }

    void usersTextStaysText() {
        const QString text = R"x(</script><img src="http://localhost/x" onerror="alert(1)"> %1 &amp;)x";
        History history({}, text);
        history.with([&](RunStarted& start) {
            start.workload.producers[0].name = text;
            start.script = {.purpose = text, .steps = {{"say", {{"say", text}}, {}, text}}, .explanation = {text}};
        });
        history.add(0, StepChanged{0, StepState::Running}).acks(0.1, 2).add(1, Noted{text}).finish(2);
        VERIFY_OK(writeFile(m_page, htmlReport(history.model)));
        QVERIFY(m_browser->open(m_page));
        for (const char* selector : {"title", "h1", "#guide b", "#steps", ".producers", "td"})
            VERIFY_HAS(m_browser->text(selector), text);
        QCOMPARE(m_browser->evaluate("document.images.length"), 0);
    }

    void tenMinutesTakeLessThanTwoMegabytes() {
        History history;
        for (int round = 0; round < 10; ++round) {
            history.acks(60 * round + 0.1, 60 * round + 20)
                .add(60 * round + 20, Noted{"A note"})
                .acks(60 * round + 29, 60 * round + 60);
        }
        for (int look = 0; look < 2400; ++look) {
            for (const int node : {1, 2, 3})
                history.model.apply(
                    LogEnds{node,
                            250ms * look,
                            true,
                            {{0, 251 * look + look * node % 17, node == 1, node == 1 ? 251 * look : -1}}});
        }
        const QByteArray page = htmlReport(history.finish(600).model);
        qInfo() << page.size() << "bytes";
        QVERIFY(page.size() < 2'000'000);
        VERIFY_OK(writeFile(m_page, page));
        QVERIFY(m_browser->open(m_page));
        m_browser->press("End");
        VERIFY_HAS(m_browser->text("#clock"), "10:00");
    }
};

BD_SUITE(ReplayPageTest);
#include "replay_page_test.moc"
