#include "core/base/process.h"

#include "core/base/text.h"

#include <QProcess>
#include <QStandardPaths>

namespace bd {

Result<CommandOutput> runProgram(const QStringList& command, Duration timeout, const QByteArray& input,
                                 const std::stop_token& stop, const Settings& variables) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    process.setProcessEnvironment(environment);
    // In a session of its own, the Ctrl-C that cancels a run does not reach a program that is healing.
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession |
                                     QProcess::UnixProcessFlag::CloseFileDescriptors);
    process.start(command.first(), command.mid(1));
    if (!process.waitForStarted())
        return unavailable(fill(Text::tr("Cannot start %1: %2."), command.first(), process.errorString()),
                           Text::tr("Install it, or put it on the PATH."));
    process.write(input);
    process.closeWriteChannel();
    for (const Instant deadline = Clock::now() + timeout;
         !process.waitForFinished(50) && process.state() != QProcess::NotRunning;) {
        if (Clock::now() < deadline && !stop.stop_requested())
            continue;
        process.kill();
        process.waitForFinished();
        return unavailable(fill(Text::tr("%1 did not finish within %2."), command.first(), formatDuration(timeout)));
    }
    if (process.exitStatus() != QProcess::NormalExit)
        return unavailable(fill(Text::tr("%1 was ended by a signal."), command.first()));
    return CommandOutput{process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
                         QString::fromUtf8(process.readAllStandardError())};
}

QString findProgram(const QString& name) {
    const QString path = qEnvironmentVariable("PATH") + ":/usr/local/sbin:/usr/sbin:/sbin";
    return QStandardPaths::findExecutable(name, path.split(':', Qt::SkipEmptyParts));
}

} // namespace bd
