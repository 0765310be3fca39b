#include "core/config/client_keys.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <librdkafka/rdkafka.h>

namespace bd {
namespace {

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
    // Aliases, and settings that have no default, are not dumped.
    return names << "retries" << "linger.ms" << "delivery.timeout.ms" << "sasl.mechanism" << "sasl.username"
                 << "ssl.ca.location" << "ssl.certificate.location" << "ssl.key.location" << "ssl.keystore.location";
}

} // namespace

bool isOwnSetting(const QString& key) {
    static const QStringList own{trustStorePassword,
                                 "ssl.key.alias",
                                 "ssl.enabled.protocols",
                                 "https.truststore.password",
                                 "sasl.oauthbearer.audience",
                                 "sasl.oauthbearer.header.urlencode",
                                 "sasl.kerberos.config.location",
                                 "sasl.kerberos.cache",
                                 "sasl.aws.region",
                                 "sasl.aws.profile",
                                 "sasl.aws.role",
                                 "sasl.aws.role.session",
                                 "sasl.aws.role.external.id"};
    return own.contains(key);
}

bool isSecret(const QString& key) {
    static const QRegularExpression secret(R"(password|passphrase|secret|jaas|key\.pem|oauthbearer\.config)");
    return secret.match(key).hasMatch();
}

Settings maskSecrets(Settings settings) {
    for (auto&& [key, value] : settings.asKeyValueRange()) {
        if (isSecret(key))
            value = "********";
    }
    return settings;
}

bool isAboutAccess(const QString& key) {
    static const QRegularExpression access(R"(\A(security\.|(enable\.)?(ssl|sasl)\.|https\.|broker\.address\.))");
    return access.match(key).hasMatch();
}

bool isPath(const QString& key) {
    return key.endsWith(".location") || key.endsWith(".keytab") || key.endsWith(".file");
}

bool runsCode(const QString& key) {
    return QStringList{"plugin.library.paths", "ssl.engine.location", "ssl.providers", "sasl.kerberos.kinit.cmd"}
        .contains(key);
}

Result<> checkProfileSetting(const QString& key, const QString& value) {
    if (key == "ssl.enabled.protocols" && value != "TLSv1.3")
        return badInput(Text::tr("TLS 1.2 and 1.3 are both on by default."),
                        Text::tr("Write TLSv1.3, or leave it out."));
    return isOwnSetting(key) ? Result<>() : checkLibrarySetting(key, value);
}

Result<> checkLibrarySetting(const QString& key, const QString& value) {
    if (runsCode(key))
        return badInput(Text::tr("this setting would run code, and is not passed on."), Text::tr("Remove it."));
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

} // namespace bd
