#pragma once

#include "core/base/error.h"

#include <QStringList>

#include <functional>
#include <stop_token>

namespace bd {

/// Told what a long task is doing, as a sentence, on the task's own thread.
using Progress = std::function<void(const QString&)>;

/// The jars of a Kafka version, from the user's cache. Maven downloads them the first time.
Result<QStringList> fetchKafka(const QString& version, const Progress& progress, const std::stop_token& stop = {});

/// The same for the token server of a lab with OAuth.
Result<QStringList> fetchTokenServer(const Progress& progress, const std::stop_token& stop = {});

/// The path of a Java that can run Kafka 4.
Result<QString> findJava();

} // namespace bd
