#pragma once

#include "core/base/error.h"

#include <QTest>

#include <functional>
#include <memory>

namespace bd::test {

/// Makes a suite known under the name of its file.
bool registerSuite(const char* file, const std::function<std::unique_ptr<QObject>()>& make);

/// A path in a folder that is removed when the program ends. The user's own folders point there too.
QString scratchPath(const QString& name);
/// Writes a file there, and returns its path.
QString scratchFile(const QString& name, const QByteArray& content);
/// A path below tests/.
QString testPath(const QString& name);

template <class T>
QByteArray errorOf(const Result<T>& result) {
    return result ? QByteArray() : result.error().text().toUtf8();
}

inline QByteArray lackOf(const QString& text, const QString& part) {
    return text.contains(part) ? QByteArray() : (part + " is not in: " + text).toUtf8();
}

} // namespace bd::test

#define BD_SUITE(Class)                                                                                                \
    static const bool registered##Class = ::bd::test::registerSuite(__FILE__, [] { return std::make_unique<Class>(); })

#define VERIFY_OK(result) QCOMPARE(::bd::test::errorOf(result), QByteArray())

#define VERIFY_HAS(text, part)                                                                                         \
    do {                                                                                                               \
        const QByteArray complaint = ::bd::test::lackOf(text, part);                                                   \
        QVERIFY2(complaint.isEmpty(), complaint);                                                                      \
    } while (false)
