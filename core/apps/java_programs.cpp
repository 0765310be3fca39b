#include "core/apps/java_programs.h"

#include "core/base/files.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/lab/lab.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QTemporaryDir>

namespace bd {
namespace {

/// Returns the folder of the classes. Its name is a digest of the sources, so that a new release compiles anew.
Result<QString> compileJava(const QString& java, const QString& classPath, const std::stop_token& stop) {
    QMap<QString, QByteArray> sources;
    for (QDirIterator files(":/java", {"*.java"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next().mid(2);
        sources[QFileInfo(path).fileName()] = resourceText(path).toUtf8();
    }
    const QString cache = cacheDirectory() + "/java";
    QString folder =
        cache + '/' +
        QCryptographicHash::hash(sources.values().join() + java.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
    if (QFileInfo::exists(folder))
        return folder;

    BD_CHECK(makeDirectory(cache));
    const QTemporaryDir scratch(folder + "-partial-XXXXXX");
    // Most Java runtimes have the compiler's module, even where they lack the javac command.
    QStringList command{java,
                        "-m",
                        "jdk.compiler/com.sun.tools.javac.Main",
                        "-proc:none",
                        "-encoding",
                        "UTF-8",
                        "-cp",
                        classPath,
                        "-d",
                        scratch.filePath("classes")};
    for (const auto& [name, source] : sources.asKeyValueRange()) {
        command << scratch.filePath(name);
        BD_CHECK(writeFile(command.last(), source));
    }
    BD_TRY(compiled, runProgram(command, 3min, {}, stop));
    if (compiled.status != 0)
        return unavailable(fill(Text::tr("The Java probe and the sample shop could not be compiled: %1"),
                                (compiled.err + compiled.out).simplified().left(300)),
                           Text::tr("Install a JDK, for example with \"sudo apt install default-jdk-headless\"."));
    QDir().rename(scratch.filePath("classes"), folder);
    return folder;
}

} // namespace

Result<QStringList> javaCommand(const QString& program, const std::stop_token& stop) {
    BD_TRY(java, findJava());
    BD_TRY(jars, fetchKafka(LabSpec::newestKafka, [](const QString&) {}, stop));
    const QString classPath =
        jars.filter(QRegularExpression(
                        "/(kafka-clients|slf4j|lz4|snappy|zstd|jackson-(core|databind|annotations)|jose4j)[^/]*$"))
            .join(':');
    BD_TRY(classes, compileJava(java, classPath, stop));
    // A small heap and the quick compiler alone, as for the lab's nodes, with which they share a laptop.
    return QStringList{java,
                       "-Xmx192m",
                       "-XX:+UseSerialGC",
                       "-XX:TieredStopAtLevel=1",
                       "-XX:-UsePerfData",
                       "-Dorg.slf4j.simpleLogger.defaultLogLevel=error",
                       "-Djava.security.krb5.conf=" +
                           qEnvironmentVariable("KRB5_CONFIG", "/etc/krb5.conf").section(':', 0, 0),
                       "-cp",
                       classes + ':' + classPath,
                       "brokerdrill." + program.toLower() + '.' + program};
}

} // namespace bd
