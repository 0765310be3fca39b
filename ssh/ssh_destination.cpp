#include "ssh/ssh_destination.h"

#include "core/base/files.h"
#include "core/base/process.h"
#include "core/base/text.h"

#include <QDir>
#include <QMap>
#include <QRegularExpression>

namespace bd {
namespace {

constexpr int maxJumps = 5;

using Config = QMap<QString, QStringList>;

Result<Config> askSsh(const SshLogin& login) {
    BD_TRY(output, runProgram(QStringList{"ssh", "-G"} + sshArguments(login), 8s));
    if (output.status != 0)
        return badInput(fill(Text::tr("ssh cannot use the login for \"%1\": %2"), login.host, output.err.simplified()),
                        Text::tr("Correct the profile, or the SSH configuration."));
    Config config;
    for (const QString& line : output.out.split('\n', Qt::SkipEmptyParts))
        config[line.section(' ', 0, 0)] << line.section(' ', 1);
    return config;
}

/// The first keyword that is not at OpenSSH's default, unless we honour it ourselves or it has no bearing on a login.
QString keywordBeyondLibrary(const Config& config) {
    static const Config defaults = askSsh({.host = "localhost", .config = "/dev/null"}).value_or(Config());
    static const QRegularExpression handled(
        R"(\A(host|hostname|user|port|hostkeyalias|proxyjump|identity(file|agent)|(user|global)knownhostsfile|hashknownhosts)"
        R"(|updatehostkeys|gssapi\w+|(send|set)env|forward\w+|\w+forward|serveralive\w+|tcpkeepalive|compression|log\w+|ipqos)"
        R"(|addkeystoagent|connecttimeout|visualhostkey|requesttty|remotecommand|escapechar)\z)");
    // Tokens, variables, and a list of paths in which one has a space.
    static const QRegularExpression notPlain(R"([%$]| (?![/~]))");
    for (const auto& [keyword, values] : config.asKeyValueRange()) {
        const bool isPath = keyword.endsWith("file") || keyword == "identityagent";
        if (keyword.contains(handled) ? isPath && !values.filter(notPlain).isEmpty()
                                      : values != defaults.value(keyword))
            return keyword;
    }
    return {};
}

SshDestination destinationOf(const SshLogin& login, const Config& config) {
    const auto value = [&](const char* key) { return config.value(key).value(0); };
    SshDestination to{.endpoint = {value("hostname"), value("port").toInt()},
                      .user = value("user"),
                      .profileKey = login.key,
                      .passwordVariable = login.passwordVariable,
                      .passphraseVariable = login.passphraseVariable,
                      .beyondLibrary = keywordBeyondLibrary(config)};
    const auto path = [&](QString text) {
        text.replace("%d", QDir::homePath()).replace("%h", to.endpoint.host).replace("%r", to.user);
        return expandPath(text, QDir::currentPath());
    };
    to.keyName = !value("hostkeyalias").isEmpty() ? value("hostkeyalias")
                 : to.endpoint.port == 22         ? to.endpoint.host
                                                  : fill("[%1]:%2", to.endpoint.host, to.endpoint.port);
    // A profile that names a key means that key, as "IdentitiesOnly" would.
    for (const QString& key : login.key.isEmpty() ? config.value("identityfile") : QStringList())
        to.keys << path(key);
    const QString agent = value("identityagent");
    to.useAgent = agent != "none";
    if (!agent.isEmpty() && agent != "SSH_AUTH_SOCK")
        to.agentSocket = agent.startsWith('$') ? qEnvironmentVariable(qUtf8Printable(agent.mid(1))) : path(agent);
    if (!login.knownHosts.isEmpty()) {
        to.knownHosts << login.knownHosts;
        return to;
    }
    // ssh prints these with spaces between them, and also within them.
    static const QRegularExpression between(" (?=[/~])");
    for (const QString& file :
         value("userknownhostsfile").split(between) + value("globalknownhostsfile").split(between))
        to.knownHosts << path(file);
    return to;
}

Result<QList<SshDestination>> resolve(const SshLogin& login, int depth) {
    if (depth > maxJumps)
        return badInput(fill(Text::tr("The jump hosts for \"%1\" go round in a circle, or are more than %2."),
                             login.host, maxJumps),
                        Text::tr("Set \"ProxyJump none\" for the first of them."));
    BD_TRY(config, askSsh(login));
    const QString jumps = login.jump.isEmpty() ? config.value("proxyjump").value(0) : login.jump;
    QList<SshDestination> route;
    if (!jumps.isEmpty() && jumps != "none") {
        // The last jump host is reached through the ones before it.
        const QString last = jumps.section(',', -1).trimmed();
        const QString plain = QString(last).remove("ssh://");
        const QString address = plain.section('@', -1);
        const auto endpoint = Endpoint::parse(address, 22);
        if (!endpoint)
            return badInput(fill(Text::tr("\"%1\" is not a jump host."), last),
                            Text::tr("Write it as user@host:port."));
        // A password is the target's alone; it must not be offered to the hosts on the way.
        BD_TRY(before, resolve({.host = endpoint->host,
                                .port = address.endsWith(fill(":%1", endpoint->port)) ? endpoint->port : 0,
                                .user = plain.left(std::max<qsizetype>(plain.lastIndexOf('@'), 0)),
                                .knownHosts = login.knownHosts,
                                .config = login.config,
                                .jump = jumps.left(std::max<qsizetype>(jumps.lastIndexOf(','), 0)),
                                .passphraseVariable = login.passphraseVariable},
                               depth + 1));
        route = before;
        for (SshDestination& hop : route) {
            if (!login.key.isEmpty())
                hop.keys.prepend(login.key);
        }
    }
    return route << destinationOf(login, config);
}

} // namespace

QStringList sshArguments(const SshLogin& login) {
    QStringList arguments;
    if (!login.config.isEmpty())
        arguments << "-F" << login.config;
    if (!login.user.isEmpty())
        arguments << "-l" << login.user;
    if (login.port != 0)
        arguments << "-p" << QString::number(login.port);
    return arguments << "--" << login.host;
}

QString SshDestination::name() const {
    return user + '@' + (endpoint.port == 22 ? endpoint.host : endpoint.text());
}

Result<QList<SshDestination>> resolveRoute(const SshLogin& login) {
    return resolve(login, 0);
}

} // namespace bd
