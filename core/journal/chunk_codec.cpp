#include "core/journal/chunk_codec.h"

namespace bd {
namespace {

template <class T>
quint64 toBits(T value) {
    if constexpr (std::is_same_v<T, Duration>)
        return quint64(value.count());
    else
        return quint64(qint64(value));
}

template <class T>
T fromBits(quint64 bits) {
    return T(qint64(bits));
}

/// Differences wrap around as unsigned numbers, so no input can overflow.
class Packer {
public:
    explicit Packer(QByteArray& bytes) : m_bytes(bytes) {}

    template <class T>
    void value(T& value, quint64 base = 0) {
        const quint64 difference = toBits(value) - base;
        quint64 bits = (difference << 1) ^ quint64(qint64(difference) >> 63);
        for (; bits >= 0x80; bits >>= 7)
            m_bytes += char(bits | 0x80);
        m_bytes += char(bits);
    }
    template <class T>
    void size(std::vector<T>& items) {
        size_t count = items.size();
        value(count);
    }

private:
    QByteArray& m_bytes;
};

class Unpacker {
public:
    explicit Unpacker(QByteArrayView bytes) : m_rest(bytes) {}

    template <class T>
    void value(T& value, quint64 base = 0) {
        quint64 bits = 0;
        for (int shift = 0;; shift += 7) {
            if (m_rest.isEmpty() || shift > 63) {
                fail();
                return;
            }
            const auto byte = quint8(m_rest.front());
            m_rest = m_rest.sliced(1);
            bits |= quint64(byte & 0x7f) << shift;
            if (byte < 0x80)
                break;
        }
        value = fromBits<T>(((bits >> 1) ^ (0 - (bits & 1))) + base);
    }
    template <class T>
    void size(std::vector<T>& items) {
        size_t count = 0;
        value(count);
        if (count > size_t(m_rest.size())) // every item takes a byte at least
            fail();
        else
            items.resize(count);
    }

    bool ok() const { return m_ok; }
    bool atEnd() const { return m_rest.isEmpty(); }

private:
    void fail() {
        m_ok = false;
        m_rest = {};
    }

    QByteArrayView m_rest;
    bool m_ok = true;
};

/// Each of the fields in turn, for all items, as the difference from the item before.
template <class Codec, class Item, class... Field>
void columns(Codec& codec, std::vector<Item>& items, Field Item::*... fields) {
    codec.size(items);
    const auto column = [&](auto field) {
        quint64 previous = 0;
        for (Item& item : items) {
            codec.value(item.*field, previous);
            previous = toBits(item.*field);
        }
    };
    (column(fields), ...);
}

template <class Codec>
void layout(Codec& codec, SendBatch& batch) {
    codec.value(batch.producer);
    codec.value(batch.at);
    codec.value(batch.sent);
    columns(codec, batch.sends, &Send::number, &Send::partition, &Send::scheduled, &Send::finished, &Send::outcome,
            &Send::error, &Send::offset);
}

template <class Codec>
void layout(Codec& codec, ReadBatch& batch) {
    codec.value(batch.consumer);
    codec.value(batch.at);
    columns(codec, batch.reads, &Read::partition, &Read::at);
}

template <class Codec>
void layout(Codec& codec, LogBatch& batch) {
    columns(codec, batch.records, &Stored::partition, &Stored::offset, &Stored::producer, &Stored::number);
}

template <class Codec>
void layout(Codec& codec, LogEnds& ends) {
    codec.value(ends.node);
    codec.value(ends.at);
    codec.value(ends.answering);
    columns(codec, ends.replicas, &ReplicaEnd::partition, &ReplicaEnd::end, &ReplicaEnd::leads, &ReplicaEnd::watermark);
}

template <class Codec>
void layout(Codec& codec, TrafficSummary& summary) {
    using Count = TrafficSummary::Count;
    using Progress = TrafficSummary::Progress;
    codec.value(summary.reads);
    codec.value(summary.probe);
    codec.value(summary.at);
    codec.value(summary.sent);
    columns(codec, summary.counts, &Count::outcome, &Count::error, &Count::count);
    columns(codec, summary.latencies, &TrafficSummary::Latency::slot);
    for (auto& latency : summary.latencies) {
        codec.value(latency.histogram.max);
        columns(codec, latency.histogram.bins, &LatencyHistogram::Bin::index, &LatencyHistogram::Bin::count);
    }
    columns(codec, summary.progress, &Progress::partition, &Progress::count);
    for (Progress& progress : summary.progress) {
        codec.value(progress.span.from, toBits(summary.at));
        codec.value(progress.span.to, toBits(summary.at));
        columns(codec, progress.pauses, &Interval::from, &Interval::to);
    }
}

} // namespace

template <class T>
void appendPacked(QByteArray& chunk, T batch) {
    Packer packer(chunk);
    layout(packer, batch);
}

template <class T>
std::optional<std::vector<T>> unpackChunk(QByteArrayView chunk) {
    Unpacker unpacker(chunk);
    std::vector<T> batches;
    while (!unpacker.atEnd())
        layout(unpacker, batches.emplace_back());
    return unpacker.ok() ? std::optional(std::move(batches)) : std::nullopt;
}

template void appendPacked(QByteArray&, SendBatch);
template void appendPacked(QByteArray&, ReadBatch);
template void appendPacked(QByteArray&, LogBatch);
template void appendPacked(QByteArray&, LogEnds);
template std::optional<std::vector<LogEnds>> unpackChunk(QByteArrayView);
template void appendPacked(QByteArray&, TrafficSummary);
template std::optional<std::vector<SendBatch>> unpackChunk(QByteArrayView);
template std::optional<std::vector<ReadBatch>> unpackChunk(QByteArrayView);
template std::optional<std::vector<LogBatch>> unpackChunk(QByteArrayView);
template std::optional<std::vector<TrafficSummary>> unpackChunk(QByteArrayView);

} // namespace bd
