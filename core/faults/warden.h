#pragma once

#include "core/faults/fault_kind.h"

namespace bd {

/// A fault made ready for one node: what the operator confirms, and what the warden is given.
struct FaultPlan {
    QString id;
    QString kind;
    int node = 0;
    QString cluster;
    QString clusterId;
    Translatable host;
    QString undoByHand;
    HostFacts facts;
    Recipe recipe;
    Damage damage;
};

/// What a host says about one fault.
struct WardenReport {
    struct Entry {
        QString stage;
        Duration at{}; ///< By the host's clock, as `now` is.
        QString reason;
    };

    // These six only in a listing.
    QString id;
    QString kind;
    int node = 0;
    QString clusterId;
    QString cluster;
    Damage damage;

    QList<Entry> entries;
    QString detail;
    Duration hold{};
    Duration now{};
    bool leased = false; ///< A console has renewed the lease lately.

    const Entry* entry(const QString& stage) const;
};

/// The console's side of resources/host/warden.sh, the script on the host that applies a fault and undoes it.
class Warden {
public:
    enum class Order {
        Renew,
        Watch,
        Heal,  ///< From the fault's own run.
        Sweep, ///< The same, from anyone else.
    };

    Warden(RemoteShell& shell, FaultKind::Site site, std::stop_token stop);

    QString undoByHand(const QString& id) const;
    /// Puts the fault on the host without applying it, where other consoles will count it. That lasts 10 s unless it is
    /// kept, and `forget` ends it.
    Result<> reserve(const FaultPlan& plan);
    Result<> keepReservation(const QString& id);
    Result<WardenReport> launch(const QString& id, Duration hold);
    /// `hold` is the fault's whole length, so that an order that is sent twice extends it once.
    Result<WardenReport> tend(const QString& id, Order order, Duration hold = {});
    Result<> forget(const QString& id, Duration timeout = callTimeout);
    /// The faults that were launched. It clears away reservations that have lapsed.
    Result<QList<WardenReport>> list();
    /// The faults that are reserved, or launched and not yet undone. It changes nothing.
    Result<QList<WardenReport>> listThreats();

private:
    /// Shorter than the lease, so that one hung connection can be replaced in time.
    static constexpr Duration callTimeout = 5s;

    Result<QList<WardenReport>> call(const QStringList& words, Duration timeout = callTimeout);
    Result<WardenReport> callForOne(const QStringList& words);

    RemoteShell& m_shell;
    QString m_root;
    std::stop_token m_stop;
};

} // namespace bd
