#include "core/config/client_settings.h"

#include "core/base/text.h"
#include "core/config/client_keys.h"

#include <QRegularExpression>

namespace bd {
namespace {

/// Short timeouts and back-offs, so that a probe measures the cluster and not its own timeouts.
const Settings shortTimeouts{
    {"socket.timeout.ms", "5000"},
    {"socket.connection.setup.timeout.ms", "5000"},
    {"reconnect.backoff.max.ms", "1000"},
};

Result<> checkNotOurs(const QString& key) {
    if (key == "acks" || key == "request.required.acks" || key == "enable.idempotence")
        return badInput(Text::tr("the ledger must know this setting."),
                        Text::tr("Set it with the producer's own key, \"acks\" or \"idempotent\"."));
    // These would send the probe elsewhere, or hide records from the ledger.
    static const QStringList own{"bootstrap.servers",        "metadata.broker.list",       "group.id",
                                 "allow.auto.create.topics", "delivery.report.only.error", "transactional.id"};
    if (own.contains(key) || runsCode(key))
        return badInput(Text::tr("a drill cannot change this setting."), Text::tr("Remove it."));
    return {};
}

} // namespace

Settings producerSettings(const ProducerSpec& producer) {
    const bool tuned = !producer.asApplication && producer.client.isEmpty();
    Settings settings = tuned ? shortTimeouts : Settings();
    if (tuned)
        settings["request.timeout.ms"] = "4000";
    if (tuned && !producer.config.contains("queue.buffering.max.ms")) // its other name
        settings["linger.ms"] = "0";
    if (producer.transaction > 0)
        settings["transactional.id"] = producer.transactionalId;
    settings["acks"] = producer.acks;
    settings["enable.idempotence"] = producer.idempotent ? "true" : "false";
    settings.insert(producer.config);
    return settings;
}

Settings consumerSettings(const ConsumerSpec& consumer) {
    Settings settings = consumer.client.isEmpty() ? shortTimeouts : Settings();
    settings["auto.offset.reset"] = "earliest";
    if (consumer.client.isEmpty())
        settings["auto.commit.interval.ms"] = "500"; // often enough to see a coordinator fail
    settings.insert(consumer.config);
    settings["group.id"] = consumer.group;
    return settings;
}

Result<> checkClientSetting(const QString& key, const QString& value) {
    BD_CHECK(checkNotOurs(key));
    return checkLibrarySetting(key, value);
}

Result<> checkJavaSetting(const QString& key) {
    BD_CHECK(checkNotOurs(key));
    if (isAboutAccess(key))
        return badInput(Text::tr("the way into the cluster is the profile's to say."), Text::tr("Remove it."));
    static const QRegularExpression loadsClass(
        R"(\.class(es)?\z|serializer\z|\Aconfig\.providers|\Ametric\.reporters)");
    if (key.contains(loadsClass) || !key.contains(QRegularExpression(R"(\A[\w.-]+\z)")))
        return badInput(Text::tr("a drill cannot change this setting."), Text::tr("Remove it."));
    return {};
}

} // namespace bd
