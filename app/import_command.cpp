#include "app/command_line.h"
#include "app/terminal.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/config/client_import.h"
#include "core/config/client_keys.h"
#include "core/config/profile_file.h"
#include "core/config/profile_writer.h"
#include "core/report/json_values.h"

#include <QFileInfo>
#include <QJsonArray>

namespace bd {
namespace {

Result<> saveImport(const ClientImport& imported, const QString& path, bool keychain) {
    if (imported.bootstrap.isEmpty())
        return badInput(fill(Text::tr("%1 names no broker."), imported.path), Text::tr("Add --bootstrap HOST:PORT."));
    if (QFileInfo::exists(path))
        return badInput(fill(Text::tr("%1 already exists, and an import never replaces a file."), path),
                        Text::tr("Choose another name, or delete it first."));
    Profile profile = imported.profile(QFileInfo(path).completeBaseName());
    if (keychain)
        BD_CHECK(keepInKeychain(profile, imported.secrets));
    BD_CHECK(makeDirectory(QFileInfo(path).path()));
    BD_CHECK(writeFile(path, profileYaml(profile)));
    printErr(fill(imported.secrets.isEmpty() ? Text::tr("Wrote %1")
                  : keychain ? Text::tr("Wrote %1. Its secrets are in the system keychain.")
                             : Text::tr("Wrote %1. It holds no secrets: they stay in the imported file."),
                  path));
    return {};
}

} // namespace

Result<int> importCommand(CommandLine& line) {
    BD_CHECK(line.parse(
        {"import FILE [--profile NAME] [--out PROFILE.yaml] [--bootstrap HOST:PORT] [--keychain]",
         {{"out", Text::tr("Write a profile."), "PROFILE.yaml"},
          {"profile", Text::tr("Which profile of Spring or Quarkus, or which cluster of MirrorMaker."), "NAME"},
          {"bootstrap", Text::tr("The brokers, in place of those that the file names."), "HOST:PORT"},
          {"keychain", Text::tr("With --out: copy the secrets to the system keychain.")}},
         1,
         1}));
    BD_TRY(imported, importClientFile(line.words().first(), {line.value("profile")}));
    if (line.has("bootstrap")) {
        BD_TRY(brokers, parseBootstrap(line.value("bootstrap")));
        imported.bootstrap = brokers;
    }
    if (imported.bootstrap.isEmpty())
        imported.notes << Text::tr("The file names no broker: give one with --bootstrap.");
    if (line.has("out"))
        BD_CHECK(saveImport(imported, line.value("out"), line.has("keychain")));

    Settings shown = imported.client;
    shown.insert(imported.secrets);
    shown.insert(imported.variables);
    shown = maskSecrets(shown);
    const QStringList brokers = imported.profile({}).brokers();
    if (line.json()) {
        printJson(QJsonObject{{"bootstrap", QJsonArray::fromStringList(brokers)},
                              {"client", settingsJson(shown)},
                              {"ignored", QJsonArray::fromStringList(imported.ignored)},
                              {"notes", QJsonArray::fromStringList(imported.notes)}});
        for (const QString& note : std::as_const(imported.notes))
            printErr(note);
        return Passed;
    }
    Table table;
    table.rows << QList<Cell>{QString("bootstrap.servers"), brokers.join(", ")};
    for (const auto& [key, value] : shown.asKeyValueRange())
        table.rows << QList<Cell>{key, value.section('\n', 0, 0)};
    QStringList parts{tableText(table)};
    if (!imported.ignored.isEmpty())
        parts << fill(Text::tr("Ignored: %1"), imported.ignored.join(", "));
    printOut((parts + imported.notes).join("\n\n"));
    return Passed;
}

} // namespace bd
