#include "core/apps/child_process.h"

#include "core/base/files.h"
#include "core/base/process.h"
#include "core/base/text.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QUuid>

namespace bd {
namespace {

constexpr qsizetype keptBytes = 16 << 10;
constexpr qsizetype longestLine = 1 << 20;

Result<QString> locate(const Launch& launch) {
    const QString& name = launch.command.first();
    QString path = name.contains('/') ? expandPath(name, QDir(launch.folder).absolutePath()) : findProgram(name);
    if (path.isEmpty() || !QFileInfo(path).isFile())
        return badInput(fill(Text::tr("There is no program \"%1\"."), name),
                        Text::tr("Install it, or give its path. One beside the drill file is written ./NAME."));
    if (!QFileInfo(path).isExecutable())
        return badInput(fill(Text::tr("%1 is not executable."), path),
                        Text::tr("Make it so with chmod +x, or name the program that runs it first."));
    return path;
}

} // namespace

QString withoutSecrets(QString text, const QStringList& secrets) {
    for (const QString& secret : secrets) {
        if (!secret.isEmpty())
            text.replace(secret, "********");
    }
    static const QRegularExpression named(R"((?i)((?:password|passphrase|secret|token)["']?[ ]?[=:][ ]?)\S+)");
    static const QRegularExpression inUrl(R"((://[^\s:/@]+:)[^\s@]+@)");
    return text.replace(named, R"(\1********)").replace(inUrl, R"(\1********@)");
}

ChildProcess::ChildProcess() : m_process(std::make_unique<QProcess>()), m_keeper(std::make_unique<QProcess>()) {}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const Launch& launch, Output output) {
    BD_TRY(program, locate(launch));
    auto child = std::make_unique<ChildProcess>();
    child->m_secrets = launch.secrets;
    child->m_output = output;
    const QString mark = QUuid::createUuid().toString(QUuid::Id128);
    QProcess& keeper = *child->m_keeper;
    QProcess& process = *child->m_process;
    // In sessions of their own, the Ctrl-C that cancels a run reaches neither.
    for (QProcess* each : {&keeper, &process})
        each->setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession |
                                       QProcess::UnixProcessFlag::CloseFileDescriptors |
                                       QProcess::UnixProcessFlag::ResetSignalHandlers);
    keeper.setStandardErrorFile(QProcess::nullDevice());
    keeper.start("sh", {"-c", resourceText("apps/keeper.sh"), "keeper", "BROKERDRILL_PROCESS=" + mark});
    if (!keeper.waitForStarted())
        return unavailable(fill(Text::tr("Cannot start %1: %2."), "sh", keeper.errorString()));

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : launch.env.asKeyValueRange())
        environment.insert(name, value);
    environment.insert("BROKERDRILL_PROCESS", mark);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(launch.folder);
    process.setProcessChannelMode(output == Output::Kept ? QProcess::MergedChannels : QProcess::SeparateChannels);
    const QStringList words = launch.wrapper + QStringList{program} + launch.command.mid(1);
    process.start(words.first(), words.mid(1));
    if (!process.waitForStarted())
        return unavailable(fill(Text::tr("Cannot start %1: %2."), program, process.errorString()));
    child->m_pid = int(process.processId());
    keeper.write(QByteArray::number(child->m_pid) + '\n');
    keeper.waitForBytesWritten();
    return child;
}

ChildProcess::~ChildProcess() {
    m_keeper->closeWriteChannel();
    m_keeper->waitForFinished();
    m_process->kill();
    m_process->waitForFinished();
}

void ChildProcess::write(const QByteArray& bytes) {
    if (running())
        m_process->write(bytes);
}

void ChildProcess::closeInput() {
    m_process->closeWriteChannel();
}

QList<QByteArray> ChildProcess::poll(Duration timeout) {
    // Not waitForReadyRead: until it returns, it would gather all that comes on the other channel.
    m_process->waitForFinished(int(std::max(toMillis(timeout), 1LL)));
    m_kept += m_output == Output::Kept ? m_process->readAllStandardOutput() : m_process->readAllStandardError();
    if (m_kept.size() > keptBytes)
        m_kept = m_kept.last(keptBytes);
    if (m_output == Output::Kept)
        return {};
    QList<QByteArray> lines = (m_line + m_process->readAllStandardOutput()).split('\n');
    m_line = lines.takeLast().left(longestLine);
    if (!running() && !m_line.isEmpty())
        lines << std::exchange(m_line, {});
    return lines;
}

bool ChildProcess::running() const {
    return m_process->state() != QProcess::NotRunning;
}

bool ChildProcess::signalled() const {
    return m_process->exitStatus() == QProcess::CrashExit;
}

int ChildProcess::status() const {
    return m_process->exitCode();
}

QString ChildProcess::lastOutput() const {
    // A line that was cut may begin in the middle of a secret.
    const QByteArray whole = m_kept.size() < keptBytes ? m_kept : m_kept.mid(m_kept.indexOf('\n') + 1);
    static const QRegularExpression controls(R"(\x1b\[[\d;]*[A-Za-z]|[\x00-\x08\x0b-\x1f])");
    return withoutSecrets(QString::fromUtf8(whole).remove(controls), m_secrets);
}

} // namespace bd
