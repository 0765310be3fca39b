#pragma once

#include "core/base/time.h"

#include <QString>
#include <QtTypes>

#include <vector>

// What happened to each single record. A record's id is its producer's index and its number, which counts from 0.

namespace bd {

enum class Outcome : quint8 { Acknowledged, Rejected, Unknown };

/// The errors of sends that never left the probe, for lack of room: a producer's, and an HTTP probe's.
inline constexpr auto queueFullError = "_QUEUE_FULL";
inline constexpr auto probeFullError = "HTTP_PROBE_FULL";
/// Of the records of a transaction that was aborted on purpose.
inline constexpr auto abortedError = "ABORTED";

struct Send {
    qint64 number = 0;
    int partition = 0;
    Duration scheduled{}; ///< When it was due, which is not later than when it went out.
    Duration finished{};
    Outcome outcome = Outcome::Unknown;
    QString error; ///< Its name, such as NOT_ENOUGH_REPLICAS; empty if there was none.
    qint64 offset = -1;

    bool operator==(const Send&) const = default;
};

/// The sends that one producer finished in about a tenth of a second.
struct SendBatch {
    int producer = 0;
    Duration at{};
    qint64 sent = 0; ///< All records handed over so far, finished or not.
    std::vector<Send> sends;

    bool operator==(const SendBatch&) const = default;
};

struct Read {
    /// In place of a partition: the consumer's offsets were committed.
    static constexpr int commit = -1;

    int partition = 0;
    Duration at{};

    bool operator==(const Read&) const = default;
};

struct ReadBatch {
    int consumer = 0;
    Duration at{};
    std::vector<Read> reads;

    bool operator==(const ReadBatch&) const = default;
};

struct Stored {
    int partition = 0;
    qint64 offset = 0;
    int producer = 0;
    qint64 number = 0;

    bool operator==(const Stored&) const = default;
};

struct ReplicaEnd {
    int partition = 0;
    qint64 end = 0;
    bool leads = false;
    qint64 watermark = -1; ///< Only a leader tells it, and a new one not at once.
    bool operator==(const ReplicaEnd&) const = default;
};

/// What one broker says of its own replicas of the drill's topic.
struct LogEnds {
    int node = 0;
    Duration at{};
    bool answering = false;
    std::vector<ReplicaEnd> replicas;
    bool operator==(const LogEnds&) const = default;
};

/// Part of the final read of the log; within a partition, in the log's order.
struct LogBatch {
    std::vector<Stored> records;

    bool operator==(const LogBatch&) const = default;
};

} // namespace bd
