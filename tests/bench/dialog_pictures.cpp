#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/drill/recordings.h"
#include "tests/support/window_rig.h"
#include "ui/window/dialog_prompter.h"

#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QPushButton>

using namespace bd;
using namespace bd::test;

/// A picture of every dialog, in PICTURES_LANGUAGE, into the folder PICTURES.
class DialogPictures : public QObject, WindowRig {
    Q_OBJECT

    static bool save(QWidget* widget, const QString& name) {
        QTest::qWait(700); // for what it loads
        return widget->grab().save(fill("%1/%2-%3.png", qEnvironmentVariable("PICTURES"), installedLanguage(), name));
    }

    bool saveDialog(const QString& name) const {
        return eventually([&] { return shown<QDialog>(); }, 20s) && save(shown<QDialog>(), name) &&
               shown<QDialog>()->close();
    }

    bool visit(const QString& button) const { return click(button) && saveDialog(button); }

private slots:
    void initTestCase() {
        VERIFY_OK(makeDirectory(qEnvironmentVariable("PICTURES")));
        VERIFY_EXITS(labUp({"--fast"}), 0);
        VERIFY_OK(makeDirectory(configDirectory() + "/drills"));
        VERIFY_OK(writeFile(configDirectory() + "/drills/mine.yaml",
                            "version: 1\napps: [{name: billing, command: [sleep, '60'], env: {BROKERS: "
                            "'{bootstrap}'}}]\nsteps: [{wait: 1s}]\n"));
    }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void all() {
        installTranslation(qEnvironmentVariable("PICTURES_LANGUAGE"));
        openWindow();
        QVERIFY(click("connectCluster") && eventually([&] { return shown<QComboBox>("protocol"); }));
        choose("protocol", "sasl_ssl");
        shown<QComboBox>("mechanism")->setCurrentText("OAUTHBEARER");
        QVERIFY(saveDialog("connectCluster"));
        DialogPrompter asker;
        asker.setWindow(window.get());
        std::jthread asking([&](const std::stop_token& stop) { asker.secret("drill@kafka-1.example.com:", stop); });
        QVERIFY(saveDialog("secret"));
        QVERIFY(click("openLab") && visit("newTrial") && visit("watch"));
        shown<QListWidget>("drills")->setCurrentRow(shown<QListWidget>("drills")->count() - 1);
        QVERIFY(visit("startGuided"));
        QVERIFY(click("start") && eventually([&] { return shown<QPushButton>("inject"); }) &&
                save(window.get(), "window"));
        QVERIFY(visit("inject") && visit("showReadiness") && visit("groups"));
        QVERIFY(click("finish") && eventually([&] { return console->replaying(); }) && visit("export"));
        QVERIFY(click("compare") && pickFile(*recordingOf("kill-leader")) && saveDialog("compare"));
        closeWindow();
    }
};

BD_SUITE(DialogPictures);
#include "dialog_pictures.moc"
