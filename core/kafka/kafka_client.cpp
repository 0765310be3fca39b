#include "core/kafka/kafka_client.h"

#include "core/access/client_keys.h"
#include "core/base/text.h"

#include <QDebug>

#include <array>

namespace bd {

Result<std::unique_ptr<KafkaClient>> KafkaClient::create(rd_kafka_type_t type, const Cluster& cluster,
                                                         const Settings& settings, Delivery delivered) {
    auto client = std::make_unique<KafkaClient>();
    client->m_sockets = cluster.sockets;
    client->m_delivered = std::move(delivered);

    Settings all{{"client.id", "brokerdrill"}, {"enable.metrics.push", "false"}};
    all.insert(settings);
    // Last, so that no drill can have the profile's password sent in the clear, or to somewhere else.
    if (!cluster.access.library.isEmpty())
        all.removeIf([](const Settings::iterator& each) { return isAboutAccess(each.key()); });
    all.insert(cluster.access.library);
    for (const auto& [key, value] : all.asKeyValueRange()) {
        if (isSecret(key) && !value.isEmpty())
            client->m_secrets << value;
    }
    if (!client->m_secrets.isEmpty())
        all.remove("debug"); // it would log the login
    all.insert({{"bootstrap.servers", cluster.profile.brokers().join(',')}, {"allow.auto.create.topics", "false"}});

    Owned<rd_kafka_conf_t, rd_kafka_conf_destroy> conf(rd_kafka_conf_new());
    std::array<char, 512> message{};
    const auto rejected = [&] {
        return badInput(fill(Text::tr("librdkafka rejects the client's settings: %1."),
                             client->withoutSecrets(QString::fromUtf8(message.data()))),
                        Text::tr("Correct them in the drill's \"config\", or the profile's \"client\"."));
    };
    for (const auto& [key, value] : all.asKeyValueRange()) {
        if (rd_kafka_conf_set(conf.get(), qUtf8Printable(key), qUtf8Printable(value), message.data(), message.size()) !=
            RD_KAFKA_CONF_OK)
            return rejected();
    }
    rd_kafka_conf_set_opaque(conf.get(), client.get());
    rd_kafka_conf_set_socket_cb(conf.get(), [](int family, int, int, void* self) {
        auto socket = static_cast<KafkaClient*>(self)->m_sockets->open(family);
        return socket ? socket->release() : -1;
    });
    rd_kafka_conf_set_log_cb(conf.get(), [](const rd_kafka_t* handle, int, const char* facility, const char* text) {
        if (const auto* self = handle ? static_cast<const KafkaClient*>(rd_kafka_opaque(handle)) : nullptr)
            qInfo().noquote() << "librdkafka" << facility << self->withoutSecrets(QString::fromUtf8(text));
    });
    rd_kafka_conf_set_error_cb(conf.get(), [](rd_kafka_t*, int code, const char* text, void* opaque) {
        auto* self = static_cast<KafkaClient*>(opaque);
        const std::scoped_lock lock(self->m_mutex);
        if (code == RD_KAFKA_RESP_ERR__AUTHENTICATION || code == RD_KAFKA_RESP_ERR__SSL)
            self->m_refusal = self->withoutSecrets(QString::fromUtf8(text));
    });
    if (client->m_delivered) {
        rd_kafka_conf_set_dr_msg_cb(conf.get(), [](rd_kafka_t*, const rd_kafka_message_t* record, void* self) {
            static_cast<KafkaClient*>(self)->m_delivered(*record);
        });
    }
    rd_kafka_conf_t* handedOver = conf.release(); // the client owns it, but only if it comes to be
    client->m_handle = rd_kafka_new(type, handedOver, message.data(), message.size());
    if (!client->m_handle) {
        conf.reset(handedOver);
        return rejected();
    }
    return client;
}

QString KafkaClient::refusal() const {
    const std::scoped_lock lock(m_mutex);
    return m_refusal;
}

QString KafkaClient::withoutSecrets(QString text) const {
    for (const QString& secret : m_secrets)
        text.replace(secret, "********");
    return text;
}

KafkaClient::~KafkaClient() {
    // Leaving a group waits for its coordinator, which may be dead: whoever wants to leave does so first, with a
    // deadline.
    if (m_handle)
        rd_kafka_destroy_flags(m_handle, RD_KAFKA_DESTROY_F_NO_CONSUMER_CLOSE);
}

} // namespace bd
