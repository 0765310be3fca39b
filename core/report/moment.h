#pragma once

#include "core/report/lesson.h"
#include "core/report/loss.h"
#include "core/report/scene.h"

namespace bd {

/// All that a lesson shows of one moment, on the projector and on the replay page.
struct LessonMoment {
    Cell headline;
    std::optional<LossAlarm> alarm; ///< It takes the headline's place.
    Guidance guidance;
    Scene scene;

    bool operator==(const LessonMoment&) const = default;
};

LessonMoment momentAt(const RunModel& run, Duration at);

} // namespace bd
