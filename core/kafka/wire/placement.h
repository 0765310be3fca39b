#pragma once

#include "core/kafka/wire/wire_connection.h"
#include "core/model/role_snapshot.h"

// Confluent Server can give a topic observers: replicas that copy it, and are meant to stay outside the ISR.

namespace bd {

inline constexpr auto placementSetting = "confluent.placement.constraints";

WireRequest topicSettingRequest(const QStringList& topics, const QString& key);
/// By topic. One that may not be described, or has no such setting, is left out.
Result<Settings> parseTopicSetting(QByteArrayView reply);

/// Moves the observers that the topic's placement asks for, which are the last of its replicas, to a list of their own.
/// One that has been promoted into the ISR stays a replica.
void setObserversApart(TopicRoles& topic, const QString& placement);

} // namespace bd
