#pragma once

#include "core/base/settings.h"

#include <QMap>
#include <QStringList>

namespace bd {

struct TopicSpec {
    QString name;
    int partitions = 0; ///< 0 asks for one leader on every broker.
    int replicas = 0;   ///< 0 asks for three, or for as many as there are brokers.
    Settings config;
    /// Set if the topic was there before the run. Each record of the run carries it, and the topic is not deleted.
    QString tag;

    bool operator==(const TopicSpec&) const = default;
};

struct ProducerSpec {
    QString name;
    QString acks = "all"; ///< "0", "1" or "all".
    bool idempotent = true;
    int rate = 100; ///< Records a second, over all partitions.
    int size = 100; ///< Bytes in a record.
    Settings config;

    bool operator==(const ProducerSpec&) const = default;
};

struct ConsumerSpec {
    QString name;
    QString group;
    Settings config;

    bool operator==(const ConsumerSpec&) const = default;
};

/// One line of a drill's `expect`.
struct Expectation {
    QString probe;
    QString field;
    QString comparison = "="; ///< One of = != < <= > >=.
    qint64 value = 0;         ///< A count, or microseconds for a gap.

    QString other; ///< The NAME.FIELD of a figure to compare with, in place of `value`.

    bool isTime() const { return field.endsWith("_gap") || field.endsWith("_stall") || field == "ready"; }
    bool operator==(const Expectation&) const = default;
};

/// The traffic of a run, and what is expected of it.
struct Workload {
    TopicSpec topic;
    QList<ProducerSpec> producers;
    QList<ConsumerSpec> consumers;
    QList<Expectation> expectations;

    bool operator==(const Workload&) const = default;
};

} // namespace bd
