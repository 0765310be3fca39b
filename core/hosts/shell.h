#pragma once

#include "core/base/process.h"
#include "core/base/prompter.h"

#include <optional>
#include <stop_token>

namespace bd {

/// Runs POSIX shell scripts on one host, with the rights that faults need. For one thread at a time.
class RemoteShell {
public:
    virtual ~RemoteShell() = default;
    /// Connects if need be. A script that was cut off, or whose exit status did not arrive, is an error; one that ran
    /// and failed is not.
    virtual Result<CommandOutput> run(const QString& script, Duration timeout, const std::stop_token& stop) = 0;
    /// "user@host", for messages.
    virtual Translatable name() const = 0;
};

/// A shell on this machine, with the operator's own rights.
std::unique_ptr<RemoteShell> localShell();

} // namespace bd
