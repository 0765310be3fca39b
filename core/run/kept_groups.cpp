#include "core/run/kept_groups.h"

#include "core/base/files.h"

namespace bd {
namespace {

QString keptGroupsPath() {
    return stateDirectory() + "/kept-groups";
}

} // namespace

QStringList keptGroups() {
    return QString::fromUtf8(readFile(keptGroupsPath()).value_or(QByteArray())).split('\n', Qt::SkipEmptyParts);
}

Result<> noteKeptGroups(const QStringList& groups) {
    constexpr qsizetype most = 1000;
    BD_CHECK(makeDirectory(stateDirectory()));
    return writeFile(keptGroupsPath(), (groups + keptGroups()).mid(0, most).join('\n').toUtf8());
}

} // namespace bd
