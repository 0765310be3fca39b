#include "core/config/keychain.h"

#include "core/base/process.h"
#include "core/base/text.h"

namespace bd {
namespace {

Result<CommandOutput> secretTool(const QStringList& action, const QString& entry, const QString& input,
                                 const std::stop_token& stop) {
    const QString remedy = Text::tr("It needs a desktop session, and secret-tool from the package libsecret-tools. "
                                    "Otherwise keep the secret in an environment variable, or be asked for it.");
    const QStringList attributes{"--", "application", "brokerdrill", "entry", entry};
    auto output = runProgram(QStringList{"secret-tool"} + action + attributes, 5min, input.toUtf8(), stop);
    if (output && (output->status == 0 || output->err.isEmpty()))
        return output;
    return unavailable(fill(Text::tr("The system keychain cannot be used (%1)."),
                            output ? output->err.simplified() : output.error().cause),
                       remedy);
}

} // namespace

Result<std::optional<QString>> readKeychain(const QString& entry, const std::stop_token& stop) {
    BD_TRY(output, secretTool({"lookup"}, entry, {}, stop));
    return output.status == 0 ? std::optional(output.out) : std::nullopt;
}

Result<> writeKeychain(const QString& entry, const QString& label, const QString& secret, const std::stop_token& stop) {
    BD_TRY(output, secretTool({"store", "--label=brokerdrill: " + label}, entry, secret, stop));
    if (output.status != 0)
        return unavailable(Text::tr("The system keychain did not take the secret."), Text::tr("Unlock it first."));
    return {};
}

} // namespace bd
