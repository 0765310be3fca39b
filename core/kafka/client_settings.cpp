#include "core/kafka/client_settings.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <array>
#include <librdkafka/rdkafka.h>

namespace bd {
namespace {

/// Short timeouts and back-offs, so that a probe measures the cluster and not its own patience.
const Settings impatient{
    {"socket.timeout.ms", "5000"},
    {"socket.connection.setup.timeout.ms", "5000"},
    {"reconnect.backoff.max.ms", "1000"},
};

QStringList settingNames() {
    QStringList names;
    const auto collect = [&](const char** pairs, size_t count) {
        for (size_t i = 0; i < count; i += 2)
            names << pairs[i];
        rd_kafka_conf_dump_free(pairs, count);
    };
    size_t count = 0;
    rd_kafka_conf_t* conf = rd_kafka_conf_new();
    const char** pairs = rd_kafka_conf_dump(conf, &count);
    collect(pairs, count);
    rd_kafka_conf_destroy(conf);
    rd_kafka_topic_conf_t* topicConf = rd_kafka_topic_conf_new();
    pairs = rd_kafka_topic_conf_dump(topicConf, &count);
    collect(pairs, count);
    rd_kafka_topic_conf_destroy(topicConf);
    return names << "retries" << "linger.ms" << "delivery.timeout.ms"; // aliases are not dumped
}

} // namespace

Settings producerSettings(const ProducerSpec& producer) {
    Settings settings = impatient;
    settings["request.timeout.ms"] = "4000";
    if (!producer.config.contains("queue.buffering.max.ms")) // its other name
        settings["linger.ms"] = "0";
    settings["acks"] = producer.acks;
    settings["enable.idempotence"] = producer.idempotent ? "true" : "false";
    settings.insert(producer.config);
    return settings;
}

Settings consumerSettings(const ConsumerSpec& consumer) {
    Settings settings = impatient;
    settings["auto.offset.reset"] = "earliest";
    settings.insert(consumer.config);
    settings["group.id"] = consumer.group;
    return settings;
}

Result<> checkClientSetting(const QString& key, const QString& value) {
    if (key == "acks" || key == "request.required.acks" || key == "enable.idempotence")
        return badInput(Text::tr("the ledger must know this setting."),
                        Text::tr("Set it with the producer's own key, \"acks\" or \"idempotent\"."));
    // These would send the probe elsewhere, load code into it, or hide records from the ledger.
    static const QStringList own{
        "bootstrap.servers",          "metadata.broker.list", "group.id",      "allow.auto.create.topics",
        "plugin.library.paths",       "ssl.engine.location",  "ssl.providers", "sasl.kerberos.kinit.cmd",
        "delivery.report.only.error", "transactional.id"};
    if (own.contains(key))
        return badInput(Text::tr("a drill cannot change this setting."), Text::tr("Remove it."));

    std::array<char, 512> message{};
    rd_kafka_conf_t* conf = rd_kafka_conf_new();
    const auto result =
        rd_kafka_conf_set(conf, qUtf8Printable(key), qUtf8Printable(value), message.data(), message.size());
    rd_kafka_conf_destroy(conf);
    if (result == RD_KAFKA_CONF_UNKNOWN) {
        const QStringList names = settingNames();
        return badInput(Text::tr("librdkafka has no such setting."),
                        nearest(key, names).isEmpty()
                            ? Text::tr("Its names differ from Java's in places: see its CONFIGURATION.md.")
                            : suggestion(key, names));
    }
    if (result != RD_KAFKA_CONF_OK)
        return badInput(QString::fromUtf8(message.data()).trimmed() + '.', Text::tr("Correct the value."));
    return {};
}

Settings maskSecrets(Settings settings) {
    static const QRegularExpression secret(R"(password|passphrase|secret|jaas|key\.pem|oauthbearer\.config)");
    for (auto&& [key, value] : settings.asKeyValueRange()) {
        if (secret.match(key).hasMatch())
            value = "********";
    }
    return settings;
}

} // namespace bd
