#include "core/config/import_notes.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/client_keys.h"
#include "core/config/java_keys.h"
#include "core/config/key_store.h"
#include "core/model/platform.h"

#include <QFileInfo>

namespace bd {

QStringList importNotes(const Settings& client, const QList<Endpoint>& brokers) {
    QStringList notes;
    const QString mechanism = client.value("sasl.mechanism");
    if (client.value("ssl.endpoint.identification.algorithm").toLower() == "none")
        notes << Text::tr("The host name check is off: any certificate from a trusted CA passes for a broker's.");
    if (client.value("enable.ssl.certificate.verification").toLower() == "false")
        notes << Text::tr("Certificates are not checked at all: anyone can pass for a broker.");
    if (std::ranges::any_of(client.keys(), isAboutPatience))
        notes << Text::tr("The producer's acks, timeouts and retries go to a second probe, which shows a fault as "
                          "your application would feel it.");
    if (mechanism == "PLAIN" && !client.value("security.protocol").endsWith("ssl"))
        notes << Text::tr("The password travels unencrypted.");
    if (mechanism == iamMechanism)
        notes << Text::tr("It logs in by IAM, with the credentials that your aws program has.");
    if (mechanism == "GSSAPI" && !client.contains("sasl.kerberos.keytab"))
        notes << Text::tr("It logs in with the Kerberos ticket that you get from kinit.");
    if (const QString service = managedService(brokers); !service.isEmpty())
        notes << withoutSshText(service);
    for (const auto& [key, path] : client.asKeyValueRange()) {
        if (!isPath(key) || QFileInfo(path).isDir())
            continue;
        if (!QFileInfo(path).isFile())
            notes << fill(Text::tr("%1 is not on this machine. Copy it here, or correct %2."), path, key);
        else if (KeyStore::formatOf(readFile(path).value_or("")) == KeyStore::Format::Java)
            notes << fill(Text::tr("%1 is a JKS store, which librdkafka does not read. It is converted with Java's "
                                   "keytool on connecting."),
                          path);
    }
    return notes;
}

} // namespace bd
