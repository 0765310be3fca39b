#pragma once

#include <QStringList>

#include <optional>

namespace bd {

/// librdkafka's name for a code: "NOT_ENOUGH_REPLICAS" from a broker, "_MSG_TIMED_OUT" from the client itself. It is
/// empty for success.
QString kafkaErrorName(int code);

std::optional<int> kafkaErrorCode(const QString& name);

QStringList kafkaErrorNames();

} // namespace bd
