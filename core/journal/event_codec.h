#pragma once

#include "core/model/annotations.h"
#include "core/model/events.h"

namespace bd {

QString eventType(const Event::Body& body);
/// Compact JSON.
QByteArray encodeEvent(const Event::Body& body);
/// Nothing if the type is unknown or the JSON does not fit it. A missing field gets its default.
std::optional<Event::Body> decodeEvent(const QString& type, const QByteArray& json);

QByteArray encodeAnnotations(const Annotations& annotations);
std::optional<Annotations> decodeAnnotations(const QByteArray& json);

} // namespace bd
