#include "core/kafka/admin_request.h"

#include "core/base/text.h"
#include "core/kafka/acls.h"

namespace bd {

Result<const rd_kafka_event_t*> AdminRequest::run(const Cluster& cluster, int broker, const std::stop_token& stop,
                                                  const Send& send) {
    BD_TRY(client, KafkaClient::create(RD_KAFKA_PRODUCER, cluster, {}));
    m_reply.reset();
    m_queue.reset();
    m_client = std::move(client);
    return run(m_client->get(), broker, Deadline::in(8s, stop), send);
}

Result<const rd_kafka_event_t*> AdminRequest::run(rd_kafka_t* client, int broker, const Deadline& deadline,
                                                  const Send& send) {
    m_reply.reset();
    m_queue.reset(rd_kafka_queue_new(client));
    const Owned<rd_kafka_AdminOptions_t, rd_kafka_AdminOptions_destroy> options(
        rd_kafka_AdminOptions_new(client, RD_KAFKA_ADMIN_OP_ANY));
    const int millis = int(std::max(toMillis(between(Clock::now(), deadline.at)), 1LL));
    rd_kafka_AdminOptions_set_request_timeout(options.get(), millis, nullptr, 0);
    if (broker >= 0)
        rd_kafka_AdminOptions_set_broker(options.get(), broker, nullptr, 0);
    send(client, options.get(), m_queue.get());
    while (!m_reply && !deadline.passed())
        m_reply.reset(rd_kafka_queue_poll(m_queue.get(), 25));
    BD_CHECK(m_reply ? check(rd_kafka_event_error(m_reply.get()), rd_kafka_event_error_string(m_reply.get()))
                     : check(RD_KAFKA_RESP_ERR__TIMED_OUT));
    return m_reply.get();
}

Result<> AdminRequest::check(rd_kafka_resp_err_t code, const char* reason) const {
    m_checked = code;
    if (code == RD_KAFKA_RESP_ERR_NO_ERROR)
        return {};
    if (code == RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED || code == RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED ||
        code == RD_KAFKA_RESP_ERR_CLUSTER_AUTHORIZATION_FAILED)
        return lacksAcl(m_what, m_right);
    QString words = QString::fromUtf8(reason).trimmed();
    // Where the broker sent no message, librdkafka gives only the request's name and a colon.
    if (words.isEmpty() || words.endsWith(':'))
        words = rd_kafka_err2str(code);
    if (words.endsWith('.'))
        words.chop(1);
    return unavailable(fill(Text::tr("Kafka did not %1: %2."), m_what, words),
                       Text::tr("Check the cluster's health, the settings, and this client's rights."));
}

Result<> AdminRequest::check(const rd_kafka_error_t* error) const {
    return error ? check(rd_kafka_error_code(error), rd_kafka_error_string(error)) : Result<>();
}

bool AdminRequest::coordinatorIsMoving() const {
    return m_checked == RD_KAFKA_RESP_ERR_NOT_COORDINATOR ||
           m_checked == RD_KAFKA_RESP_ERR_COORDINATOR_LOAD_IN_PROGRESS ||
           m_checked == RD_KAFKA_RESP_ERR_COORDINATOR_NOT_AVAILABLE;
}

} // namespace bd
