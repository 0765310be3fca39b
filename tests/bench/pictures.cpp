#include "core/base/files.h"
#include "core/base/text.h"
#include "core/drill/recordings.h"
#include "tests/support/browser.h"
#include "tests/support/window_rig.h"
#include "ui/lesson/presenter_view.h"

using namespace bd;
using namespace bd::test;

/// Pictures of the recorded lessons, into the folder PICTURES: to look at, and for the README.
class Pictures : public QObject, WindowRig {
    Q_OBJECT

    const QString m_folder = qEnvironmentVariable("PICTURES");

    void replay(const QString& name) {
        openWindow();
        console->showRun(*loadRun(*recordingOf(name)), name);
    }

    void show(PresenterView& view, Duration at) {
        console->replay([&](Playback& playback) { playback.seek(at); });
        view.refresh({});
    }

private slots:
    void initTestCase() { VERIFY_OK(makeDirectory(m_folder)); }
    void cleanup() { closeWindow(); }

    /// The question, each step as it ends, and the result.
    void slides() {
        for (const QString& name : recordedDrills()) {
            replay(name);
            const RunModel& run = *console->run();
            std::vector<Duration> times{lessonStops(run).front()};
            for (const StepRecord& step : run.steps)
                times.push_back(*step.ended - 1us);
            times.push_back(run.now);
            PresenterView view(*console);
            for (size_t i = 0; i < times.size(); ++i) {
                show(view, times[i]);
                if (i == 0)
                    console->predict(0);
                for (const QSize size : {QSize(1280, 720), QSize(1920, 1080)}) {
                    view.resize(size);
                    QVERIFY(view.grab().save(fill("%1/%2-%3-%4.png", m_folder, name, size.height(), 100 + i)));
                }
            }
        }
    }

    void pages() {
        VERIFY_EXITS(cli({"drills", "--html", m_folder}), 0);
        VERIFY_EXITS(cli({"report", *recordingOf("unclean-election"), "--out", m_folder + "/report.html"}), 0);
        Browser browser;
        for (const QString& name : recordedDrills() + QStringList{"report"}) {
            for (const int width : {390, 1280}) {
                QVERIFY2(browser.open(fill("%1/%2.html", m_folder, name), width, name == "acks-compared"),
                         qUtf8Printable(browser.complaints.join(' ')));
                browser.click("#scrubber", name == "report" ? 0.36 : 0.5);
                VERIFY_OK(writeFile(fill("%1/page-%2-%3.png", m_folder, name, width), browser.screenshot()));
            }
        }
    }

    /// From just before the fault until the loss, at three times the speed.
    void animation() {
        replay("acks-compared");
        const FaultRecord& fault = console->run()->faults.front();
        PresenterView view(*console);
        view.resize(1120, 630);
        int frame = 0;
        for (Duration at = *fault.applied - 5s; at < std::min(*fault.recovered + 4s, console->run()->now);
             at += 300ms) {
            if (frame % 3 == 0)
                show(view, at);
            view.setFrame(2 * qint64(++frame));
            QVERIFY(view.grab().save(fill("%1/frame-%2.png", m_folder, 1000 + frame)));
        }
    }
};

BD_SUITE(Pictures);
#include "pictures.moc"
