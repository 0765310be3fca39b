#include "core/lab/lab_files.h"

#include "core/base/files.h"
#include "core/base/process.h"
#include "core/base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUuid>

#include <unistd.h>

namespace bd {
namespace {

/// Makes a key pair and returns its public half.
Result<QString> makeKey(const QString& path) {
    BD_TRY(output,
           runProgram({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "brokerdrill-lab", "-f", path}, 30s));
    if (output.status != 0)
        return unavailable(fill(Text::tr("ssh-keygen failed: %1"), output.err.trimmed()));
    BD_TRY(key, readFile(path + ".pub"));
    return QString::fromUtf8(key);
}

} // namespace

Result<> writeLabFiles(const LabSpec& spec, const QString& folder, const QString& searchPath) {
    BD_CHECK(makeDirectory(folder));
    // Whoever can reach the lab's socket or read the key can run commands as this user.
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    BD_TRY(hostKey, makeKey(folder + "/host_key"));
    BD_CHECK(makeKey(folder + "/client_key"));

    const QString password = QUuid::createUuid().toString(QUuid::Id128);
    QMap<QString, QString> files{
        {"lab.json", QString::fromUtf8(spec.toJson())},
        {"profile.yaml", spec.profile()},
        {"client.properties", spec.clientProperties(folder, password)},
        {"network.sh", resourceText("lab/network.sh")},
        {"node.sh", resourceText("lab/node.sh")},
        {"login.sh", resourceText("lab/login.sh")},
        {"hosts", "127.0.0.1 localhost\n::1 localhost\n"},
        {"passwd", fill("root:*:0:0::/:/bin/sh\nsshd:*:65533:65534::/run/sshd:/bin/false\ndrill:*:%1:%2::/:/bin/sh\n",
                        getuid(), getgid())},
        {"sshd_config", fill("Port %1\nAuthorizedKeysFile \"%2/client_key.pub\"\nSetEnv \"PATH=%3\"\nPidFile none\n"
                             "StrictModes no\nUsePAM no\nPasswordAuthentication no\nKbdInteractiveAuthentication no\n",
                             LabSpec::sshPort, QString(folder).replace('%', "%%"), searchPath)},
    };
    files.insert(spec.access().files(password));
    if (!spec.published().isEmpty())
        files["published.properties"] = spec.clientProperties(folder, password, true);
    for (const LabNode& node : spec.nodes()) {
        const QString name = "node" + QString::number(node.id);
        BD_CHECK(makeDirectory(folder + '/' + name));
        if (node.zookeeper())
            files[name + "/zoo.cfg"] = fill("dataDir=./data\nclientPort=%1\ntickTime=2000\nadmin.enableServer=false\n",
                                            LabSpec::zookeeperPort);
        else
            files[name + "/server.properties"] = spec.serverProperties(node, "data");
        for (const QString& disk : spec.disks(node))
            BD_CHECK(makeDirectory(fill("%1/%2/%3", folder, name, disk)));
        files[name + "/format-options"] = spec.formatOptions(node).join(' ');
        files["hosts"] += node.address() + ' ' + name + '\n';
        files["known_hosts"] += fill("[%1]:%2 %3", node.address(), LabSpec::sshPort, hostKey);
    }
    for (const auto& [name, content] : files.asKeyValueRange())
        BD_CHECK(writeFile(folder + '/' + name, content.toUtf8()));
    if (!spec.secured())
        return {};
    BD_TRY(made, runProgram({"env", "-C", folder, "sh", "-s", "1", "2", "3"}, 1min,
                            resourceText("lab/certificates.sh").toUtf8()));
    if (made.status != 0)
        return unavailable(
            fill(Text::tr("The lab's certificates could not be made: %1"), made.err.trimmed().section('\n', -1)),
            Text::tr("Install OpenSSL 3, for example with \"sudo apt install openssl\"."));
    return {};
}

Result<> writeLabTools(const QString& folder, const QString& java, const QStringList& jars) {
    BD_CHECK(makeDirectory(folder));
    BD_CHECK(writeFile(folder + "/java-path", java.toUtf8()));
    BD_CHECK(writeFile(folder + "/class-path", (QFileInfo(jars.first()).absolutePath() + "/*").toUtf8()));
    const QString script = resourceText("lab/tool.sh");
    for (const auto& name : QRegularExpression(R"(\nkafka-[\w-]+\.sh)").globalMatch(script)) {
        const QString path = folder + '/' + name.captured().trimmed();
        BD_CHECK(writeFile(path, script.toUtf8()));
        QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
    }
    return {};
}

} // namespace bd
