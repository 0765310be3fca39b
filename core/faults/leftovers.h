#pragma once

#include "core/config/cluster.h"
#include "core/faults/open_faults.h"
#include "core/faults/warden.h"
#include "core/hosts/node_access.h"

namespace bd {

/// A fault that a host still has a record of.
struct Leftover {
    enum class State {
        Active,
        InUse,      ///< A console that is still running holds its lease.
        SelfHealed, ///< Its host had undone it before we came.
        Healed,
        Stuck,
        Unrecorded, ///< It was asked for by name, and its host knows nothing of it.
    };

    QString id;
    QString kind;
    int node = 0;
    QString host;
    State state = State::Active;
    QString detail;
    QString undoByHand;

    QString text() const;
    bool undone() const { return state == State::Healed || state == State::SelfHealed || state == State::Unrecorded; }
};

/// A host that could not be asked.
struct UnseenHost {
    QString host;
    QList<int> nodes;
    QList<Leftover> faults; ///< Those that this machine placed there, and has not seen undone.

    QString text() const;
};

struct Sweep {
    QList<Leftover> leftovers;
    int hosts = 0;
    QList<Error> problems; ///< Why hosts could not be asked.
    QList<UnseenHost> unseen;
    Result<> allNodesKnown; ///< If not, that is among the problems.

    /// Every host was asked, and nothing is left to undo.
    bool clean() const;
};

struct SweepOptions {
    bool heal = false;
    /// Ask every host of the cluster, and not only those where this machine has a fault open. Healing then includes
    /// the faults of consoles that are still running.
    bool everywhere = false;
    /// Faults to ask their hosts about, and to heal, whatever this machine's notes say.
    QList<OpenFault> named;
};

/// Asks the hosts, side by side, for the faults of this cluster. With `heal`, waits until each is undone or stuck.
Sweep sweepHosts(const Cluster& cluster, ShellFactory& shells, const SweepOptions& options,
                 const std::stop_token& stop = {});

} // namespace bd
