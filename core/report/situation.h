#pragma once

#include "core/analysis/harm.h"
#include "core/report/story.h"

namespace bd {

/// One or two sentences on how things stand. Each is about the whole cluster, or names its topic. What is offline or
/// below min ISR anywhere comes first; then the topic that is shown and, with a run, its writes at that time.
StoryLine describeSituation(const RoleSnapshot& cluster, const std::vector<Harm>& harms, const QString& topic,
                            const RunModel* model, Duration at);
/// The same for a run's own topic.
StoryLine describeSituation(const RunModel& model, Duration at);

} // namespace bd
