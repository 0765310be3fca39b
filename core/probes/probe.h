#pragma once

#include "core/model/records.h"

#include <QMap>

#include <functional>

namespace bd {

/// Sends numbered things at a fixed rate, and reports what became of each.
class SendProbe {
public:
    /// Called on the probe's thread, about ten times a second, also when nothing has finished.
    using Sink = std::function<void(SendBatch)>;

    virtual ~SendProbe() = default;

    virtual void start(Instant zero, Sink sink) = 0;
    /// Sends no more. What is still unanswered after `timeout` is given up as unknown.
    virtual void drain(Duration timeout) = 0;
    /// True once everything has been reported.
    virtual bool finished() const = 0;
    /// Once it has finished: by partition of the drill's topic, the offset that was acknowledged last.
    virtual QMap<int, qint64> lastOffsets() const { return {}; }
};

} // namespace bd
