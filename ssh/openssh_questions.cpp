#include "ssh/openssh_questions.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QFile>
#include <QRegularExpression>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

namespace bd {
namespace {

/// Opened for both, a pipe neither waits for its other end nor loses what is written before that comes.
FileDescriptor makePipe(const QString& path) {
    mkfifo(qUtf8Printable(path), 0600);
    return FileDescriptor(open(qUtf8Printable(path), O_RDWR | O_NONBLOCK | O_CLOEXEC));
}

/// Not beside the pipes: /tmp often may hold no programs.
Result<QString> askpassProgram() {
    static std::mutex writing;
    const std::scoped_lock lock(writing);
    QString path = cacheDirectory() + "/ssh-askpass";
    if (const QByteArray script = resourceText("ssh/askpass.sh").toUtf8(); readFile(path).value_or("") != script) {
        BD_CHECK(makeDirectory(cacheDirectory()));
        BD_CHECK(writeFile(path, script));
    }
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path;
}

} // namespace

Result<Settings> OpenSshQuestions::prepare(const QString& folder) {
    BD_TRY(program, askpassProgram());
    m_questions = makePipe(folder + "/question");
    m_answers = makePipe(folder + "/answer");
    if (!m_questions.valid() || !m_answers.valid())
        return unavailable(fill(Text::tr("Cannot write %1: %2."), folder, qt_error_string(errno)));
    return Settings{{"SSH_ASKPASS", program}, {"SSH_ASKPASS_REQUIRE", "force"}, {"BROKERDRILL_LOGIN", folder}};
}

bool OpenSshQuestions::serve() {
    pollfd watched{.fd = m_questions.get(), .events = POLLIN};
    std::array<char, 4096> buffer{};
    if (poll(&watched, 1, 10) > 0)
        m_heard.append(buffer.data(), std::max<ssize_t>(read(m_questions.get(), buffer.data(), buffer.size()), 0));
    if (!m_heard.endsWith('\0'))
        return false;
    m_last = QString::fromUtf8(std::exchange(m_heard, {}).chopped(1)).trimmed();
    const auto answer = answerTo(m_last);
    const QByteArray line = answer.value_or("").section('\n', 0, 0).toUtf8() + '\n';
    // With no answer ssh would try an empty password, which counts against the account.
    m_declined = !answer || write(m_answers.get(), line.constData(), line.size()) != line.size();
    return true;
}

std::optional<QString> OpenSshQuestions::answerTo(const QString& question) {
    if (question.contains("(yes/no")) {
        m_operatorAnswered =
            m_keyring.agrees(QString(question).remove(QRegularExpression(R"( *\(yes/no[^)]*\))")), m_stop);
        return m_operatorAnswered ? std::optional<QString>("yes") : std::nullopt;
    }
    static const QRegularExpression password(R"(\A(?:(\S+)'s password|\((\S+)\) Password):\z)");
    const auto match = password.match(question);
    const bool passphrase = question.startsWith("Enter passphrase for key");
    const bool lasting = passphrase || match.hasMatch();
    // A password is the target's alone; it must not be offered to the hosts on the way.
    const QString login = match.captured(1) + match.captured(2);
    const bool ofTarget = login == m_destination.user + '@' + m_destination.endpoint.host ||
                          login == m_destination.user + '@' + m_destination.keyName;
    const QString variable = passphrase ? m_destination.passphraseVariable
                             : ofTarget ? m_destination.passwordVariable
                                        : QString();

    // A jump host and its target may both want the same key, so the second such question need not mean a wrong answer.
    const int times = ++m_asked[question];
    const bool again = times > (passphrase ? 2 : 1);
    if (again)
        m_keyring.remember(question, std::nullopt);
    std::optional<QString> answer =
        !again && m_given.contains(question) ? m_given[question] : m_keyring.known(question);
    if (!variable.isEmpty()) {
        if ((again && !passphrase) || !qEnvironmentVariableIsSet(qUtf8Printable(variable)))
            return std::nullopt;
        answer = qEnvironmentVariable(qUtf8Printable(variable));
    } else if (!answer) {
        // Only the operator is waited for. Meanwhile another login may have got the same answer.
        if (!m_turn)
            m_turn = m_keyring.takeTurn(m_stop);
        answer = m_keyring.known(question);
    }
    if (!answer) {
        answer = m_keyring.ask(question, m_stop);
        m_operatorAnswered = m_operatorAnswered || answer;
    }
    if (lasting && answer)
        m_given[question] = *answer;
    // An empty passphrase has ssh go on to its next key.
    return passphrase ? answer.value_or("") : answer;
}

void OpenSshQuestions::keepAnswers() {
    for (const auto& [question, answer] : m_given.asKeyValueRange())
        m_keyring.remember(question, answer);
}

} // namespace bd
