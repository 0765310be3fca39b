#include "core/kafka/wire/wire_format.h"

namespace bd {

WireWriter& WireWriter::string(const QString& text) {
    const QByteArray utf8 = text.toUtf8();
    if (m_flexible)
        varint(utf8.size() + 1);
    else
        number<qint16>(qint16(utf8.size()));
    m_bytes += utf8;
    return *this;
}

WireWriter& WireWriter::blob(const QByteArray& bytes) {
    count(bytes.size());
    m_bytes += bytes;
    return *this;
}

WireWriter& WireWriter::count(qsizetype items) {
    if (m_flexible)
        varint(items + 1);
    else
        number<qint32>(qint32(items));
    return *this;
}

WireWriter& WireWriter::endStructure() {
    if (m_flexible)
        varint(0);
    return *this;
}

void WireWriter::varint(quint32 value) {
    for (; value >= 0x80; value >>= 7)
        m_bytes += char(value | 0x80);
    m_bytes += char(value);
}

QString WireReader::string() {
    const qsizetype length = m_flexible ? varint() - 1 : number<qint16>();
    return length <= 0 ? QString() : QString::fromUtf8(take(length));
}

QList<int> WireReader::ids() {
    QList<int> values;
    for (qsizetype left = count(); left > 0 && m_ok; --left)
        values << number<qint32>();
    return values;
}

QStringList WireReader::strings() {
    QStringList values;
    for (qsizetype left = count(); left > 0 && m_ok; --left)
        values << string();
    return values;
}

void WireReader::endStructure() {
    taggedField(-1);
}

QByteArrayView WireReader::taggedField(int tag) {
    QByteArrayView found;
    for (qsizetype tags = m_flexible ? varint() : 0; tags > 0 && m_ok; --tags) {
        const bool wanted = varint() == tag;
        const QByteArrayView field = take(varint());
        found = wanted ? field : found;
    }
    return found;
}

QByteArrayView WireReader::take(qsizetype bytes) {
    m_ok = m_ok && bytes <= m_rest.size();
    if (!m_ok)
        return {};
    const QByteArrayView taken = m_rest.first(bytes);
    m_rest = m_rest.sliced(bytes);
    return taken;
}

qsizetype WireReader::count() {
    const qsizetype items = m_flexible ? varint() - 1 : number<qint32>();
    m_ok = m_ok && items <= m_rest.size();
    return m_ok ? std::max<qsizetype>(items, 0) : 0;
}

qsizetype WireReader::varint() {
    qsizetype value = 0;
    for (int shift = 0; shift < 35; shift += 7) {
        const auto byte = number<quint8>();
        value |= qsizetype(byte & 0x7f) << shift;
        if (byte < 0x80)
            return value;
    }
    m_ok = false;
    return 0;
}

} // namespace bd
