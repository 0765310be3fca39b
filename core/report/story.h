#pragma once

#include "core/report/wording.h"

namespace bd {

struct StoryLine {
    Duration at{};
    QString text;
    Tone tone = Tone::Plain;

    bool operator==(const StoryLine&) const = default;
};

/// What happened in a run, in order and in sentences. A line, once there, stays as it is while the run goes on.
QList<StoryLine> tellStory(const RunModel& model);

/// One or two sentences on how the topic stands in these roles. With a run, also on its writes at that time.
StoryLine describeSituation(const RoleSnapshot& roles, const QString& topic, const RunModel* model, Duration at);

} // namespace bd
