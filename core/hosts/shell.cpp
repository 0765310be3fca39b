#include "core/hosts/shell.h"

#include "core/base/text.h"

namespace bd {
namespace {

class LocalShell : public RemoteShell {
public:
    LocalShell(Translatable name, ShellPlace place, bool sudo)
        : m_name(std::move(name)), m_place(std::move(place)), m_sudo(sudo) {}

    Result<CommandOutput> run(const QString& script, Duration timeout, const std::stop_token& stop) override {
        const QStringList reader{"sh", "-c", "eval \"$(cat)\""};
        BD_TRY(output,
               runProgram(m_sudo ? QStringList{"sudo", "-k", "-n"} + reader : reader, timeout, script.toUtf8(), stop));
        if (m_sudo && output.status != 0 && output.err.startsWith("sudo:"))
            return refused(
                output.err.simplified() + '.',
                Text::tr("Let this user run sh through sudo without a password, or remove \"sudo\" from the profile."));
        return output;
    }
    Translatable name() const override { return m_name; }
    ShellPlace place() const override { return m_place; }

private:
    Translatable m_name;
    ShellPlace m_place;
    bool m_sudo;
};

} // namespace

std::unique_ptr<RemoteShell> localShell() {
    return localShellFor(Text::tr("this machine"), {.onConsole = true});
}

std::unique_ptr<RemoteShell> localShellFor(const Translatable& name, const ShellPlace& place, bool sudo) {
    return std::make_unique<LocalShell>(name, place, sudo);
}

} // namespace bd
