#pragma once

#include "core/report/wording.h"

namespace bd {

/// Shorter stalls show on the timeline, but would crowd the story.
inline constexpr Duration worthTelling = 500ms;

struct StoryLine {
    Duration at{};
    QString text;
    Tone tone = Tone::Plain;

    bool operator==(const StoryLine&) const = default;
};

/// What happened in a run, in order and in sentences. A line, once there, stays as it is while the run goes on.
QList<StoryLine> tellStory(const RunModel& model);

} // namespace bd
