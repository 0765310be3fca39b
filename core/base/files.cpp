#include "core/base/files.h"

#include "core/base/text.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace bd {
namespace {

QString below(QStandardPaths::StandardLocation location) {
    return QStandardPaths::writableLocation(location) + "/brokerdrill";
}

} // namespace

QString cacheDirectory() {
    return below(QStandardPaths::GenericCacheLocation);
}

QString configDirectory() {
    return below(QStandardPaths::GenericConfigLocation);
}

QString dataDirectory() {
    return below(QStandardPaths::GenericDataLocation);
}

QString stateDirectory() {
    return below(QStandardPaths::GenericStateLocation);
}

Result<> makeDirectory(const QString& path) {
    if (!QDir().mkpath(path))
        return unavailable(fill(Text::tr("Cannot create the folder %1."), path),
                           Text::tr("Check its permissions and the free space."));
    return {};
}

Result<QByteArray> readFile(const QString& path, qint64 limit) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return badInput(fill(Text::tr("Cannot read %1: %2."), path, file.errorString()),
                        Text::tr("Check the path and its permissions."));
    QByteArray content = file.read(limit + 1);
    if (content.size() > limit)
        return badInput(fill(Text::tr("%1 is larger than the limit of %2 KiB."), path, limit / 1024),
                        Text::tr("Check that it is the file you meant."));
    return content;
}

Result<> writeFile(const QString& path, const QByteArray& content) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.commit())
        return unavailable(fill(Text::tr("Cannot write %1: %2."), path,
                                // A write that got part of the way sets only errno.
                                file.error() == QFile::NoError ? qt_error_string() : file.errorString()),
                           Text::tr("Check that the folder exists, its permissions and the free space."));
    return {};
}

QString resourceText(const QString& path) {
    return QString::fromUtf8(readFile(":/" + path).value());
}

QString expandPath(const QString& path, const QString& base) {
    if (path.isEmpty())
        return path;
    if (path.startsWith("~/"))
        return QDir::homePath() + path.mid(1);
    return QDir(base).absoluteFilePath(path);
}

} // namespace bd
