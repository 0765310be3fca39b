#pragma once

#include "core/model/records.h"

#include <QList>
#include <QString>
#include <QStringList>
#include <QtEndian>

namespace bd {

/// Writes the primitive types of Kafka's protocol. "Flexible" versions use compact lengths and end each structure with
/// tagged fields.
class WireWriter {
public:
    explicit WireWriter(bool flexible = false) : m_flexible(flexible) {}

    template <class T>
    WireWriter& number(T value) {
        const T big = qToBigEndian(value);
        m_bytes.append(reinterpret_cast<const char*>(&big), sizeof big);
        return *this;
    }
    WireWriter& string(const QString& text);
    /// Only in versions that are not flexible.
    WireWriter& blob(const QByteArray& bytes);
    /// The length of an array; -1 is the null array.
    WireWriter& count(qsizetype items);
    WireWriter& endStructure();
    const QByteArray& bytes() const { return m_bytes; }

private:
    void varint(quint32 value);

    bool m_flexible;
    QByteArray m_bytes;
};

/// Reads what a broker sent, trusting none of it: past a short or absurd field, reads yield zeros and `ok()` is false.
class WireReader {
public:
    explicit WireReader(QByteArrayView bytes, bool flexible = false) : m_rest(bytes), m_flexible(flexible) {}

    template <class T>
    T number() {
        const QByteArrayView bytes = take(sizeof(T));
        return m_ok ? qFromBigEndian<T>(bytes.data()) : T{};
    }
    QString string();
    QList<int> ids();
    QStringList strings();
    QByteArray blob() { return take(count()).toByteArray(); }
    void skip(qsizetype bytes) { take(bytes); }
    void endStructure();
    /// Ends a structure as well, and gives that one of its tagged fields; nothing if it is absent.
    QByteArrayView taggedField(int tag);
    /// Calls `readItem` for each item of an array of structures.
    template <class Read>
    void each(Read readItem) {
        for (qsizetype left = count(); left > 0 && m_ok; --left) {
            readItem();
            endStructure();
        }
    }

    bool ok() const { return m_ok; }
    QByteArrayView rest() const { return m_rest; }

private:
    QByteArrayView take(qsizetype bytes);
    qsizetype count();
    qsizetype varint();

    QByteArrayView m_rest;
    bool m_flexible;
    bool m_ok = true;
};

} // namespace bd
