#pragma once

#include "core/base/scheduler.h"
#include "core/hosts/node_access.h"

#include <QMap>

namespace bd::test {

/// Hosts that answer the console's scripts as resources/host would, without running them. What those scripts really do
/// is for the system tests.
class FakeHosts {
public:
    /// What goes wrong, on every host.
    struct Trouble {
        bool unreachable = false;
        bool noBroker = false;
        bool diskFull = false;
        bool launchGetsLost = false;
        bool applyFails = false;
        bool effectDoesNotShow = false;
        bool undoFails = false;
    };

    explicit FakeHosts(Scheduler& clock);

    void set(const Trouble& trouble);
    /// Starts the undo of every fault for that reason, as the host would by itself.
    void undoAll(const QString& reason);
    void reboot();

    /// Since when the node has been under a fault, if it is now.
    std::optional<Instant> brokenSince(int node);
    /// The faults that hosts have a note of, reserved or launched.
    qsizetype notes();

    ShellFactory shells;

    /// For its shells.
    Result<CommandOutput> run(int node, const QString& script);

private:
    struct Fault {
        int node = 0;
        Instant lease;
        Duration hold{};
        QList<std::pair<QString, Instant>> events; ///< Each a stage, and after a space its reason.

        std::optional<Instant> reached(const QString& stage) const;
    };

    void catchUp();
    void launch(Fault& fault) const;
    void undo(Fault& fault, const QString& reason, Instant at) const;
    QString report(const Fault& fault) const;
    Result<CommandOutput> control(int node, const QStringList& words);

    Scheduler& m_clock;
    std::mutex m_mutex;
    Trouble m_trouble;
    QMap<QString, Fault> m_faults;
};

} // namespace bd::test
