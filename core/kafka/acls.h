#pragma once

#include "core/base/error.h"

namespace bd {

/// The refusal for a request that an authorizer turned down. `what` completes "Kafka did not ...".
Failure lacksAcl(const Translatable& what, const Translatable& right);

} // namespace bd
