#pragma once

#include "core/base/error.h"

#include <QStringList>

#include <stop_token>

namespace bd {

/// The command that runs one of our own Java programs, which are in resources/java: "Probe" or "Shop". The first time,
/// it downloads Kafka's client and compiles them into the user's cache.
Result<QStringList> javaCommand(const QString& program, const std::stop_token& stop = {});

} // namespace bd
