#pragma once

#include "core/base/time.h"

#include <QTcpServer>
#include <QTimer>

#include <memory>

namespace bd {
class KafkaClient;
}

namespace bd::test {

/// A small application on the lab's client network. It writes each HTTP request's body to a topic, and a consumer group
/// of its own reads that topic. It runs while the test's event loop turns.
class HttpService {
public:
    struct Habits {
        Duration timeout;          ///< Its producer's delivery timeout.
        bool answersFirst = false; ///< It says yes before Kafka has acknowledged.
        bool oneKey = false;       ///< All its records have the same key, so that compaction keeps only the last.
    };

    HttpService(const QString& topic, Habits habits);
    ~HttpService();

    QString url() const;
    /// Starts the group, and waits until it has committed.
    bool consume(const QString& group);

private:
    void serve(QTcpSocket* caller);

    QString m_topic;
    Habits m_habits;
    std::unique_ptr<KafkaClient> m_producer;
    std::unique_ptr<KafkaClient> m_consumer;
    QTcpServer m_server;
    QTimer m_poll;
};

} // namespace bd::test
