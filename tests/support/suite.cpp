#include "tests/support/suite.h"

#include "core/base/files.h"
#include "core/base/translation.h"
#include "core/drill/all_kinds.h"

#include <QApplication>
#include <QTemporaryDir>

#include <csignal>

namespace bd::test {
namespace {

QMap<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, const std::function<std::unique_ptr<QObject>()>& make) {
    suites()[QFileInfo(file).baseName()] = make;
    return true;
}

QString scratchPath(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString scratchFile(const QString& name, const QByteArray& content) {
    const QString path = scratchPath(name);
    if (const auto written = makeDirectory(QFileInfo(path).path()).and_then([&] { return writeFile(path, content); });
        !written)
        qFatal("%s", qUtf8Printable(written.error().text()));
    return path;
}

QString testPath(const QString& name) {
    return TESTS_DIR "/" + name;
}

} // namespace bd::test

int main(int argc, char** argv) {
    using namespace bd::test;
    std::signal(SIGPIPE, SIG_IGN);
    // The cache stays the user's, for the Kafka jars.
    for (const char* variable : {"XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"})
        qputenv(variable, scratchPath(variable).toUtf8());
    qunsetenv("SSH_AUTH_SOCK");
    qputenv("QTEST_FUNCTION_TIMEOUT", "86400000"); // CTest has the limit, and a soak has none
    qputenv("LANGUAGE", "en");
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    bd::installTranslation();
    bd::installCatalog(bd::allKinds());

    const QStringList arguments = QApplication::arguments();
    int failures = 0;
    for (const QString& name : arguments.size() > 1 ? QStringList{arguments[1]} : suites().keys()) {
        if (!suites().contains(name))
            qFatal("No such suite. There are: %s", qUtf8Printable(suites().keys().join(' ')));
        // QtTest's own crash handler would take SIGPIPE for a crash.
        failures +=
            QTest::qExec(suites()[name]().get(), QStringList{arguments[0], "-nocrashhandler"} + arguments.mid(2));
    }
    return failures == 0 ? 0 : 1;
}
