#pragma once

#include "core/base/error.h"

namespace bd {

/// The product's own folders, below the XDG base directories. None is created by asking for it.
QString cacheDirectory();
QString configDirectory();
QString dataDirectory();
QString stateDirectory();

Result<> makeDirectory(const QString& path);
/// Reads a whole file, and refuses one of more than `limit` bytes.
Result<QByteArray> readFile(const QString& path, qint64 limit = 1 << 20);
/// Replaces the file in one step: a failure leaves an earlier file as it was.
Result<> writeFile(const QString& path, const QByteArray& content);
/// A file that is built into the program, by its path below resources/.
QString resourceText(const QString& path);
/// Resolves "~/" and paths relative to `base`, as users write them in files.
QString expandPath(const QString& path, const QString& base);

} // namespace bd
