#include "core/kafka/kafka_client.h"

#include "core/base/text.h"
#include "core/base/time.h"
#include "core/config/client_keys.h"
#include "core/login/kerberos.h"

#include <QDateTime>
#include <QDebug>
#include <QJsonDocument>
#include <QJsonValue>

#include <array>

namespace bd {

QByteArray searchableText(const rd_kafka_message_t& record) {
    QByteArray text = payloadOf(record).toByteArray() + ' ' +
                      QByteArray(static_cast<const char*>(record.key), qsizetype(record.key_len));
    rd_kafka_headers_t* headers = nullptr;
    const char* name = nullptr;
    const void* value = nullptr;
    size_t size = 0;
    for (size_t i = 0;
         !rd_kafka_message_headers(&record, &headers) && !rd_kafka_header_get_all(headers, i, &name, &value, &size);
         ++i)
        text += ' ' + QByteArray(static_cast<const char*>(value), qsizetype(size));
    return text;
}

Result<std::unique_ptr<KafkaClient>> KafkaClient::create(rd_kafka_type_t type, const Cluster& cluster,
                                                         const Settings& settings, Delivery delivered) {
    auto client = std::make_unique<KafkaClient>();
    client->m_sockets = cluster.sockets;
    client->m_access = cluster.access;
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
    if (!client->m_secrets.isEmpty() || cluster.access.credentials)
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
    rd_kafka_conf_set_socket_cb(conf.get(), [](int family, int, int, void* opaque) {
        const auto* self = static_cast<KafkaClient*>(opaque);
        // The thread that opens a socket is the one that logs in on it.
        if (self->m_access.mechanism == "GSSAPI")
            useTicketCache(self->m_access.credentials->current(Deadline::in(2s)).value_or(Credential()).text);
        auto socket = self->m_sockets->open(family);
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
    rd_kafka_conf_set_stats_cb(conf.get(), [](rd_kafka_t*, char* json, size_t size, void* opaque) {
        auto* self = static_cast<KafkaClient*>(opaque);
        const QJsonDocument report = QJsonDocument::fromJson({json, qsizetype(size)});
        const std::scoped_lock lock(self->m_mutex);
        self->m_statistics = {self->m_statistics.reports + 1, report["txmsgs"].toInteger()};
        return 0;
    });
    if (all.contains("group.id")) {
        rd_kafka_conf_set_offset_commit_cb(
            conf.get(), [](rd_kafka_t*, rd_kafka_resp_err_t error, rd_kafka_topic_partition_list_t*, void* self) {
                static_cast<KafkaClient*>(self)->m_commits += error ? 0 : 1;
            });
    }
    if (client->m_delivered) {
        rd_kafka_conf_set_dr_msg_cb(conf.get(), [](rd_kafka_t*, const rd_kafka_message_t* record, void* self) {
            static_cast<KafkaClient*>(self)->m_delivered(*record);
        });
    }
    if (cluster.access.byToken()) {
        rd_kafka_conf_enable_sasl_queue(conf.get(), 1);
        rd_kafka_conf_set_oauthbearer_token_refresh_cb(conf.get(), [](rd_kafka_t* handle, const char*, void* self) {
            static_cast<KafkaClient*>(self)->handOverToken(handle);
        });
    }
    rd_kafka_conf_t* handedOver = conf.release(); // the client owns it, but only if it comes to be
    client->m_handle = rd_kafka_new(type, handedOver, message.data(), message.size());
    if (!client->m_handle) {
        conf.reset(handedOver);
        return rejected();
    }
    // Not every client is polled often enough to renew its token.
    if (rd_kafka_error_t* error =
            cluster.access.byToken() ? rd_kafka_sasl_background_callbacks_enable(client->m_handle) : nullptr)
        rd_kafka_error_destroy(error);
    return client;
}

void KafkaClient::handOverToken(rd_kafka_t* handle) const {
    const auto token = m_access.credentials->current(Deadline::in(5s));
    if (!token) {
        rd_kafka_oauthbearer_set_token_failure(handle, qUtf8Printable(token.error().cause));
        return;
    }
    QByteArrayList words;
    QList<const char*> extensions;
    for (const QString& word : m_access.tokenExtensions())
        extensions << words.emplace_back(word.toUtf8()).constData();
    // It asks again after four fifths of the time that it is told: so when there is a newer token, and well before a
    // broker does.
    const qint64 ends =
        QDateTime::currentMSecsSinceEpoch() + toMillis(between(Clock::now(), token->expires)) * 3 / 4 + 100;
    std::array<char, 512> message{};
    if (rd_kafka_oauthbearer_set_token(handle, qUtf8Printable(token->text), ends, "brokerdrill", extensions.data(),
                                       extensions.size(), message.data(), message.size()))
        rd_kafka_oauthbearer_set_token_failure(handle, message.data());
}

KafkaClient::Statistics KafkaClient::statistics() const {
    const std::scoped_lock lock(m_mutex);
    return m_statistics;
}

Result<> KafkaClient::subscribe(const QString& topic) const {
    rd_kafka_poll_set_consumer(m_handle);
    const PartitionList topics(rd_kafka_topic_partition_list_new(1));
    rd_kafka_topic_partition_list_add(topics.get(), qUtf8Printable(topic), RD_KAFKA_PARTITION_UA);
    if (const auto error = rd_kafka_subscribe(m_handle, topics.get()))
        return unavailable(QString::fromUtf8(rd_kafka_err2str(error)));
    return {};
}

QList<int> KafkaClient::assignment() const {
    rd_kafka_topic_partition_list_t* list = nullptr;
    rd_kafka_assignment(m_handle, &list);
    const PartitionList assigned(list);
    QList<int> partitions;
    for (int i = 0; assigned && i < assigned->cnt; ++i)
        partitions << assigned->elems[i].partition;
    std::ranges::sort(partitions);
    return partitions;
}

void KafkaClient::leaveGroup() {
    const Owned<rd_kafka_queue_t, rd_kafka_queue_destroy> queue(rd_kafka_queue_new(m_handle));
    if (rd_kafka_error_t* error = rd_kafka_consumer_close_queue(m_handle, queue.get())) {
        rd_kafka_error_destroy(error);
        return;
    }
    const Instant deadline = Clock::now() + 3s;
    while (!rd_kafka_consumer_closed(m_handle) && Clock::now() < deadline)
        rd_kafka_event_destroy(rd_kafka_queue_poll(queue.get(), 20));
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
