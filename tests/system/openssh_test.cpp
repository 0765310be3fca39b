#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/support/rig.h"
#include "tests/support/ssh_shells.h"

#include <QDir>

#include <future>

using namespace bd;
using namespace bd::test;

/// The user's SSH configuration, against real servers on loopback. It needs no lab.
class OpenSshTest : public QObject {
    Q_OBJECT

    const QString m_folder = scratchPath("openssh");
    const QString m_password = "s3cret $(pass) 'word";
    ScriptedPrompter m_prompter;
    QProcess m_agent;

    /// In `lines`, ";" ends a line and "@" is the folder of the keys.
    SshLogin configured(const QString& lines) const {
        const QString text = fill("Host target;%1;Host gate;IdentityFile @/plain;Host *;HostName 127.0.0.1;Port "
                                  "2201;User tester;UserKnownHostsFile @/known;IdentityAgent none;",
                                  lines)
                                 .replace(';', '\n')
                                 .replace("@/", m_folder + '/');
        return {.host = "target", .config = scratchFile("openssh/config", text.toUtf8()), .sudo = false};
    }

    static QString whoAmI(const SshShells& shells, const SshLogin& login) {
        const auto output = shells.shell(login, systemSockets())->run("id -un", 20s, {});
        return output ? output->out.trimmed() : output.error().text();
    }

    QStringList atOnce(int count, const SshLogin& login, bool shared) {
        const SshShells common(m_prompter);
        std::vector<std::future<QString>> tries;
        tries.reserve(count);
        for (int i = 0; i < count; ++i)
            tries.push_back(std::async(std::launch::async, [&] {
                return shared ? whoAmI(common, login) : whoAmI(SshShells(m_prompter), login);
            }));
        QStringList answers;
        for (auto& each : tries)
            answers << each.get();
        answers.removeDuplicates();
        return answers;
    }

    qsizetype logged(int port, const char* words) const {
        return readFile(fill("%1/%2.log", m_folder, port)).value().count(words);
    }

    static qsizetype sshPrograms() { return execute({"pgrep", "-cx", "-r", "RSD", "ssh"}).out.toInt(); }

private slots:
    void initTestCase() {
        QVERIFY2(getpid() < 100, "It counts processes, so it runs in a namespace of its own: use ./dev test");
        VERIFY_OK(makeDirectory(m_folder));
        VERIFY_EXITS(execute({"env", "-C", m_folder, "unshare", "--mount", "sh",
                              testPath("system/scripts/ssh_servers.sh"), m_password}),
                     0);
        m_agent.start("ssh-agent", {"-D", "-a", m_folder + "/agent"});
        QVERIFY(m_agent.waitForReadyRead());
        VERIFY_EXITS(execute({"env", "-C", m_folder, "SSH_AUTH_SOCK=agent", "sh", "-c", "ssh-add crowd? pinned"}), 0);
        qputenv("KEY_FOLDER", m_folder.toUtf8());
    }

    void cleanupTestCase() {
        m_agent.terminate();
        m_agent.waitForFinished();
    }

    void init() {
        m_prompter.secrets.clear();
        m_prompter.questions.clear();
        m_prompter.trusting = false;
    }

