#pragma once

#include "core/report/moment.h"
#include "ui/charts/animated_picture.h"

namespace bd {

/// All that the presenter view shows at one moment.
struct Slide {
    const RunModel* run = nullptr;
    Duration at{};
    QString title;
    QString mode;
    LessonMoment moment;
    std::optional<int> prediction;
    QString keys;

    bool operator==(const Slide&) const = default;
};

/// Lays the slide out for 720 lines and scales it to the size, so it looks the same on every projector.
QList<DotTrail> paintSlide(QPainter& painter, QSizeF size, const Slide& slide, class TimelinePainter& timeline);

} // namespace bd
