#include "core/base/files.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/config/client_keys.h"
#include "core/config/client_settings.h"
#include "core/config/profile_file.h"
#include "core/drill/drill.h"
#include "core/model/profile.h"
#include "tests/support/rig.h"

using namespace bd;
using namespace bd::test;

namespace {

QByteArray sample() {
    return *readFile(testPath("samples/drill-v1.yaml"));
}

} // namespace

class UserFilesTest : public QObject {
    Q_OBJECT

private slots:
    void drillVersion1() {
        const auto drill = parseDrill(sample(), "sample");
        VERIFY_OK(drill);
        QCOMPARE(drill->allow, QStringList{"below-min-isr"});
        QCOMPARE(drill->steps.size(), 8);
        const Workload& workload = drill->workload;
        QCOMPARE(workload.topic, (TopicSpec{{}, 3, 3, {{"min.insync.replicas", "2"}}}));
        QCOMPARE(workload.producers[1], (ProducerSpec{"strict", "1", false, 50, 100, {{"retries", "0"}}}));
        QCOMPARE(workload.expectations[1], (Expectation{"safe", "write_gap", "<", 20'000'000}));
        QCOMPARE(workload.expectations[2], (Expectation{"strict", "errors.NOT_ENOUGH_REPLICAS", ">=", 0}));
    }

    void profileVersion1() {
        const auto profile = loadProfile(testPath("samples/profile-v1.yaml"));
        VERIFY_OK(profile);
        QCOMPARE(profile->bootstrap, (QList<Endpoint>{{"k1.test", 9092}, {"::1", 9094}}));
        QCOMPARE(profile->node(1).ssh.port, 2201);
        QCOMPARE(profile->node(1).ssh.user, "drill");
        QCOMPARE(profile->node(7).ssh.key, testPath("samples/keys/drill"));
        QCOMPARE(profile->node(100).controller, (Endpoint{"c1.test", 9093}));
        QVERIFY(!profile->lab);
    }

    void builtInDrillsLoad() {
        QVERIFY(builtInDrills().contains("kill-leader"));
        for (const QString& name : builtInDrills())
            VERIFY_OK(loadDrill(name));
    }