    void agreesWithSsh_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("outcome"); // who logs in, or a part of the refusal
        const auto add = [](const char* name, const QString& lines, const QString& outcome) {
            QTest::newRow(name) << lines << outcome;
        };
        const QString key = "IdentityFile @/plain;";
        add("key", key, "libssh2");
        add("jump host", key + "ProxyJump gate", "libssh2");
        add("ProxyCommand", key + "ProxyCommand ssh -F @/config -W %h:%p gate", "ssh");
        add("ProxyCommand of the jump host",
            key + "ProxyJump far;Host far;IdentityFile @/plain;ProxyCommand ssh -F @/config -W %h:%p gate", "ssh");
        add("certificate beside the key", "IdentityFile @/certified", "ssh");
        add("CertificateFile", "IdentityFile @/bare;CertificateFile @/good.cert", "ssh");
        add("key pinned in a crowded agent", "IdentityAgent @/agent;IdentitiesOnly yes;IdentityFile @/pinned.pub",
            "ssh");
        add("tokens", "IdentityFile @/key-%r-%p", "ssh");
        add("variable", "IdentityFile ${KEY_FOLDER}/plain", "ssh");
        add("key with a space", "IdentityFile \"@/with space/key\"", "ssh");
        add("known hosts with a space", key + "UserKnownHostsFile \"@/with space/known\"", "ssh");
        add("accept-new", key + "UserKnownHostsFile \"@/with space/new\";StrictHostKeyChecking accept-new", "ssh");
        add("key exchange that libssh2 lacks", key + "Port 2204", "ssh");
        add("Match", "Match originalhost target;" + key, "libssh2");
        add("RemoteCommand", key + "IdentitiesOnly yes;RequestTTY force;RemoteCommand id -un", "ssh");
        add("wrong key", "IdentityFile @/stranger", "it does not take the key");
        add("wrong user", key + "User other", "other@127.0.0.1:2201 was refused");
        add("expired certificate", "IdentityFile @/bare;CertificateFile @/expired.cert", "Permission denied");
        add("crowded agent", "IdentityAgent @/agent", "tester@127.0.0.1:2201");
        add("key not the pinned one", "IdentityAgent @/agent;IdentitiesOnly yes;IdentityFile @/crowd1.pub",
            "Permission denied");
        add("keys switched off", key + "PubkeyAuthentication no", "Permission denied");
        add("changed host key", key + "UserKnownHostsFile @/changed", "has changed");
        add("unknown host key", key + "UserKnownHostsFile @/none", "is not known");
        add("failing ProxyCommand", key + "ProxyCommand sh -c 'echo no such instance >&2'", "no such instance");
        add("closed port", key + "Port 2299", "Connection refused");
        add("password", "Port 2205", "password_env");
    }

    void agreesWithSsh() {
        QFETCH(QString, lines);
        QFETCH(QString, outcome);
        const SshLogin login = configured(lines);
        const bool works = outcome == "ssh" || outcome == "libssh2";
        {
            const SshShells shells(m_prompter);
            const QString ours = whoAmI(shells, login);
            QVERIFY2(works ? ours == "tester" : ours.contains(outcome), qUtf8Printable(ours));
            QCOMPARE(sshPrograms() > 0, outcome == "ssh");
        }
        QVERIFY(eventually([] { return sshPrograms() == 0; }, 10s));
        QVERIFY((!works || m_prompter.questions.isEmpty()) && !QFile::exists(m_folder + "/with"));
        const Ran theirs = execute(QStringList{"ssh", "-F", login.config, "-oBatchMode=yes", "target"} +
                                   (lines.contains("RemoteCommand") ? QStringList() : QStringList{"id -un"}));
        QCOMPARE(theirs.status, works ? 0 : 255);
    }

    void keyboardInteractiveAsksOnceAHost() {
        m_prompter.secrets = {m_password};
        QCOMPARE(atOnce(4, configured("IdentityFile @/plain;Port 2202"), true), QStringList{"tester"});
        QCOMPARE(m_prompter.questions, QStringList{"(tester@127.0.0.1) Password:"});
        QCOMPARE(logged(2202, "Accepted keyboard-interactive"), 1);
    }

    void questionsAndVariablesReachSsh() {
        SshLogin login = configured("Port 2205;IdentitiesOnly yes");
        m_prompter.secrets = {"wrong", m_password};
        QCOMPARE(whoAmI(SshShells(m_prompter), login), "tester");
        login.passwordVariable = "TEST_PASSWORD";
        qputenv("TEST_PASSWORD", m_password.toUtf8());
        QCOMPARE(whoAmI(SshShells(m_prompter), login), "tester");

        // The profile's own key and known hosts hold for its jump host too.
        login = configured("IdentitiesOnly yes");
        login.key = m_folder + "/locked";
        login.knownHosts = m_folder + "/with space/fresh";
        login.jump = "tester@127.0.0.1:2204";
        m_prompter.secrets = {"open sesame"};
        m_prompter.trusting = true;
        QCOMPARE(whoAmI(SshShells(m_prompter), login), "tester");
        QVERIFY(QFile::exists(login.knownHosts));
    }

    void usersOwnMasterConnectionIsUsed() {
        const SshLogin login = configured("ControlPath @/master");
        VERIFY_EXITS(
            execute({"ssh", "-F", login.config, "-i", m_folder + "/plain", "-fNM", "-oControlPersist=60", "target"}),
            0);
        QCOMPARE(whoAmI(SshShells(m_prompter), login), "tester");
        VERIFY_EXITS(execute({"ssh", "-F", login.config, "-O", "exit", "target"}), 0);
    }

    void droppedLoginsAreTriedAgain() {
        for (const char* more : {"", ";IdentitiesOnly yes"}) { // by either client
            const qsizetype before = logged(2203, "Accepted publickey");
            QCOMPARE(atOnce(5, configured(QString("IdentityFile @/plain;ProxyJump gate:2203") + more), false),
                     QStringList{"tester"});
            QCOMPARE(logged(2203, "Accepted publickey"), before + 5);
        }
        QVERIFY(logged(2203, "past MaxStartups") > 0);
    }
};

BD_SUITE(OpenSshTest);
#include "openssh_test.moc"
