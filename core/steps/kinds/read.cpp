#include "core/analysis/probe_figures.h"
#include "core/analysis/step_figures.h"
#include "core/base/text.h"
#include "core/steps/step.h"

namespace bd {
namespace {

Figure measureAbsent(const FigureQuery& query) {
    const qint64 hidden = recordedFigures(query).value("unreadable");
    return measureRecorded(query).atLeastIf(hidden > 0, obstacleText(ReadObstacle::HighWatermark, hidden));
}

} // namespace

StepKind readStep() {
    return {.about = {.name = "read",
                      .figures = {recorded("found", Text::tr("records read")),
                                  recorded("unreadable", Text::tr("acknowledged records above the high watermark")),
                                  {"absent", Text::tr("acknowledged records not found"), Unit::Count, measureAbsent}},
                      .describe =
                          [](const Settings&, const Script&) {
                              return Text::tr("Read the whole log, and look for every acknowledged record.");
                          }},
            .parse = [](const YamlValue& step, const Workload&) -> StepKind::Action {
                onlyStepKeys(step, {"read"});
                step.required("read", "all").choice({"all"});
                return [](StepActions& run) { return run.readBack(); };
            }};
}

} // namespace bd
