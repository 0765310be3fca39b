#include "core/base/files.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/config/cluster.h"
#include "tests/support/rig.h"
#include "tests/support/ssh_shells.h"

using namespace bd;
using namespace bd::test;

namespace {

const QString host = "198.18.0.2";
const QString listedAs = "[198.18.0.2]:2300";
const QString password = "s3cret $(pass) 'word";

QString key(const QString& name) {
    return scratchPath("ssh/" + name);
}

QString publicKey(const QString& name) {
    return QString::fromUtf8(*readFile(key(name + ".pub"))).section(' ', 0, 1).trimmed();
}

} // namespace

/// A second sshd on a lab node, with an ordinary user, several host keys, a certificate and sudo.
class SshTest : public QObject {
    Q_OBJECT

    SshLogin login(const QString& keyName = "ed25519") const {
        return {.host = host,
                .port = 2300,
                .user = "tester",
                .key = keyName.isEmpty() ? QString() : key(keyName),
                .knownHosts = key("known"),
                .config = "/dev/null",
                .sudo = false};
    }

    /// What the script prints, or the error.
    QString attempt(const SshLogin& to, const QString& script = "id -un") {
        SshShells shells(m_prompter);
        const auto output = shells.shell(to, labCluster().sockets)->run(script, 20s, {});
        return output ? output->out.trimmed() : output.error().text();
    }

    QString withKnownHosts(const QString& lines) {
        scratchFile("ssh/known", lines.toUtf8() + '\n');
        return attempt(login());
    }

    /// Starts an sshd on node 2, and waits until it listens.
    static Ran startSshd(int port, const QString& options) {
        return onNode(2, fill("cd /run/keys; $(command -v sshd) -f /dev/null -p %1 -h $PWD/host-ed25519 -o "
                              "PidFile=none -o StrictModes=no "
                              "-o AuthorizedKeysFile=$PWD/authorized %2; until ss -Hltn 'sport = %1' | grep -q .; do "
                              "sleep 0.05; done",
                              port, options));
    }

    static Ran setSudoers(const QString& rule) {
        return onNode(2, fill("printf 'Defaults !lecture\\n%1\\n' >/etc/sudoers.d/tester", rule));
    }

    ScriptedPrompter m_prompter;

private slots:
    void initTestCase() {
        VERIFY_EXITS(labUp({"--fast", "--topology", "combined"}), 0);
        VERIFY_OK(makeDirectory(key("")));
        VERIFY_EXITS(
            onNode(
                2,
                fill(
                    "cd %1\n"
                    "for type in ed25519 ecdsa rsa; do ssh-keygen -q -N '' -t $type -f $type; ssh-keygen -q -N '' -t "
                    "$type -f host-$type; done\n"
                    "ssh-keygen -q -N '' -t ed25519 -f authority; ssh-keygen -q -N '' -t ed25519 -f stranger\n"
                    "ssh-keygen -q -N 'open sesame' -t ed25519 -f locked; ssh-keygen -q -N 'open sesame' -t rsa -m PEM "
                    "-f locked-pem\n"
                    "for kind in 'good 198.18.0.2 -1d:+1d' 'other elsewhere -1d:+1d' 'expired 198.18.0.2 -2d:-1d'; do\n"
                    "set -- $kind; ssh-keygen -q -s authority -h -I $1 -n $2 -V $3 host-ed25519.pub; mv "
                    "host-ed25519-cert.pub $1.cert\n"
                    "done\n"
                    "mkdir /run/keys; cp host-* *.cert /run/keys; cat ed25519.pub ecdsa.pub rsa.pub locked*.pub "
                    ">/run/keys/authorized\n"
                    "echo \"tester:$(openssl passwd -6 %2):4242:4242::/:/bin/sh\" >>/etc/passwd\n"
                    "mount -t tmpfs -o mode=755 tmpfs /etc/sudoers.d",
                    shellWord(key("")), shellWord(password))),
            0);
        VERIFY_EXITS(
            startSshd(2300, "-h $PWD/host-ecdsa -h $PWD/host-rsa -c $PWD/good.cert -o KbdInteractiveAuthentication=no"),
            0);
        VERIFY_EXITS(startSshd(2301, "-c $PWD/other.cert"), 0);
        VERIFY_EXITS(startSshd(2302, "-c $PWD/expired.cert -o UsePAM=yes -o PasswordAuthentication=no"), 0);
    }
    void cleanupTestCase() { VERIFY_EXITS(cli({"lab", "down"}), 0); }

    void init() {
        m_prompter.secrets.clear();
        m_prompter.questions.clear();
        m_prompter.trusting = false;
        scratchFile("ssh/known", ("[198.18.0.2]:230? " + publicKey("host-ed25519") + '\n').toUtf8());
    }

