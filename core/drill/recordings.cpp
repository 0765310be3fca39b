#include "core/drill/recordings.h"

#include "core/base/files.h"
#include "core/drill/drill.h"

#include <QFile>

namespace bd {

QStringList recordedDrills() {
    QStringList names = builtInDrills();
    names.removeIf([](const QString& name) { return !QFile::exists(":/runs/" + name + ".drill"); });
    return names;
}

Result<QString> recordingOf(const QString& drill) {
    const QString folder = cacheDirectory() + "/recordings";
    BD_TRY(content, readFile(":/runs/" + drill + ".drill", 16 << 20));
    BD_CHECK(makeDirectory(folder));
    BD_CHECK(writeFile(folder + '/' + drill + ".drill", content));
    return folder + '/' + drill + ".drill";
}

} // namespace bd
