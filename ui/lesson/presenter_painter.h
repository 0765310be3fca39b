#pragma once

#include "core/report/lesson.h"
#include "core/report/story.h"
#include "ui/charts/node_card.h"

class QPainter;

namespace bd {

/// All that the presenter view shows at one moment.
struct Slide {
    const RunModel* run = nullptr;
    Duration at{};
    QString title;
    QString mode;
    StoryLine situation;
    QList<NodeCard> cards;
    QList<int> partitions;
    Guidance guidance;
    std::optional<int> prediction;
    QString keys;
};

/// Lays the slide out for 720 lines and scales it to the size, so it looks the same on every projector.
void paintSlide(QPainter& painter, QSizeF size, const Slide& slide);

} // namespace bd
