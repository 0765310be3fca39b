#include "ssh/openssh_login.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "ssh/openssh_questions.h"

#include <QFileInfo>
#include <QProcessEnvironment>
#include <QRegularExpression>

#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

namespace bd {
namespace {

/// When standard input ends, as it does if we die, this ends ssh with its ProxyCommand and whatever else is in its
/// group.
constexpr auto onLifeline = R"(exec 3<&0 </dev/null; { cat <&3; kill 0; } >/dev/null 2>&1 & exec "$@" 3<&-)";

/// What a configuration may set for a person at a terminal, and would get in the way of commands.
const QStringList forCommandsOnly{"-T", "-x", "-oRemoteCommand=none", "-oClearAllForwardings=yes",
                                  "-oPermitLocalCommand=no"};

QString configPath(QString path) {
    return '"' + path.replace('\\', R"(\\)").replace('"', R"(\")") + '"';
}

std::vector<char*> pointersTo(QByteArrayList& words) {
    std::vector<char*> pointers;
    for (QByteArray& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

QStringList throughMaster(QString socket, const QString& command) {
    // If the master has gone, ssh would log in anew by itself, to a host of that name.
    return QStringList{"ssh"} + forCommandsOnly +
           QStringList{"-F", "/dev/null", "-S",   socket.replace('%', "%%"), "-oProxyCommand=false",
                       "--", "host",      command};
}

/// The socket of a master connection that the user has open to that host, with its questions already answered.
QString usersOwnMaster(const QStringList& arguments, const std::stop_token& stop) {
    static const QRegularExpression keyword(R"((?m)^controlpath (.+)$)");
    const QString path =
        keyword.match(runProgram(QStringList{"ssh", "-G"} + arguments, 8s, {}, stop).value_or(CommandOutput()).out)
            .captured(1);
    // "ssh -O check" would pass a master whose connection has gone silent.
    const bool alive = QFileInfo::exists(path) &&
                       runProgram(throughMaster(path, "true"), 3s, {}, stop).value_or(CommandOutput{1}).status == 0;
    return alive ? path : QString();
}

} // namespace

Result<QStringList> OpenSshLogin::arguments() const {
    SshLogin login = m_login;
    // In a file, since ssh passes no other option on to its jump hosts.
    QString own;
    if (!login.key.isEmpty())
        own += "IdentityFile " + configPath(login.key).replace('%', "%%") + '\n';
    if (!login.knownHosts.isEmpty())
        own += "UserKnownHostsFile " + configPath(login.knownHosts).replace('%', "%%") +
               "\nGlobalKnownHostsFile /dev/null\n";
    if (!own.isEmpty()) {
        // "Include" takes a pattern.
        const QString pattern = QString(login.config).replace(QRegularExpression(R"([*?[\\])"), R"(\\0)");
        own += "Include " + (login.config.isEmpty() ? "~/.ssh/config /etc/ssh/ssh_config" : configPath(pattern)) + '\n';
        login.config = m_folder->filePath("config");
        BD_CHECK(writeFile(login.config, own.toUtf8()));
    }
    return (login.jump.isEmpty() ? QStringList() : QStringList{"-J", login.jump}) + sshArguments(login);
}

Result<> OpenSshLogin::connect(Duration timeout, const std::stop_token& stop, const std::optional<Error>& instead) {
    std::unique_lock lock(m_mutex, std::defer_lock);
    while (!lock.try_lock_for(50ms)) {
        if (stop.stop_requested())
            return refused(Text::tr("The run was cancelled."));
    }
    if (running() && QFileInfo::exists(m_socket))
        return {};
    end();
    m_folder.emplace("/tmp/brokerdrill-ssh-XXXXXX"); // a socket's path must be short
    if (!m_folder->isValid())
        return unavailable(fill(Text::tr("Cannot write %1: %2."), "/tmp", m_folder->errorString()));
    BD_TRY(common, arguments());
    m_socket = usersOwnMaster(common, stop);
    if (!m_socket.isEmpty())
        return {};

    m_socket = m_folder->filePath("socket");
    const QStringList master{"-N",
                             "-a",
                             "-S",
                             m_socket,
                             "-oControlMaster=yes",
                             "-oControlPersist=no",
                             "-oLogLevel=ERROR",
                             "-oServerAliveInterval=5",
                             "-oServerAliveCountMax=3"};
    for (StartupBackOff backOff(Deadline::in(timeout, stop));;) {
        OpenSshQuestions questions(m_destination, m_keyring, stop);
        BD_TRY(variables, questions.prepare(m_folder->path()));
        BD_CHECK(start(forCommandsOnly + master + common, variables));
        const Result<> outcome = awaitLogin(questions, timeout, stop);
        if (outcome) {
            questions.keepAnswers();
            m_proven = true;
            return {};
        }
        end();
        // A ProxyCommand that fails ends the same way, and says why.
        static const QRegularExpression dropped(
            R"(\A((kex_exchange_identification|banner exchange|Connection (closed|reset) by).*\s*)+\z)");
        if (questions.operatorAnswered() ||
            !QString::fromUtf8(readFile(m_folder->filePath("errors")).value_or("")).contains(dropped) ||
            !backOff.wait())
            return Failure(questions.operatorAnswered() ? outcome.error() : instead.value_or(outcome.error()));
    }
}

Result<> OpenSshLogin::start(const QStringList& arguments, const Settings& variables) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    QByteArrayList words{"sh", "-c", onLifeline, "sh", "ssh"};
    QByteArrayList assignments;
    std::ranges::transform(arguments, std::back_inserter(words), QFile::encodeName);
    std::ranges::transform(environment.toStringList(), std::back_inserter(assignments), QFile::encodeName);

    // QProcess belongs to one thread, and this login to all.
    std::array<int, 2> ends{-1, -1};
    int problem = pipe2(ends.data(), O_CLOEXEC) == 0 ? 0 : errno;
    const FileDescriptor input(ends[0]);
    m_lifeline = FileDescriptor(ends[1]);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input.get(), STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, qUtf8Printable(m_folder->filePath("errors")),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&files, STDERR_FILENO, STDOUT_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    // In a session of its own, the Ctrl-C that cancels a run does not end the login that is to heal it.
    posix_spawnattr_t options;
    posix_spawnattr_init(&options);
    posix_spawnattr_setflags(&options, POSIX_SPAWN_SETSID);
    if (problem == 0)
        problem =
            posix_spawnp(&m_process, "sh", &files, &options, pointersTo(words).data(), pointersTo(assignments).data());
    posix_spawnattr_destroy(&options);
    posix_spawn_file_actions_destroy(&files);
    if (problem != 0)
        return unavailable(fill(Text::tr("Cannot start %1: %2."), "ssh", qt_error_string(problem)));
    return {};
}

Result<> OpenSshLogin::awaitLogin(OpenSshQuestions& questions, Duration timeout, const std::stop_token& stop) {
    const QString remedy = fill(Text::tr("Try \"ssh %1\", which logs in the same way."), m_login.host);
    // The first time, a ProxyCommand may have to log in to a cloud.
    const Duration patience = m_proven ? timeout : std::max<Duration>(timeout, 30s);
    for (Deadline deadline = Deadline::in(patience, stop); !QFileInfo::exists(m_socket);) {
        if (questions.serve())
            deadline = Deadline::in(patience, stop);
        if (questions.declined())
            return refused(
                fill(Text::tr("The SSH login %1 asks a question that got no answer: %2"), m_destination.name(),
                     questions.last()),
                Text::tr("Answer it at a terminal or in the window. Where nobody can be asked, name the password with "
                         "\"password_env\" in the profile, or keep a master connection of ssh open."));
        if (!running() &&
            complaint().contains(QRegularExpression("Permission denied|Host key verification|authentication failures")))
            return refused(fill(Text::tr("The SSH login %1 was refused: %2"), m_destination.name(), complaint()),
                           remedy);
        if (!running() || deadline.passed())
            return unavailable(fill(Text::tr("Cannot reach %1 over SSH: %2."), m_destination.name(),
                                    running() ? QString(Text::tr("no answer in time")) : complaint()),
                               remedy);
    }
    return {};
}

Result<CommandOutput> OpenSshLogin::execute(const QString& command, QByteArray input, const Deadline& deadline) {
    std::unique_lock lock(m_mutex, std::defer_lock);
    while (!lock && !deadline.passed())
        std::ignore = lock.try_lock_for(50ms);
    const QString socket = lock ? m_socket : "none";
    lock = {};
    auto output = runProgram(throughMaster(socket, command), between(Clock::now(), deadline.at), input, deadline.stop);
    if (!output || output->status == 255)
        return unavailable(fill(Text::tr("The SSH connection to %1 failed: %2."), m_destination.name(),
                                output ? output->err.simplified().right(300) : QString(Text::tr("no answer in time"))),
                           Text::tr("Check the network, and that it is sshd that listens on that port."));
    return output;
}

bool OpenSshLogin::running() const {
    // It is not reaped yet, so that its id cannot come to mean another process.
    siginfo_t ended{};
    return m_process > 0 && waitid(P_PID, m_process, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0;
}

void OpenSshLogin::end() {
    if (m_process <= 0)
        return;
    kill(-m_process, SIGTERM);
    kill(m_process, SIGKILL);
    TEMP_FAILURE_RETRY(waitpid(m_process, nullptr, 0));
    m_process = 0;
    QFile::remove(m_folder->filePath("socket"));
}

QString OpenSshLogin::complaint() const {
    return QString::fromUtf8(readFile(m_folder->filePath("errors")).value_or(""))
        .remove(QRegularExpression("@{3,}"))
        .simplified()
        .right(400);
}

} // namespace bd
