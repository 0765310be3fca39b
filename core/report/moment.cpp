#include "core/report/moment.h"

#include "core/report/situation.h"

namespace bd {

LessonMoment momentAt(const RunModel& run, Duration at) {
    LessonMoment moment{.guidance = guidanceAt(run, at)};
    const bool over = moment.guidance.moment == Guidance::Moment::Over;
    if (run.start.script.steps.isEmpty() && !over)
        moment.guidance = {};
    const StoryLine situation = describeSituation(run, at);
    moment.headline = !moment.guidance.result.text.isEmpty()
                          ? moment.guidance.result
                          : Cell(situation.text, situation.tone == Tone::Good ? Tone::Plain : situation.tone);
    moment.alarm = over ? lossAtEnd(run) : lossAlarmAt(run, partitionsShown(run).value(0), at);
    // That records have one copy is less urgent than that nothing works at all.
    if (moment.alarm && moment.alarm->tone == Tone::Warning && !run.rolesAt(at).observed)
        moment.alarm->detail = situation.text;
    moment.scene = sceneAt(run, at, moment.guidance.step);
    return moment;
}

} // namespace bd
