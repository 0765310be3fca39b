#pragma once

#include "core/base/error.h"
#include "core/base/settings.h"
#include "core/base/time.h"

#include <QStringList>

#include <stop_token>

namespace bd {

/// What a finished command left, here or on a host.
struct CommandOutput {
    int status = 0;
    QString out;
    QString err;
};

/// Runs a program on this machine to its end. A status other than 0 is not an error; a crash or a timeout is.
Result<CommandOutput> runProgram(const QStringList& command, Duration timeout, const QByteArray& input = {},
                                 const std::stop_token& stop = {}, const Settings& variables = {});

/// The path of a program, also where it lives in an sbin folder that is not on the user's PATH. Empty if it is missing.
QString findProgram(const QString& name);

} // namespace bd