    void asPeopleSaveIt() {
        const Workload clean = parseDrill(sample(), "")->workload;
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(sample()));
        for (const QByteArray& variant : QByteArrayList{
                 sample().replace("\n", "\r\n"), "\xef\xbb\xbf" + sample(), utf16, "---\n" + sample() + "...\n",
                 sample().replace("acks: all", "acks: -1").replace("true", "Yes").replace("< 20s", "<20 sec")}) {
            const auto drill = parseDrill(variant, "");
            VERIFY_OK(drill);
            QCOMPARE(drill->workload, clean);
        }
    }

    void wrongDrill_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QStringList>("parts");
        const auto row = [](const char* before, const char* after, const QStringList& parts) {
            QTest::newRow(after) << QByteArray(before) << QByteArray(after) << parts;
        };
        row("partitions: 3", "partitons: 3", {"line 5", "topic.partitons", "Did you mean \"partitions\"?"});
        row("partitions: 3", "partitions: 1.000", {"line 5", "whole number"});
        row("version: 1", "version: 2", {"line 1", "newer", "Upgrade"});
        row("version: 1", "title: x", {"twice"});
        row("wait: 5s", "wait: 5", {"line 14", "steps.wait", "unit"});
        row("wait: 5s", "wiat: 5s", {"line 14", "Did you mean \"wait\"?"});
        row("fault: kill", "fault: kil", {"line 16", "Did you mean \"kill\"?"});
        row("leader:0", "leader:3", {"steps.target", "its last is 2"});
        row("leader:0", "laeder:0", {"Did you mean \"leader\"?"});
        row("retries: 0", "retires: 0", {"line 10", "Did you mean \"retries\"?"});
        row("retries: 0", "acks: 0", {"own key"});
        row("idempotent: false", "idempotent: true", {"acks=all"});
        row("safe.lost", "save.lost", {"Did you mean \"safe\"?"});
        row("safe.lost", "safe.lots", {"Did you mean \"lost\"?"});
        row("\"< 20s\"", "20", {"comparison and a duration"});
        row("\"< 20s\"", "> 20s", {"line 24", "quotes"});
        row("[below-min-isr]", "[below-isr]", {"below-min-isr"});
        row("  replicas: 3", "\treplicas: 3", {"line 6", "not tabs"});
        row("version: 1", "```yaml\nversion: 1", {"Remove the lines"});
        row("version: 1", "version:\u00a01", {"no-break"});
        row("title: Every", "title: \xe9very", {"UTF-8"});
    }

    void wrongDrill() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QStringList, parts);
        const auto drill = parseDrill(sample().replace(before, after), "my.yaml");
        for (const QString& part : parts << "my.yaml")
            VERIFY_HAS(errorOf(drill), part);
        QCOMPARE(drill.error().kind, Error::Kind::BadInput);
    }

    void wrongProfile() {
        const auto problem = [](const QByteArray& text) {
            return errorOf(loadProfile(scratchFile("p.yaml", "version: 1\n" + text)));
        };
        VERIFY_HAS(problem("bootstap: k1"),
                   "p.yaml, line 2, key \"bootstap\": unknown key. Did you mean \"bootstrap\"?");
        VERIFY_HAS(problem("bootstrap: k1:99999"), "host:port");
        VERIFY_HAS(problem("bootstrap: k1\nnodes: [{id: 1}, {id: 1}]"), "twice");
        const QByteArray secret = problem("bootstrap: k1\nssh: {password: hunter2}");
        QVERIFY2(secret.contains("password_env") && !secret.contains("hunter2"), secret);
    }

    void limits() {
        QByteArray bomb = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
        for (int i = 1; i < 20; ++i)
            bomb += fill("a%1: &a%1 [*a%2, *a%2, *a%2, *a%2, *a%2, *a%2]\n", i, i - 1).toUtf8();
        VERIFY_HAS(errorOf(parseDrill(bomb, "")), "aliases");
        const QByteArray large = "a: &a " + QByteArray(700'000, 'x') + "\nb: ";
        for (const QByteArray use : {"*a,", "{*a : 1},"})
            VERIFY_HAS(errorOf(parseDrill(large + '[' + use.repeated(20'000) + ']', "")), "MiB of text");
        const QByteArray longKey = "? " + QByteArray(700'000, 'x') + "\n: [";
        VERIFY_HAS(errorOf(parseDrill(longKey + QByteArray("{'': 1},").repeated(200) + ']', "")), "MiB of text");
        VERIFY_HAS(errorOf(parseDrill("a: &a [*a]", "")), "nested");
        VERIFY_HAS(errorOf(parseDrill("a: " + QByteArray(100'000, '['), "")), "nested");
        VERIFY_HAS(errorOf(loadDrill("/dev/zero")), "larger than the limit");
        VERIFY_HAS(errorOf(parseDrill("", "")), "version: 1");
    }

    void durations() {
        QCOMPARE(parseDuration("1m30s"), 90s);
        QCOMPARE(parseDuration(" 1.5 S"), 1500ms);
        QCOMPARE(parseDuration("250ms"), 250ms);
        for (const char* wrong : {"5", "1,5s", "5 months", "-1s", ""})
            QVERIFY2(!parseDuration(wrong), wrong);
    }

    void textStaysTextInAShell() {
        for (const char* text : {"it's", "a b", "$(echo no)", "`no`", "-n", "a\nb", "\\", "", "*", "a=b", "~", "键;"})
            QCOMPARE(execute({"sh", "-c", shellLine({"printf", "[%s]", text})}).out, '[' + QString(text) + ']');
    }

    void secretsAreMasked() {
        QCOMPARE(maskSecrets({{"sasl.password", "x"}, {"retries", "0"}}),
                 (Settings{{"sasl.password", "********"}, {"retries", "0"}}));
    }
};

BD_SUITE(UserFilesTest);
#include "user_files_test.moc"
