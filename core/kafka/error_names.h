#pragma once

#include <QStringList>

#include <optional>

namespace bd {

// The codes of an HTTP probe's errors, beyond librdkafka's. They are part of the run file's format.
inline constexpr int httpTimedOut = 10'001;
inline constexpr int httpUnreachable = 10'002;
inline constexpr int httpBroken = 10'003;
inline constexpr int httpTls = 10'004;
inline constexpr int httpProbeFull = 10'005;
inline constexpr int httpStatusBase = 10'000;

/// librdkafka's name for a code: "NOT_ENOUGH_REPLICAS" from a broker, "_MSG_TIMED_OUT" from the client itself.
QString kafkaErrorName(int code);
std::optional<int> kafkaErrorCode(const QString& name);
QStringList kafkaErrorNames();

} // namespace bd
