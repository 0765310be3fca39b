#include "core/model/platform.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace bd {

Platform BrokerTraits::platform() const {
    return clusterId.startsWith("redpanda.") ? Platform::Redpanda
           : migrating                       ? Platform::Migrating
           : tellsQuorum || takesOrders      ? Platform::Kafka
                                             : Platform::Unknown;
}

std::optional<Error> platformLimits(const RoleSnapshot& roles) {
    switch (roles.platform) {
    case Platform::Migrating:
        return Error{.cause = Text::tr("The cluster is migrating from ZooKeeper to KRaft, so its controller may be in "
                                       "either, and predictions are incomplete."),
                     .remedy = Text::tr("Finish the migration before a drill.")};
    case Platform::Redpanda:
        return Error{
            .cause = Text::tr("This is Redpanda. It elects each partition's leader by Raft, so what is predicted from "
                              "Kafka's controller, ISR and min ISR does not hold."),
            .remedy = Text::tr(
                "Go by the probes and the ledger, and break its nodes with the fault \"command\" or \"external\".")};
    case Platform::Unknown:
        return Error{.cause = Text::tr("These brokers have no ZooKeeper, and do not tell of a quorum, as is usual on a "
                                       "managed service. The controller is unknown."),
                     .remedy = Text::tr("The leaders, the ISRs, the probes and the ledger do not depend on that.")};
    case Platform::Kafka:
        break;
    }
    return std::nullopt;
}

QString managedService(const QList<Endpoint>& brokers) {
    static const QList<std::pair<const char*, const char*>> domains{
        {R"(kafka(-serverless)?\.[\w-]+\.amazonaws\.com(\.cn)?)", "Amazon MSK"},
        {R"(confluent\.cloud)", "Confluent Cloud"},
        {R"(aivencloud\.com)", "Aiven"},
        {R"(servicebus\.windows\.net)", "Azure Event Hubs"},
        {R"(managedkafka\.[\w.-]+\.goog)", "Google Cloud"},
        {R"(cloud\.redpanda\.com)", "Redpanda Cloud"},
        {R"(eventstreams\.cloud\.ibm\.com)", "IBM Event Streams"},
        {R"(db\.ondigitalocean\.com)", "DigitalOcean"}};
    for (const auto& [domain, service] : domains) {
        if (brokers.value(0).host.contains(QRegularExpression(fill(R"((?i)\.%1\z)", domain))))
            return service;
    }
    return {};
}

QString withoutSshText(const QString& service) {
    return fill(
        Text::tr("%1 gives no SSH, so brokerdrill cannot break its brokers. The map, \"check\", the probes, the "
                 "report and faults on your own application work. To measure a broker's restart, run the "
                 "fault \"external\" and restart it from the service's console."),
        service);
}

} // namespace bd