    void keysOfEachType() {
        for (const char* type : {"ed25519", "ecdsa", "rsa"})
            QCOMPARE(attempt(login(type)), "tester");
        QVERIFY(m_prompter.questions.isEmpty());
        VERIFY_HAS(attempt(login("stranger")), "tester@198.18.0.2:2300 was refused: it does not take the key");
        VERIFY_HAS(attempt(login("rsa.pub")), "not a private key");
        VERIFY_HAS(attempt(login("absent")), "No such file");
    }

    void encryptedKeys() {
        for (const char* name : {"locked", "locked-pem"}) {
            m_prompter.secrets = {"wrong", "open sesame"};
            QCOMPARE(attempt(login(name)), "tester");
            VERIFY_HAS(m_prompter.questions.last(), "is wrong");
        }
        VERIFY_HAS(attempt(login("locked")), "passphrase_env");
    }

    void agent() {
        QProcess agent;
        agent.start("ssh-agent", {"-D", "-a", key("agent")});
        QVERIFY(agent.waitForReadyRead());
        qputenv("SSH_AUTH_SOCK", key("agent").toUtf8());
        const auto stop = qScopeGuard([&] {
            qunsetenv("SSH_AUTH_SOCK");
            agent.terminate();
            agent.waitForFinished();
        });
        VERIFY_EXITS(execute({"ssh-add", key("stranger"), key("rsa")}), 0);
        QCOMPARE(attempt(login("stranger")), "tester");
    }

    void passwords() {
        m_prompter.secrets = {"wrong", password};
        QCOMPARE(attempt(login("stranger")), "tester");
        SshLogin named = login("stranger");
        named.passwordVariable = "TEST_PASSWORD";
        VERIFY_HAS(attempt(named), "TEST_PASSWORD, which is not set");
        qputenv("TEST_PASSWORD", "wrong");
        VERIFY_HAS(attempt(named), "the password is wrong");
        qputenv("TEST_PASSWORD", password.toUtf8());
        named.port = 2302; // keyboard-interactive only
        QCOMPARE(attempt(named), "tester");
    }

    void knownHosts() {
        for (const char* type : {"host-ed25519", "host-ecdsa", "host-rsa"})
            QCOMPARE(withKnownHosts("not a valid line\n" + listedAs + ' ' + publicKey(type)), "tester");
        scratchFile("ssh/known", (listedAs + ' ' + publicKey("host-ed25519") + '\n').toUtf8());
        VERIFY_EXITS(execute({"ssh-keygen", "-H", "-f", key("known")}), 0);
        QVERIFY(readFile(key("known"))->startsWith("|1|"));
        QCOMPARE(attempt(login()), "tester");

        m_prompter.trusting = true;
        VERIFY_HAS(withKnownHosts(listedAs + ' ' + publicKey("stranger")), "has changed");
        VERIFY_HAS(withKnownHosts(fill("%1 %2\n@revoked * %2", listedAs, publicKey("host-ed25519"))), "is revoked");
        QVERIFY(m_prompter.questions.isEmpty());
    }

    void unknownKeyShowsItsFingerprintAndAsks() {
        const QString print = execute({"ssh-keygen", "-l", "-f", key("host-ed25519.pub")}).out.section(' ', 1, 1);
        VERIFY_HAS(withKnownHosts("# empty"), print);
        m_prompter.trusting = true;
        QCOMPARE(attempt(login()), "tester");
        VERIFY_HAS(m_prompter.questions.last(), print);
        m_prompter.trusting = false;
        QCOMPARE(attempt(login()), "tester");
    }

    void certificateAuthority() {
        const QString trusted = "@cert-authority [198.18.0.*]:* " + publicKey("authority");
        VERIFY_HAS(withKnownHosts("@cert-authority * " + publicKey("stranger")), "is not known");
        VERIFY_HAS(withKnownHosts(trusted + "\n@revoked * " + publicKey("authority")), "is revoked");
        QCOMPARE(withKnownHosts(trusted), "tester");
        for (const int port : {2301, 2302}) { // made out to another host; expired
            SshLogin other = login();
            other.port = port;
            VERIFY_HAS(attempt(other), "is not known");
        }
    }

