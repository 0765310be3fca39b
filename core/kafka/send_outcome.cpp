#include "core/kafka/send_outcome.h"

#include <librdkafka/rdkafka.h>

namespace bd {

Outcome outcomeOf(int error, bool mayBeStored, bool acksZero) {
    if (acksZero)
        return Outcome::Unknown;
    switch (error) {
    case RD_KAFKA_RESP_ERR_NO_ERROR:
        return Outcome::Acknowledged;
    case RD_KAFKA_RESP_ERR__MSG_TIMED_OUT:
    case RD_KAFKA_RESP_ERR__TIMED_OUT:
    case RD_KAFKA_RESP_ERR__TIMED_OUT_QUEUE:
    case RD_KAFKA_RESP_ERR__TRANSPORT:
    case RD_KAFKA_RESP_ERR__PURGE_QUEUE:
    case RD_KAFKA_RESP_ERR__PURGE_INFLIGHT:
    case RD_KAFKA_RESP_ERR_REQUEST_TIMED_OUT:
    case RD_KAFKA_RESP_ERR_NOT_ENOUGH_REPLICAS_AFTER_APPEND:
    // A leader can give these after it has appended: it may be deposed, or fail, while the write waits for followers.
    case RD_KAFKA_RESP_ERR_NOT_LEADER_OR_FOLLOWER:
    case RD_KAFKA_RESP_ERR_FENCED_LEADER_EPOCH:
    case RD_KAFKA_RESP_ERR_KAFKA_STORAGE_ERROR:
    case RD_KAFKA_RESP_ERR_NETWORK_EXCEPTION:
    case RD_KAFKA_RESP_ERR_UNKNOWN:
        return Outcome::Unknown;
    default:
        return mayBeStored ? Outcome::Unknown : Outcome::Rejected;
    }
}

} // namespace bd
