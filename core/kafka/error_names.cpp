#include "core/kafka/error_names.h"

#include <librdkafka/rdkafka.h>
#include <span>

namespace bd {
namespace {

std::span<const rd_kafka_err_desc> descriptions() {
    const rd_kafka_err_desc* first = nullptr;
    size_t count = 0;
    rd_kafka_get_err_descs(&first, &count);
    return {first, count};
}

} // namespace

QString kafkaErrorName(int code) {
    return code == 0 ? QString() : rd_kafka_err2name(rd_kafka_resp_err_t(code));
}

std::optional<int> kafkaErrorCode(const QString& name) {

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
