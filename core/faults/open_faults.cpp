#include "core/faults/open_faults.h"

#include "core/base/files.h"

#include <QDebug>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace bd {
namespace {

QDir folder() {
    return {stateDirectory() + "/open-faults"};
}

} // namespace

void noteOpenFault(const OpenFault& fault) {
    const QJsonObject note{
        {"cluster", fault.cluster}, {"node", fault.node}, {"host", fault.host}, {"kind", fault.kind}};
    // Written in place: waiting for the disk would delay the fault.
    QFile file(folder().filePath(fault.id));
    if (!makeDirectory(folder().path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(QJsonDocument(note).toJson()) < 0)
        qWarning().noquote() << "cannot note the open fault:" << file.errorString();
}

void closeOpenFault(const QString& id) {
    folder().remove(id);
}

QList<OpenFault> openFaults(const QString& cluster) {
    QList<OpenFault> faults;
    for (const QString& id : folder().entryList(QDir::Files)) {
        const QJsonDocument note = QJsonDocument::fromJson(readFile(folder().filePath(id)).value_or(""));
        if (note["cluster"].toString() == cluster)
            faults << OpenFault{id, cluster, note["node"].toInt(), note["host"].toString(), note["kind"].toString()};
    }
    return faults;
}

} // namespace bd
