#include "core/hosts/shell.h"

#include "core/base/text.h"

namespace bd {
namespace {

class LocalShell : public RemoteShell {
public:
    Result<CommandOutput> run(const QString& script, Duration timeout, const std::stop_token& stop) override {
        return runProgram({"sh", "-c", "eval \"$(cat)\""}, timeout, script.toUtf8(), stop);
    }
    Translatable name() const override { return Text::tr("this machine"); }
};

} // namespace

std::unique_ptr<RemoteShell> localShell() {
    return std::make_unique<LocalShell>();
}

} // namespace bd
