#pragma once

#include "core/base/error.h"
#include "core/model/workload.h"

namespace bd {

/// A probe's settings: our defaults, then what the drill says. Any client but librdkafka keeps its own timeouts, and
/// gets its settings under Java's names.
Settings producerSettings(const ProducerSpec& producer);
Settings consumerSettings(const ConsumerSpec& consumer);

/// Whether a drill may pass this setting, and librdkafka takes it. The cause continues a sentence that names the place.
Result<> checkClientSetting(const QString& key, const QString& value);

/// The same for a client that takes Java's names. Only that client knows them all.
Result<> checkJavaSetting(const QString& key);

} // namespace bd
