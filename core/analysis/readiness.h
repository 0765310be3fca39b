#pragma once

#include "core/base/error.h"
#include "core/base/settings.h"
#include "core/model/broker_view.h"
#include "core/model/finding.h"
#include "core/model/impact.h"
#include "core/net/certificate.h"

namespace bd {

/// A certificate that ends soon.
struct EndingCertificate {
    Certificate certificate;
    QList<int> brokers; ///< Whose connections rest on it.
};

/// Why a node's host does not let us in.
struct HostProblem {
    int node = 0;
    Error error;
    bool loggedIn = false; ///< It is only root that we cannot become.
};

/// What can be learnt of a cluster without changing it.
struct Survey {
    RoleSnapshot roles;
    QMap<QString, Settings> topicSettings;
    Settings brokerSettings;
    QList<PartitionRef> moving;
    QList<Error> unknowns; ///< What could not be learnt, and why.

    QList<EndingCertificate> certificates;
    QList<HostProblem> hosts;

    MinIsr minIsr() const;
};

/// Those that end within 30 days.
QList<EndingCertificate> endingCertificates(const NodeReplies& replies, const QDateTime& now);

/// The gravest first.
QList<Finding> assessReadiness(const Survey& survey);

/// What the loss of one node, or of a whole zone, would do.
struct Loss {
    QString zone; ///< Empty for a single node.
    QList<int> nodes;
    Impact impact;
    QStringList stoppedGroups; ///< They get no new coordinator that can store offsets.
};

/// Every node, then every zone.
QList<Loss> whatIf(const Survey& survey);

} // namespace bd
