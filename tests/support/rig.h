#pragma once

#include "core/base/time.h"
#include "core/config/cluster.h"
#include "core/hosts/shell.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

// Drives the real program and the real lab, as a user's script would.

namespace bd::test {

/// The address of the lab's broker 1.
inline const QString one = "198.18.0.1";

struct Ran {
    int status = -1;
    QString out;
    QString err;

    /// A field of the JSON that it printed. If there is none the test fails: a missing list must not pass for an empty
    /// one.
    QJsonValue operator[](const char* key) const;
    QString all() const { return out + err; }
};

Ran execute(const QStringList& command);
Ran cli(const QStringList& arguments);
/// A shell script on a node, or with node 0 on the lab's client network.
Ran onNode(int node, const QString& script);
/// One of Kafka's own tools, against the lab.
Ran kafkaTool(const QString& className, const QStringList& arguments);
QString pdfText(const QString& path);

/// Fails unless this process is in a network that has only loopback.
Ran labUp(const QStringList& options);
Cluster labCluster();
/// The lab's profile with other lines, under another name. It still counts as the lab.
QString labProfile(const QString& name, const QList<std::pair<QString, QString>>& replacements);

/// The same under that name, but not counting as the lab. It works only through `onNode`.
QString realProfile(const QString& name, const QString& more = {});
/// Keeps the event loop turning meanwhile.
bool eventually(const std::function<bool()>& condition, Duration timeout = 90s);

/// Waits until brokers 1 to 3 answer, are registered and are in all their ISRs. A run waits for that itself, and
/// `heal` does not, so a test that leaves its fault to `heal` or to the host must wait before the next one starts.
bool brokersAreBack();
/// Waits until the cluster has fenced the broker. A broker that is healed just before that can still be fenced after
/// it.
bool becomesFenced(int broker);

/// A drill of one partition and one producer, "p", with these steps.
QString drillFile(const QString& steps, const QString& more = {});
/// The check with that id, as "VERDICT: EVIDENCE"; empty if the run has none.
QString checkOf(const QJsonValue& checks, const QString& id);
bool topicExists(const QString& name);
Ran runDrill(const QString& file, const QStringList& options = {});

/// A run that goes on while the test looks at the cluster.
class BackgroundRun {
public:
    explicit BackgroundRun(const QString& drill, const QStringList& options = {}, const QString& out = {});
    ~BackgroundRun();

    /// Waits until the program has printed this as progress.
    bool says(const QString& text);
    void signal(int number) const;
    Ran finish();
    /// Ends the run as Ctrl-C does.
    Ran interrupt();

    QString path;
    QString said;

private:
    QProcess m_process;
};

/// Firewall rules, qdiscs, addresses and the programs running on a node.
QString hostState(int node);
/// The pid, on its node, of the broker that listens on that port; empty if none does.
QString brokerPid(int node, int port = 9092);
/// Whether a Kafka request from one node, or from the client network, is answered at the address. If it could not even
/// be tried, the test fails.
bool answers(int from, const QString& address, int port = 9092);

/// Gives the answers that it was loaded with, and notes the questions.
class ScriptedPrompter : public Prompter {
public:
    std::optional<QString> secret(const QString& question, const std::stop_token&) override;
    bool agrees(const QString& question, const std::stop_token&) override;

    QStringList secrets;
    bool trusting = false;
    QStringList questions;
};

} // namespace bd::test

#define VERIFY_EXITS(ran, expected)                                                                                    \
    do {                                                                                                               \
        const ::bd::test::Ran& finished = (ran);                                                                       \
        QVERIFY2(finished.status == (expected), qUtf8Printable(QString::number(finished.status) + ": " +               \
                                                               finished.err.right(3000) + finished.out.left(900)));    \
    } while (false)
