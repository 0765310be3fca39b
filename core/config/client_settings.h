#pragma once

#include "core/base/error.h"
#include "core/model/workload.h"

namespace bd {

/// A probe's librdkafka settings: our defaults, then what the drill says.
Settings producerSettings(const ProducerSpec& producer);
Settings consumerSettings(const ConsumerSpec& consumer);

/// Whether a drill may pass this setting, and librdkafka takes it. The cause continues a sentence that names the place.
Result<> checkClientSetting(const QString& key, const QString& value);

} // namespace bd
