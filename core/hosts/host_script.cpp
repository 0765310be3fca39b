#include "core/hosts/host_script.h"

#include "core/base/files.h"
#include "core/base/text.h"

namespace bd {

QString hostLibrary(const QStringList& names) {
    QString text;
    for (const QString& name : names)
        text += resourceText("host/" + name + ".sh");
    return text;
}

Result<QString> runOnHost(RemoteShell& shell, const QString& script, const std::stop_token& stop, Duration timeout) {
    BD_TRY(output, shell.run(script, timeout, stop));
    if (output.status != 0)
        return unavailable(fill(Text::tr("A command on %1 failed with status %2: %3"), shell.name(), output.status,
                                output.err.simplified().right(400)));
    return output.out;
}

} // namespace bd
