#pragma once

#include "core/base/error.h"
#include "core/base/settings.h"
#include "core/base/time.h"

#include <QStringList>

#include <memory>

class QProcess;

namespace bd {

/// How to start one of the user's programs, or one of our own Java ones.
struct Launch {
    QStringList command; ///< It goes through no shell.
    Settings env;        ///< Besides the console's own.
    QString folder;
    QStringList wrapper; ///< A command that takes it into another network, if need be.
    QStringList secrets; ///< They are taken out of whatever is kept of its output.
};

/// The text, without those secrets and without what looks like a password's value.
QString withoutSecrets(QString text, const QStringList& secrets);

/// A program that does not outlive this object, nor the console if that is killed; and neither does anything that it
/// has started. It belongs to the thread that made it.
class ChildProcess {
public:
    enum class Output {
        Kept,
        Read
    }; ///< What becomes of its standard output. The end of its error output is always kept.

    static Result<std::unique_ptr<ChildProcess>> start(const Launch& launch, Output output);
    ChildProcess();
    ~ChildProcess();

    /// Also that of its process group.
    int pid() const { return m_pid; }
    void write(const QByteArray& bytes);
    void closeInput();
    /// Waits up to that long for output. It returns the whole lines that have come, if the output is to be read.
    QList<QByteArray> poll(Duration timeout);

    /// Only `poll` notices an end.
    bool running() const;
    bool signalled() const;
    /// Its exit status, or the signal that ended it.
    int status() const;
    QString lastOutput() const;

private:
    std::unique_ptr<QProcess> m_process;
    std::unique_ptr<QProcess> m_keeper;
    QStringList m_secrets;
    Output m_output = Output::Kept;
    QByteArray m_kept;
    QByteArray m_line;
    int m_pid = 0;
};

} // namespace bd
