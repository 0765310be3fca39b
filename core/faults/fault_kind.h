#pragma once

#include "core/analysis/catalog.h"
#include "core/hosts/host_facts.h"
#include "core/model/impact.h"
#include "core/model/profile.h"
#include "core/model/target.h"
#include "core/model/workload.h"

#include <QVariant>

namespace bd {

/// A fault as the operator or the drill file asks for it.
struct FaultRequest {
    QString kind;
    QList<Target> targets;
    Duration hold{}; ///< Zero: until healed.
    Settings options;
    QString name; ///< Of the drill's step.

    QString targetText() const;
    /// It is aimed at applications, and so at no node.
    bool aimsAtApps() const { return !targets.isEmpty() && targets.first().kind == Target::Kind::App; }
};

/// The commands of a fault. Each is one command of the shell, made with `shellLine`, and is recorded exactly as it
/// will run. Besides programs, they can call the functions in resources/host, which `readableCommands` and the runbook
/// must then know.
struct Recipe {
    QStringList prepare; ///< Steps that have no effect on Kafka yet.
    QStringList apply;
    QStringList verify;    ///< Checks that the effect is there. With none, the fault stays unverified.
    QStringList holds;     ///< Checks that it still is, if `verify` would stay true for good.
    QStringList undo;      ///< All are run even if some fail, and may be run again.
    QStringList restored;  ///< Checks that read the undo back. With none, the undo's own exit status counts.
    QStringList tidy;      ///< The undo's last steps, which remove what those checks need.
    Duration settle = 10s; ///< How long the effect may take to show.
    Duration checkEvery = 1s;

    bool endsWithRestart = false; ///< It is meant to stop holding by itself, when a supervisor starts the broker.
    QString helper;               ///< The container through which it reaches the broker's network, if any.

    QStringList warnings; ///< Sentences for the operator to read before confirming.

    QStringList wholeUndo() const { return undo + tidy; }
};

/// All that a kind of fault may draw on to make its recipe for one node.
struct FaultContext {
    QString id;
    QString batch;
    Settings options; ///< With the defaults filled in.
    NodeRoles node;
    NodeProfile profile;
    RoleSnapshot roles;
    QList<int> peers;         ///< The nodes named by the option "from"; without it, all that are not targets.
    QList<int> sameHostNodes; ///< Nodes that are not targets, on the same EC2 instance or advertised host.
    HostFacts host;           ///< Only for faults that are carried out on the node's host.
    int accessPort = 0;       ///< On that host, the port through which we reach it, if any.
    Duration hold{};          ///< Zero: until healed.
    BrokerTimeouts timeouts;
    bool lab = false;
    /// Runs a command that changes nothing, where the fault will be carried out, and returns its output.
    std::function<Result<QString>(const QStringList&)> ask;
};

/// How long this fault may last without a follower leaving an ISR for lagging; zero if it is to last longer than that.
Duration holdThatSparesFollowers(const FaultContext& context);
/// The damage of a fault that makes the node's network slow or lossy.
Damage damageOfBadNetwork(const FaultContext& context);

struct FaultOption {
    QString key;
    QString label;
    QString example;
    QString fallback;
    bool required = false;
    QString pattern;                             ///< What a value must match, if not any text.
    QList<std::pair<QString, QVariant>> choices; ///< If it has only a few values: their labels, and they.
};

/// One way to break a node. To add one, write a file in kinds/ and name its function in fault_kind.cpp.
struct FaultKind {
    enum class Site {
        Host,    ///< A warden on the node's host applies and undoes it.
        Console, ///< A warden on the operator's machine does.
        Person,  ///< The operator does, by hand.
    };

    QString name;
    QString title; ///< For the picker: "Kill (kill -9)".
    FaultWords words;
    QString summary;
    bool common = false;
    bool endsProcess = false; ///< Its peers are then refused at once. Under any other fault they wait for timeouts.
    Site site = Site::Host;
    QList<FaultOption> options;
    /// With none, the node is taken to be down.
    Damage (*damage)(const FaultContext&) = nullptr;
    Result<Recipe> (*plan)(const FaultContext&) = nullptr;

    /// Checks one option. The cause continues a sentence that names the place.
    Result<> checkOption(const QString& key, const QString& value) const;
};

const QList<FaultKind>& faultKinds();
const FaultKind* findFaultKind(const QString& name);

} // namespace bd
