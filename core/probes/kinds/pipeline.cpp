#include "core/analysis/application_figures.h"
#include "core/apps/child_process.h"
#include "core/apps/placeholders.h"
#include "core/probes/pipeline_probe.h"
#include "core/probes/probe_kind.h"

#include <QJsonObject>

namespace bd {
namespace {

void readPipeline(const YamlValue& value, Workload& workload) {
    constexpr int highestRate = 100'000;
    value.onlyKeys(
        {"name", "in", "out", "sink", "rate", "key", "value", "delivery", "group", "app", "patience", "grace"});
    QStringList apps;
    std::ranges::transform(workload.apps, std::back_inserter(apps), &AppSpec::name);
    const PipelineSpec pipeline{.in = value.required("in", "orders").text(),
                                .out = value["out"].text(),
                                .sink = value["sink"].present() ? readCommand(value["sink"]) : QStringList(),
                                .key = value["key"].text(),
                                .value = value["value"].text("{id}"),
                                .group = value["group"].text(),
                                .app = value["app"].text(),
                                .patience = value["patience"].duration(5s, 1h, 75s),
                                .grace = value["grace"].duration(1s, 1h, 10s)};
    if (pipeline.out.isEmpty() == pipeline.sink.isEmpty())
        value.fail(Text::tr("a pipeline has one output."),
                   Text::tr("Give it either \"out\", a topic, or \"sink\", a command that lists the results."));
    if (pipeline.in == pipeline.out)
        value["out"].fail(Text::tr("this is the input, in which every record would be found."),
                          Text::tr("Name the topic that the application writes to."));
    if (!(pipeline.key + pipeline.value).contains("{id}"))
        value["value"].fail(Text::tr("the records would have no id to follow them by."),
                            Text::tr("Put {id} into the value or the key."));
    if (!pipeline.app.isEmpty() && !apps.contains(pipeline.app))
        value["app"].fail(fill(Text::tr("the drill has no application \"%1\"."), pipeline.app),
                          suggestion(pipeline.app, apps));
    workload.producers << ProducerSpec{.name = readProbeName(value, workload),
                                       .rate = value["rate"].integer(1, highestRate, 50),
                                       .kind = "pipeline",
                                       .pipeline = pipeline,
                                       .atLeastOnce = readAtLeastOnce(value)};
}

SendWords pipelineWords(const ProducerSpec& spec) {
    return {
        .subject = fill(Text::tr("Pipeline \"%1\""), spec.name),
        .client = fill(Text::tr("%1 (pipeline)"), spec.name),
        .settings = fill(Text::tr("%1/s"), formatCount(spec.rate)),
        .succeeded = Text::tr("delivered"),
        .gap = Text::tr("stalled for %1"),
        .stalled = Text::tr("It stalled for %1."),
        .resumed = Text::tr("The pipeline \"%3\" delivers again after %1, on %2"),
        .stillStalled = Text::tr("%3 had stood still for %1, on %2."),
        .neverWorked = Text::tr("%3 had delivered nothing from %2."),
    };
}

} // namespace

ProbeKind pipelineProbe() {
    return {
        .about = {.name = "pipeline",
                  .figures = [](const Workload&, qsizetype) { return pipelineFigures(); },
                  .isPipeline = true,
                  .isReconciled = [](const ProducerSpec&) { return true; },
                  .words = pipelineWords,
                  .settings = [](const ProducerSpec& spec) { return Settings{{"value", spec.pipeline.value}}; },
                  .addJson =
                      [](QJsonObject& object, const ProducerSpec& spec) {
                          object["in"] = spec.pipeline.in;
                          object["out"] = spec.pipeline.out.isEmpty() ? QJsonValue() : spec.pipeline.out;
                          object["group"] = spec.pipeline.group.isEmpty() ? QJsonValue() : spec.pipeline.group;
                      }},
        .key = "pipelines",
        .ofApplication = true,
        .parse = readPipeline,
        .create = makePipelineProbe,
        .record =
            [](Workload& workload, int index) {
                PipelineSpec& pipeline = workload.producers[index].pipeline;
                pipeline.value = withoutSecrets(pipeline.value, {});
            },
    };
}

} // namespace bd
