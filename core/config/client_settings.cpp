#include "core/config/client_settings.h"

#include "core/base/text.h"
#include "core/config/client_keys.h"

#include <array>

namespace bd {
namespace {

/// Short timeouts and back-offs, so that a probe measures the cluster and not its own timeouts.
const Settings shortTimeouts{
    {"socket.timeout.ms", "5000"},
    {"socket.connection.setup.timeout.ms", "5000"},
    {"reconnect.backoff.max.ms", "1000"},
};

} // namespace

Settings producerSettings(const ProducerSpec& producer) {
    Settings settings = producer.asApplication ? Settings() : shortTimeouts;
    if (!producer.asApplication)
        settings["request.timeout.ms"] = "4000";
    if (!producer.asApplication && !producer.config.contains("queue.buffering.max.ms")) // its other name
        settings["linger.ms"] = "0";
    settings["acks"] = producer.acks;
    settings["enable.idempotence"] = producer.idempotent ? "true" : "false";
    settings.insert(producer.config);
    return settings;
}

Settings consumerSettings(const ConsumerSpec& consumer) {
    Settings settings = shortTimeouts;
    settings["auto.offset.reset"] = "earliest";
    settings["auto.commit.interval.ms"] = "500"; // often enough to see a coordinator fail
    settings.insert(consumer.config);
    settings["group.id"] = consumer.group;
    return settings;
}

Result<> checkClientSetting(const QString& key, const QString& value) {
    if (key == "acks" || key == "request.required.acks" || key == "enable.idempotence")
        return badInput(Text::tr("the ledger must know this setting."),
                        Text::tr("Set it with the producer's own key, \"acks\" or \"idempotent\"."));
    // These would send the probe elsewhere, or hide records from the ledger.
    static const QStringList own{"bootstrap.servers",        "metadata.broker.list",       "group.id",
                                 "allow.auto.create.topics", "delivery.report.only.error", "transactional.id"};
    if (own.contains(key) || runsCode(key))
        return badInput(Text::tr("a drill cannot change this setting."), Text::tr("Remove it."));
    return checkLibrarySetting(key, value);
}

} // namespace bd
