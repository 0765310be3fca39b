#include "ssh/ssh_access.h"

#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/model/platform.h"
#include "ssh/ssh_session.h"

#include <QRegularExpression>

namespace bd {
namespace {

/// Scripts travel on standard input, so none of their text meets the login shell, the process list or sudo's log. The
/// reader skips all before the mark, so that a password that sudo did not ask for is never run as a command.
const QString reader = "sh -c " + shellWord(R"sh(eval "$(sed -n '/^#brokerdrill$/,$p')")sh");

/// A script that arrives cut short does not parse, and none of it runs. Its status is printed, since SSH's own reads 0
/// when the connection breaks or a signal ends the command.
QByteArray envelope(const QString& script) {
    return fill("#brokerdrill\n{ echo; echo brokerdrill-begin; (\n%1\n) </dev/null; printf '\\nbrokerdrill-status "
                "%s\\n' $?; }\n",
                script)
        .toUtf8();
}

class SshShell : public RemoteShell {
public:
    SshShell(SshLogin login, Sockets sockets, SshClients& clients)
        : m_login(std::move(login)), m_sockets(std::move(sockets)), m_clients(clients) {}

    Result<CommandOutput> run(const QString& script, Duration timeout, const std::stop_token& stop) override {
        // A session that has lain idle may have been dropped. Our scripts can all be run twice, so try once anew.
        const bool reused = m_session != nullptr;
        const Instant start = Clock::now();
        auto output = attempt(script, timeout, stop);
        if (!output && reused && Clock::now() - start < timeout / 2)
            output = attempt(script, timeout, stop);
        return output;
    }

    Translatable name() const override { return m_route.isEmpty() ? m_login.host : m_route.last().name(); }

private:
    Result<CommandOutput> attempt(const QString& script, Duration timeout, const std::stop_token& stop) {
        auto output = connect(std::min<Duration>(timeout, 8s), stop).and_then([&] {
            return send(m_sudo, m_password, script, Deadline::in(timeout, stop));
        });
        if (!output)
            m_session.reset();
        return output;
    }

    Result<> connect(Duration timeout, const std::stop_token& stop) {
        if (m_route.isEmpty()) {
            BD_TRY(route, resolveRoute(m_login));
            m_route = route;
        }
        if (!m_session) {
            BD_TRY(session, m_clients.connect(m_login, m_route, *m_sockets, timeout, stop));
            m_session = std::move(session);
        }
        if (m_login.sudo && !m_rightsKnown)
            BD_CHECK(gainRights(timeout, stop));
        m_rightsKnown = true;
        return {};
    }

    Result<> gainRights(Duration timeout, const std::stop_token& stop) {
        BD_TRY(user, send({}, {}, "id -u", Deadline::in(timeout, stop)));
        if (user.out.trimmed() == "0")
            return {};
        QString said;
        // Only the password is sent, and no script that sudo could take for two more wrong tries.
        const auto trySudo = [&](const QString& sudo, const QByteArray& input) -> Result<bool> {
            BD_TRY(output, m_session->execute("env LC_ALL=C " + sudo + "sh -c 'echo granted'", input,
                                              Deadline::in(timeout + 5s, stop)));
            said = output.err.simplified();
            return output.out.contains("granted");
        };
        const auto barred = [&] {
            return refused(fill(Text::tr("%1 is not root and cannot use sudo: %2"), name(), said),
                           Text::tr("Let that user run sh through sudo, without \"requiretty\", or log in as root."));
        };
        m_sudo = "sudo -k -n ";
        BD_TRY(free, trySudo(m_sudo, {}));
        if (free)
            return {};
        if (!said.contains("password is required") && !said.contains("authentication is required"))
            return barred();

        m_sudo = "sudo -k -S -p '' ";
        const auto attempt = [&](const QString& secret) -> Result<bool> {
            BD_TRY(granted, trySudo(m_sudo, secret.toUtf8() + '\n'));
            if (!granted && !said.contains("try again") && !said.contains("incorrect"))
                return barred();
            return granted;
        };
        BD_TRY(password,
               m_clients.keyring().unlock({"sudo " + name(), m_login.sudoPasswordVariable, "sudo_password_env",
                                           fill(Text::tr("sudo password for %1:"), name()),
                                           fill(Text::tr("The sudo password for %1 is wrong."), name())},
                                          attempt, stop));
        m_password = password.toUtf8() + '\n';
        return {};
    }

    Result<CommandOutput> send(const QString& sudo, const QByteArray& password, const QString& script,
                               const Deadline& deadline) {
        BD_TRY(output, m_session->execute(sudo + reader, password + envelope(script), deadline));
        // What a login shell prints of its own accord stands outside the two marks.
        static const QRegularExpression framed(R"(\nbrokerdrill-begin\n(.*)\nbrokerdrill-status (\d+)\n)",
                                               QRegularExpression::DotMatchesEverythingOption);
        const auto match = framed.match(output.out);
        if (!match.hasMatch())
            return unavailable(
                fill(Text::tr("A command on %1 ended without a result. %2"), name(), output.err.simplified().right(300))
                    .trimmed(),
                Text::tr("Check that this login gets a shell."));
        return CommandOutput{match.captured(2).toInt(), match.captured(1), output.err};
    }

    SshLogin m_login;
    Sockets m_sockets;
    SshClients& m_clients;
    QList<SshDestination> m_route;
    std::shared_ptr<SshConnection> m_session;
    bool m_rightsKnown = false;
    QString m_sudo;
    QByteArray m_password;
};

} // namespace

SshAccess::SshAccess(Prompter& prompter, Client client) : m_clients(prompter, client == Client::OpenSsh) {
    libssh2_init(0);
}

Result<QString> SshAccess::addressOf(const Profile& profile, const NodeRoles& node) const {
    if (const QString service = managedService(profile.bootstrap); !profile.hasSsh && !service.isEmpty())
        return refused(withoutSshText(service));
    if (!profile.hasSsh)
        return refused(fill(Text::tr("The profile \"%1\" has no SSH login, so no host can be reached."), profile.name),
                       Text::tr("Add one, or use the fault \"external\" and break the node by hand."));
    for (const QString& address : {profile.node(node.id).ssh.host, node.address.host, node.controllerAddress.host}) {
        if (!address.isEmpty())
            return address;
    }
    return badInput(fill(Text::tr("The host of node %1 is not known."), node.id),
                    Text::tr("List the node in the profile, with \"ssh: {host: ...}\"."));
}

Host SshAccess::hostAt(const NodeProfile& node, const QString& address) const {
    return {node, address, fill("%1@%2:%3", node.ssh.user, address, node.ssh.port),
            node.ssh.port > 0 ? node.ssh.port : 22};
}

std::unique_ptr<RemoteShell> SshAccess::shell(const Host& host, const Sockets& sockets, Rights rights) {
    SshLogin login = host.node.ssh;
    login.host = host.address;
    login.sudo = login.sudo && rights == Rights::Root;
    return std::make_unique<SshShell>(login, sockets, m_clients);
}

} // namespace bd
