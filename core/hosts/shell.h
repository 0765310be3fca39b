#pragma once

#include "core/base/process.h"
#include "core/base/prompter.h"

#include <optional>
#include <stop_token>

namespace bd {

/// Where a shell runs, as faults need to know it.
struct ShellPlace {
    bool onConsole = false; ///< On the operator's machine, and so among the broker's clients.
    /// Where it keeps its faults, if it is not root and so cannot use the host's own folder.
    QString faultFolder;
    /// If the broker is not a process there, but in a container that this engine's program reaches.
    QString engine;
    QString container;
};

/// Runs POSIX shell scripts on one host, with the rights that faults need. For one thread at a time.
class RemoteShell {
public:
    virtual ~RemoteShell() = default;
    /// Connects if need be. A script that was cut off, or whose exit status did not arrive, is an error; one that ran
    /// and failed is not.
    virtual Result<CommandOutput> run(const QString& script, Duration timeout, const std::stop_token& stop) = 0;
    /// "user@host", for messages.
    virtual Translatable name() const = 0;
    virtual ShellPlace place() const { return {}; }
};

/// A shell on this machine, with the operator's own rights.
std::unique_ptr<RemoteShell> localShell();
/// The same under that name, for a node. With `sudo` it is root, if that needs no password.
std::unique_ptr<RemoteShell> localShellFor(const Translatable& name, const ShellPlace& place, bool sudo = false);

} // namespace bd
