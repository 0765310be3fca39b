#include "core/lab/unflushed.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QDir>
#include <QtEndian>

namespace bd {
namespace {

/// By the name of the partition's folder.
QMap<QString, qint64> recoveryPoints(const QString& folder) {
    QMap<QString, qint64> points;
    for (const QByteArray& line :
         readFile(folder + "/recovery-point-offset-checkpoint", 64 << 20).value_or("").split('\n')) {
        if (const QByteArrayList words = line.split(' '); words.size() == 3)
            points[words[0] + '-' + words[1]] = words[2].toLongLong();
    }
    return points;
}

qint64 flushedLength(QFile& segment, qint64 recoveryPoint, qint64 since) {
    // A batch starts with its first offset and the length of its rest. Its newest timestamp ends its 43rd byte.
    constexpr qint64 headerLength = 43;
    for (qint64 at = 0;;) {
        const QByteArray header = segment.seek(at) ? segment.read(headerLength) : QByteArray();
        if (header.size() < headerLength)
            return at;
        if (qFromBigEndian<qint64>(header.constData()) >= recoveryPoint &&
            qFromBigEndian<qint64>(header.constData() + 35) > since)
            return at;
        at += 12 + qint64(qFromBigEndian<quint32>(header.constData() + 8));
    }
}

} // namespace

Result<> dropUnflushed(const QString& folder, qint64 since) {
    const QMap<QString, qint64> points = recoveryPoints(folder);
    for (const QFileInfo& partition : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QFileInfoList segments = QDir(partition.filePath()).entryInfoList({"*.log"}, QDir::Files, QDir::Name);
        if (segments.isEmpty() || partition.fileName().startsWith("__cluster_metadata"))
            continue;
        QFile newest(segments.last().filePath());
        if (!newest.open(QIODevice::ReadWrite) ||
            !newest.resize(std::min(newest.size(), flushedLength(newest, points.value(partition.fileName()), since))))
            return unavailable(fill(Text::tr("Cannot write %1: %2."), newest.fileName(), newest.errorString()));
    }
    return {};
}

} // namespace bd
