#pragma once

#include "core/model/traffic_summary.h"

#include <QByteArray>

#include <optional>

// Batches packed as zigzag varints, column by column and as differences, which is what lets zlib bring a record down to
// a few bytes. A chunk is any number of packed batches of one type, one after another. `T` is SendBatch, ReadBatch,
// LogBatch, LogEnds or TrafficSummary.

namespace bd {

template <class T>
void appendPacked(QByteArray& chunk, T batch);

/// How a chunk holds the errors of sends. Run files have names from version 3.
enum class ErrorForm { Names, Numbers };

/// Nothing if the bytes are not whole batches.
template <class T>
std::optional<std::vector<T>> unpackChunk(QByteArrayView chunk, ErrorForm errors = ErrorForm::Names);

} // namespace bd
