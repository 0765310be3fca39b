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
    QString host;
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

    // These five only in a listing.
    QString id;
    QString kind;
    int node = 0;
    QString clusterId;
    QString cluster;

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
    enum class Order { Renew, Watch, Heal };

    Warden(RemoteShell& shell, FaultKind::Site site, std::stop_token stop);

    QString undoByHand(const QString& id) const;
    Result<WardenReport> launch(const FaultPlan& plan, Duration hold);
    /// `hold` is the fault's whole length, so that an order that is sent twice extends it once.
    Result<WardenReport> tend(const QString& id, Order order, Duration hold = {});
    Result<> forget(const QString& id);
    Result<QList<WardenReport>> list();

private:
    Result<QList<WardenReport>> call(const QStringList& words);
    Result<WardenReport> callForOne(const QStringList& words);

    RemoteShell& m_shell;
    FaultKind::Site m_site;
    QString m_root;
    std::stop_token m_stop;
};

} // namespace bd
