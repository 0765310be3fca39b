#pragma once

#include "core/apps/child_process.h"
#include "core/probes/probe.h"

namespace bd {

/// What a client program is started with.
struct ClientStart {
    Launch launch;
    Settings settings; ///< With the way into the cluster, and its secrets.

    /// It may block.
    static Result<ClientStart> prepare(const ProbeContext& context, const QStringList& client,
                                       const Settings& settings);
};

/// A program that is a Kafka client on our behalf. docs/client-protocol.md has the lines that it reads and writes.
/// It belongs to the thread that made it.
class LineClient {
public:
    using Words = QList<QByteArray>;

    /// `role` is "producer" or "consumer". It returns once the program has said that it is ready.
    static Result<std::unique_ptr<LineClient>> open(const ClientStart& start, const QByteArray& role,
                                                    const QString& topic, const std::stop_token& stop);

    void say(const QByteArray& line) { m_process->write(line + '\n'); }
    /// The lines that came within that time. It is an error if the program has given up.
    Result<QList<Words>> listen(Duration timeout);
    /// Gives it a few seconds to end by itself.
    void quit();

private:
    QString m_name;
    QStringList m_secrets;
    QList<Words> m_early; ///< What came right behind "ready".
    std::unique_ptr<ChildProcess> m_process;
};

} // namespace bd
