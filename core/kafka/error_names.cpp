#include "core/kafka/error_names.h"

#include <librdkafka/rdkafka.h>
#include <span>

namespace bd {
namespace {

const QStringList httpErrors{"HTTP_TIMEOUT", "HTTP_UNREACHABLE", "HTTP_BROKEN", "HTTP_TLS", "HTTP_PROBE_FULL"};

std::span<const rd_kafka_err_desc> descriptions() {
    const rd_kafka_err_desc* first = nullptr;
    size_t count = 0;
    rd_kafka_get_err_descs(&first, &count);
    return {first, count};
}

} // namespace

QString kafkaErrorName(int code) {
    if (code > httpStatusBase)
        return httpErrors.value(code - httpTimedOut, "HTTP_" + QString::number(code - httpStatusBase));
    return rd_kafka_err2name(rd_kafka_resp_err_t(code));
}

std::optional<int> kafkaErrorCode(const QString& name) {
    if (httpErrors.contains(name))
        return httpTimedOut + httpErrors.indexOf(name);
    if (const int status = name.mid(5).toInt(); name.startsWith("HTTP_") && status >= 100 && status < 600)
        return httpStatusBase + status;
    for (const auto& each : descriptions()) {
        if (each.name && name == each.name)
            return each.code;
    }
    return std::nullopt;
}

QStringList kafkaErrorNames() {
    QStringList names;
    for (const auto& each : descriptions()) {
        if (each.name && each.code != 0)
            names << each.name;
    }
    return names;
}

} // namespace bd
