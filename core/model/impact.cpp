#include "core/model/impact.h"

namespace bd {

BrokerTimeouts BrokerTimeouts::of(const Settings& settings) {
    const auto millis = [&](const char* key) { return std::chrono::milliseconds(settings.value(key).toInt()); };
    return {millis("replica.lag.time.max.ms"), millis("broker.session.timeout.ms"),
            millis("controller.quorum.request.timeout.ms")};
}

} // namespace bd
