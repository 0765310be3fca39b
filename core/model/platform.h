#pragma once

#include "core/base/error.h"
#include "core/model/role_snapshot.h"

#include <QList>

namespace bd {

/// What a broker's greeting shows of it.
struct BrokerTraits {
    QString clusterId;
    bool tellsQuorum = false; ///< It takes DescribeQuorum.
    bool takesOrders = false; ///< It takes UpdateMetadata, as only a broker that was started with ZooKeeper does.
    bool migrating = false;

    Platform platform() const;
};

/// What cannot be known there. Nothing for plain Kafka.
std::optional<Error> platformLimits(const RoleSnapshot& roles);

/// The name of the service that has these brokers, if their names show that it is one that gives no SSH.
QString managedService(const QList<Endpoint>& brokers);
/// What can still be done there, in a sentence or two.
QString withoutSshText(const QString& service);

} // namespace bd
