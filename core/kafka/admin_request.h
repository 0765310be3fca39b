#pragma once

#include "core/kafka/kafka_client.h"
#include "core/net/tcp.h"

#include <span>

namespace bd {

/// The items of a list that librdkafka hands out as a pointer and a count.
template <class Item, class Owner>
std::span<Item> itemsOf(Item* (*list)(const Owner*, size_t*), const Owner* owner) {
    size_t count = 0;
    Item* first = list(owner, &count);
    return {first, count};
}

/// One administrative request through librdkafka. The reply lives as long as this object.
class AdminRequest {
public:
    using Send = std::function<void(rd_kafka_t*, rd_kafka_AdminOptions_t*, rd_kafka_queue_t*)>;

    /// `what` completes "Kafka did not ...", and `right` names the ACL that it takes.
    AdminRequest(QString what, QString right) : m_what(std::move(what)), m_right(std::move(right)) {}

    /// On a client of its own, which has no stale connection or metadata from before a fault.
    Result<const rd_kafka_event_t*> run(const Cluster& cluster, int broker, const std::stop_token& stop,
                                        const Send& send);
    /// With `broker` below 0, librdkafka picks whom to ask.
    Result<const rd_kafka_event_t*> run(rd_kafka_t* client, int broker, const Deadline& deadline, const Send& send);

    /// What the reply as a whole said.
    rd_kafka_resp_err_t error() const {
        return m_reply ? rd_kafka_event_error(m_reply.get()) : RD_KAFKA_RESP_ERR__TIMED_OUT;
    }

    /// For the outcomes inside a reply.
    Result<> check(rd_kafka_resp_err_t code, const char* reason = nullptr) const;
    Result<> check(const rd_kafka_error_t* error) const;
    /// Whether the last outcome that was checked says that the group's coordinator is changing.
    bool coordinatorIsMoving() const;

private:
    QString m_what;
    QString m_right;
    mutable rd_kafka_resp_err_t m_checked = RD_KAFKA_RESP_ERR_NO_ERROR;
    std::unique_ptr<KafkaClient> m_client;
    Owned<rd_kafka_queue_t, rd_kafka_queue_destroy> m_queue;
    Owned<rd_kafka_event_t, rd_kafka_event_destroy> m_reply;
};

} // namespace bd
