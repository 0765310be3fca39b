#include "core/lab/kafka_jars.h"

#include "core/base/files.h"
#include "core/base/process.h"
#include "core/base/text.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace bd {
namespace {

struct Jars {
    QString name;
    QString version;
    QString pom;
    QString cache; ///< The folder for all its versions.
    int megabytes = 0;
};

Result<> runMaven(const Jars& wanted, const QString& folder, const Progress& progress, const std::stop_token& stop) {
    if (findProgram("mvn").isEmpty())
        return unavailable(fill(Text::tr("Maven is needed to download %1, and is not installed."), wanted.name),
                           Text::tr("Install it, for example with \"sudo apt install maven\"."));
    BD_CHECK(writeFile(folder + "/pom.xml", resourceText(wanted.pom).toUtf8()));
    QProcess maven;
    maven.setProcessChannelMode(QProcess::MergedChannels);
    maven.setWorkingDirectory(folder);
    maven.start("mvn",
                {"--batch-mode", "-Dwanted.version=" + wanted.version, "-DincludeScope=runtime",
                 "-DoutputDirectory=jars", "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies"});
    progress(fill(Text::tr("Downloading %1 with Maven (about %2 MB, once)"), wanted.name, wanted.megabytes));

    int files = 0;
    QString firstError;
    Instant lastOutput = Clock::now();
    Instant lastReport = lastOutput;
    while (maven.state() != QProcess::NotRunning || maven.canReadLine()) {
        if (stop.stop_requested() || Clock::now() - lastOutput > 5min) {
            maven.kill();
            maven.waitForFinished();
            return unavailable(fill(Text::tr("The download of %1 was stopped."), wanted.name),
                               Text::tr("Check the network and try again."));
        }
        if (!maven.canReadLine()) {
            maven.waitForReadyRead(200);
            continue;
        }
        const QString line = QString::fromUtf8(maven.readLine()).trimmed();
        lastOutput = Clock::now();
        if (firstError.isEmpty() && line.startsWith("[ERROR] "))
            firstError = line.mid(8).section(" -> [Help", 0, 0);
        files += line.contains("Downloaded from") ? 1 : 0;
        if (files > 0 && lastOutput - lastReport > 2s) {
            progress(fill(Text::tr("Downloading %1: %n file(s) so far", nullptr, files), wanted.name));
            lastReport = lastOutput;
        }
    }
    if (maven.exitStatus() != QProcess::NormalExit || maven.exitCode() != 0)
        return unavailable(fill(Text::tr("Maven could not download %1: %2."), wanted.name, firstError),
                           Text::tr("Check the version, and that Maven can reach its repository."));
    return {};
}

Result<QStringList> fetchJars(const Jars& wanted, const Progress& progress, const std::stop_token& stop) {
    const QString cache = cacheDirectory() + '/' + wanted.cache;
    const QString folder = cache + '/' + wanted.version;
    if (!QFileInfo::exists(folder)) {
        // The folder gets its name only when it is whole, so a broken download is never taken for a finished one.
        BD_CHECK(makeDirectory(cache));
        const QTemporaryDir scratch(folder + "-partial-XXXXXX");
        if (!scratch.isValid())
            return unavailable(fill(Text::tr("Cannot write %1: %2."), cache, scratch.errorString()));
        BD_CHECK(runMaven(wanted, scratch.path(), progress, stop));
        QDir().rename(scratch.filePath("jars"), folder);
    }
    QStringList jars;
    for (const QFileInfo& jar : QDir(folder).entryInfoList({"*.jar"}, QDir::Files, QDir::Name))
        jars << jar.absoluteFilePath();
    if (jars.isEmpty())
        return unavailable(fill(Text::tr("There are no jars in %1."), folder),
                           Text::tr("Delete that folder and try again."));
    return jars;
}

} // namespace

Result<QStringList> fetchKafka(const QString& version, const Progress& progress, const std::stop_token& stop) {
    return fetchJars({"Kafka " + version, version, "lab/pom.xml", "kafka", 55}, progress, stop);
}

Result<QStringList> fetchTokenServer(const Progress& progress, const std::stop_token& stop) {
    return fetchJars({"Spring Authorization Server", "3.5.6", "lab/token-server-pom.xml", "token-server", 26}, progress,
                     stop);
}

Result<QString> findJava() {
    static const QRegularExpression major(R"(version "(\d+))");
    QStringList candidates{findProgram("java")};
    if (!qEnvironmentVariableIsEmpty("JAVA_HOME"))
        candidates.prepend(qEnvironmentVariable("JAVA_HOME") + "/bin/java");
    for (const QString& java : std::as_const(candidates)) {
        const auto answer = runProgram({java, "-version"}, 30s);
        if (answer && major.match(answer->err).captured(1).toInt() >= 17)
            return java;
    }
    return unavailable(Text::tr("The lab needs Java 17 or newer, and found none under JAVA_HOME or on the PATH."),
                       Text::tr("Install one, for example with \"sudo apt install default-jre-headless\"."));
}

} // namespace bd
