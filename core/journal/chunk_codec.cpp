#include "core/journal/chunk_codec.h"

#include "core/journal/error_numbers.h"

#include <QStringList>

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

    /// The names that occur, then for each item its name's place among them. No error is place 0.
    template <class Item>
    void errors(std::vector<Item>& items) {
        QStringList names{QString()};
        for (const Item& item : items) {
            if (!names.contains(item.error))
                names << item.error;
        }
        const QByteArray list = names.join('\n').toUtf8();
        qsizetype length = list.size();
        value(length);
        m_bytes += list;
        for (const Item& item : items) {
            qsizetype place = names.indexOf(item.error);
            value(place);
        }
    }

private:
    QByteArray& m_bytes;
};

class Unpacker {
public:
    Unpacker(QByteArrayView bytes, ErrorForm errors) : m_rest(bytes), m_errors(errors) {}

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

    template <class Item>
    void errors(std::vector<Item>& items) {
        if (m_errors == ErrorForm::Numbers) {
            int number = 0;
            for (Item& item : items) {
                value(number, toBits(number));
                item.error = nameOfErrorNumber(number);
            }
            return;
        }
        constexpr size_t longestList = 64 << 10;
        size_t length = 0;
        value(length);
        if (length > std::min(size_t(m_rest.size()), longestList))
            return fail();
        const QStringList names = QString::fromUtf8(m_rest.first(qsizetype(length))).split('\n');
        m_rest = m_rest.sliced(qsizetype(length));
        for (Item& item : items) {
            size_t place = 0;
            value(place);
            if (place >= size_t(names.size()))
                return fail();
            item.error = names[qsizetype(place)];
        }
    }

    bool ok() const { return m_ok; }
    bool atEnd() const { return m_rest.isEmpty(); }

private:
    void fail() {
        m_ok = false;
        m_rest = {};
    }

    QByteArrayView m_rest;
    ErrorForm m_errors;
    bool m_ok = true;
};

/// One field of all items, as the difference from the item before.
template <class Codec, class Item, class Field>
void column(Codec& codec, std::vector<Item>& items, Field Item::* field) {
    quint64 previous = 0;
    for (Item& item : items) {
        codec.value(item.*field, previous);
        previous = toBits(item.*field);
    }
}

/// The number of items, then each of the fields in turn.
template <class Codec, class Item, class... Field>
void columns(Codec& codec, std::vector<Item>& items, Field Item::*... fields) {
    codec.size(items);
    (column(codec, items, fields), ...);
}

template <class Codec>
void layout(Codec& codec, SendBatch& batch) {
    codec.value(batch.producer);
    codec.value(batch.at);
    codec.value(batch.sent);
    columns(codec, batch.sends, &Send::number, &Send::partition, &Send::scheduled, &Send::finished, &Send::outcome);
    codec.errors(batch.sends);
    column(codec, batch.sends, &Send::offset);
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
    columns(codec, summary.counts, &Count::outcome);
    codec.errors(summary.counts);
    column(codec, summary.counts, &Count::count);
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
std::optional<std::vector<T>> unpackChunk(QByteArrayView chunk, ErrorForm errors) {
    Unpacker unpacker(chunk, errors);
    std::vector<T> batches;
    while (!unpacker.atEnd())
        layout(unpacker, batches.emplace_back());
    return unpacker.ok() ? std::optional(std::move(batches)) : std::nullopt;
}

template void appendPacked(QByteArray&, SendBatch);
template void appendPacked(QByteArray&, ReadBatch);
template void appendPacked(QByteArray&, LogBatch);
template void appendPacked(QByteArray&, LogEnds);
template std::optional<std::vector<LogEnds>> unpackChunk(QByteArrayView, ErrorForm);
template void appendPacked(QByteArray&, TrafficSummary);
template std::optional<std::vector<SendBatch>> unpackChunk(QByteArrayView, ErrorForm);
template std::optional<std::vector<ReadBatch>> unpackChunk(QByteArrayView, ErrorForm);
template std::optional<std::vector<LogBatch>> unpackChunk(QByteArrayView, ErrorForm);
template std::optional<std::vector<TrafficSummary>> unpackChunk(QByteArrayView, ErrorForm);

} // namespace bd