    void configFileAndJumpHosts() {
        const SshLogin lab = labCluster().profile.node(1).ssh;
        const QString config = scratchFile("ssh/config", fill("Host target\n"
                                                              "  HostName 198.18.0.2\n"
                                                              "  Port 2300\n"
                                                              "  User tester\n"
                                                              "  IdentityFile %1\n"
                                                              "  ProxyJump gate,drill@198.18.0.3:2222\n"
                                                              "Host gate\n"
                                                              "  HostName 198.18.0.1\n"
                                                              "  Port 2222\n"
                                                              "  User drill\n"
                                                              "Host piped\n"
                                                              "  ProxyCommand false\n"
                                                              "Host *\n"
                                                              "  IdentityFile %2\n"
                                                              "  UserKnownHostsFile %3 %4\n",
                                                              key("ecdsa"), lab.key, key("known"), lab.knownHosts)
                                                             .toUtf8());
        QCOMPARE(attempt({.host = "target", .config = config, .sudo = false}, "id -un; echo \"${SSH_CLIENT%% *}\""),
                 "tester\n198.18.0.3");
        QCOMPARE(attempt({.host = "target", .config = config, .sudo = false}, "echo " + QString(200'000, 'x')).size(),
                 200'000);
        VERIFY_HAS(attempt({.host = "piped", .config = config}), "cannot reach the lab's network");
        VERIFY_HAS(attempt({.host = "-oProxyCommand=false", .config = config}), "ssh cannot use the login");
    }

    void missingStatusIsNoSuccessAndTheSessionComesBack() {
        SshShells shells(m_prompter);
        const auto shell = shells.shell(login(), labCluster().sockets);
        QCOMPARE(shell->run("exit 3", 20s, {})->status, 3);
        VERIFY_HAS(errorOf(shell->run("kill -9 $$", 20s, {})), "without a result");
        VERIFY_HAS(errorOf(shell->run("sleep 20", 300ms, {})), "no answer in time");
        QCOMPARE(shell->run("echo back", 20s, {})->out, "back\n");
    }

    void sudo() {
        SshLogin rising = login();
        rising.sudo = true;
        VERIFY_EXITS(setSudoers("tester ALL=(root) NOPASSWD: /usr/bin/sh"), 0);
        QCOMPARE(attempt(rising), "root");
        QVERIFY(m_prompter.questions.isEmpty());
        VERIFY_EXITS(setSudoers("tester ALL=(root) /usr/bin/sh"), 0);
        m_prompter.secrets = {"wrong", password};
        QCOMPARE(attempt(rising, "id -un; cat /proc/[0-9]*/cmdline | grep -c 's3cre[t]'"), "root\n0");
        VERIFY_EXITS(setSudoers(""), 0);
        m_prompter.secrets = {password};
        VERIFY_HAS(attempt(rising), "cannot use sudo");
    }

    void faultAndItsUndoGoThroughAProxyCommand() {
        const QString config =
            scratchFile("ssh/piped", "ProxyCommand bash -c 'exec 3<>/dev/tcp/%h/%p; cat <&3 & cat >&3'\n");
        const QString profile =
            labProfile("piped", {{"name: lab\nnetwork: lab", "name: piped"}, {"/dev/null", config}});
        const Ran run =
            onNode(0, shellLine({PROGRAM_PATH, "run", drillFile("{fault: isolate, target: 'broker:2', for: 1s}"),
                                 "--cluster", profile, "--yes", "--json", "--confirm", "piped"}));
        VERIFY_EXITS(run, 0);
        QCOMPARE(run["faults"][0]["verified"], true);
    }

    void checkAndHealNameTheHostsThatTheyCouldNotSee() {
        const QString profile =
            labProfile("stranger", {{"{host: 198.18.0.2}", fill("{host: 198.18.0.2, key: '%1'}", key("stranger"))}});
        const Ran check = cli({"check", "--cluster", profile});
        VERIFY_EXITS(check, 1);
        VERIFY_HAS(check.out, "Node 2: The SSH login drill@198.18.0.2:2222 was refused");
        VERIFY_EXITS(cli({"check", "--cluster", "lab"}), 0);
        VERIFY_EXITS(cli({"heal", "--cluster", profile}), 3);
        VERIFY_EXITS(cli({"heal", "--cluster", labProfile("bare", {{"\nssh: {", "\nssh: none #"}})}), 3);
        const Ran down = onNode(0, shellLine({PROGRAM_PATH, "heal", "--cluster",
                                              labProfile("down", {{"network: lab", ""}, {":9092", ":1"}})}));
        VERIFY_EXITS(down, 3);
        VERIFY_HAS(down.err, "may have hosts that were not asked");
    }

    void drillThroughSudoLeavesNoSecret() {
        const QString drill = drillFile("{fault: kill, target: 'broker:2', for: 1s}");
        const auto as = [&](const QString& more) {
            const QString ssh = fill("{host: 198.18.0.2, port: 2300, user: tester, key: '%1', known_hosts: '%2', %3}",
                                     key("rsa"), key("known"), more);
            return QStringList{"--cluster", labProfile("tester", {{"{host: 198.18.0.2}", ssh}})};
        };
        VERIFY_HAS(runDrill(drill, as("sudo: false")).err, "lacks the rights");
        VERIFY_EXITS(setSudoers("tester ALL=(root) /usr/bin/sh"), 0);
        qputenv("TEST_PASSWORD", password.toUtf8());
        const Ran run = runDrill(drill, as("sudo: true, sudo_password_env: TEST_PASSWORD"));
        VERIFY_EXITS(run, 0);
        QVERIFY(!run.all().contains("s3cret"));
        VERIFY_EXITS(execute({"grep", "-r", "s3cret", dataDirectory(), stateDirectory() + "/brokerdrill.log"}), 1);
    }
};

BD_SUITE(SshTest);
#include "ssh_test.moc"
