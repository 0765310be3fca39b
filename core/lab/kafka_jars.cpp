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

Result<> runMaven(const QString& version, const QString& folder, const Progress& progress,
                  const std::stop_token& stop) {
    if (findProgram("mvn").isEmpty())
        return unavailable(Text::tr("Maven is needed to download Kafka, and is not installed."),
                           Text::tr("Install it, for example with \"sudo apt install maven\"."));
    BD_CHECK(writeFile(folder + "/pom.xml", resourceText("lab/pom.xml").toUtf8()));
    QProcess maven;
    maven.setProcessChannelMode(QProcess::MergedChannels);
    maven.setWorkingDirectory(folder);
    maven.start("mvn",
                {"--batch-mode", "-Dkafka.version=" + version, "-DincludeScope=runtime", "-DoutputDirectory=jars",
                 "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies"});
    progress(fill(Text::tr("Downloading Kafka %1 with Maven (about 55 MB, once)"), version));

    int files = 0;
    QString firstError;
    Instant lastOutput = Clock::now();
    Instant lastReport = lastOutput;
    while (maven.state() != QProcess::NotRunning || maven.canReadLine()) {
        if (stop.stop_requested() || Clock::now() - lastOutput > 5min) {
            maven.kill();
            maven.waitForFinished();
            return unavailable(Text::tr("The download of Kafka was stopped."),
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
            progress(fill(Text::tr("Downloading Kafka %1: %n file(s) so far", nullptr, files), version));
            lastReport = lastOutput;
        }
    }
    if (maven.exitStatus() != QProcess::NormalExit || maven.exitCode() != 0)
        return unavailable(fill(Text::tr("Maven could not download Kafka %1: %2."), version, firstError),
                           Text::tr("Check the version, and that Maven can reach its repository."));
    return {};
}

} // namespace

Result<QStringList> fetchKafka(const QString& version, const Progress& progress, const std::stop_token& stop) {
    const QString cache = cacheDirectory() + "/kafka";
    const QString folder = cache + '/' + version;
    if (!QFileInfo::exists(folder)) {
        // The folder gets its name only when it is whole, so a broken download is never taken for a finished one.
        BD_CHECK(makeDirectory(cache));
        const QTemporaryDir scratch(folder + "-partial-XXXXXX");
        if (!scratch.isValid())
            return unavailable(fill(Text::tr("Cannot write %1: %2."), cache, scratch.errorString()));
        BD_CHECK(runMaven(version, scratch.path(), progress, stop));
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
