#include "core/config/java_access.h"

#include "core/base/text.h"

namespace bd {

Result<Settings> javaAccessSettings(const ClientAccess& access) {
    const Settings& library = access.library;
    Settings java;
    if (library.contains("security.protocol"))
        java["security.protocol"] = library["security.protocol"].toUpper();
    if (library.contains("ssl.ca.pem"))
        java.insert({{"ssl.truststore.type", "PEM"}, {"ssl.truststore.certificates", library["ssl.ca.pem"]}});
    if (library.contains("ssl.key.pem"))
        java.insert({{"ssl.keystore.type", "PEM"},
                     {"ssl.keystore.key", library["ssl.key.pem"]},
                     {"ssl.keystore.certificate.chain", library["ssl.certificate.pem"]}});
    if (!access.checkName)
        java["ssl.endpoint.identification.algorithm"] = "";
    if (access.mechanism.isEmpty())
        return java;
    if (!access.ownClientLogsIn())
        return refused(fill(Text::tr("Only librdkafka can be given a login by %1."), access.mechanism),
                       Text::tr("Connect with SCRAM, PLAIN or mutual TLS, or leave \"client\" out of the drill."));
    const auto quoted = [&](const QString& key) { return library[key].replace('\\', R"(\\)").replace('"', R"(\")"); };
    java["sasl.mechanism"] = access.mechanism;
    java["sasl.jaas.config"] = fill(
        R"(org.apache.kafka.common.security.%1LoginModule required username="%2" password="%3";)",
        access.mechanism == "PLAIN" ? "plain.Plain" : "scram.Scram", quoted("sasl.username"), quoted("sasl.password"));
    return java;
}

} // namespace bd
