#include "core/analysis/measurement.h"

#include "core/analysis/catalog.h"
#include "core/analysis/probe_figures.h"
#include "core/analysis/step_figures.h"
#include "core/base/text.h"

namespace bd {
namespace {

QList<FigureDefinition> figuresOfStep(const QString& kind) {
    const StepDescription& step = stepDescription(kind);
    return step.onStream ? step.figures : step.figures + stretchFigures();
}

} // namespace

QList<FigureDefinition> figuresOf(const Workload& workload, const Script& script, const QString& name) {
    if (std::ranges::count(workload.producers, name, &ProducerSpec::name) > 0)
        return sendFigures();
    if (std::ranges::count(workload.consumers, name, &ConsumerSpec::name) > 0)
        return readFigures();
    if (const auto watch = std::ranges::find(workload.watches, name, &WatchSpec::name); watch != workload.watches.end())
        return watch->group.isEmpty() ? topicWatchFigures() : groupWatchFigures();
    const auto step = std::ranges::find(script.steps, name, &StepText::name);
    return name.isEmpty() || step == script.steps.end() ? QList<FigureDefinition>() : figuresOfStep(step->kind);
}

Translatable figureLabel(const RunModel& model, const QString& name, const QString& field) {
    const auto figure = findFigure(figuresOf(model.start.workload, model.start.script, name), field);
    return figure ? figure->label : Translatable(field);
}

Figure measure(const RunModel& model, const QString& name, const QString& field) {
    const Workload& workload = model.start.workload;
    for (qsizetype i = 0; i < workload.producers.size(); ++i) {
        if (workload.producers[i].name == name)
            return measureProducer(model, i, field);
    }
    for (qsizetype i = 0; i < workload.consumers.size(); ++i) {
        if (workload.consumers[i].name == name)
            return measureConsumer(model, i, field);
    }
    for (qsizetype i = 0; i < workload.watches.size(); ++i) {
        if (workload.watches[i].name == name)
            return measureWatch(model, i, field);
    }
    for (qsizetype i = 0; i < model.start.script.steps.size(); ++i) {
        if (model.start.script.steps[i].name == name)
            return measureStep(model, i, field);
    }
    return Figure::unknown(Text::tr("The run has no such probe."));
}

Figure measureProducer(const RunModel& model, qsizetype producer, const QString& field) {
    return measureAmong(sendFigures(), {model, producer, field});
}

Figure measureConsumer(const RunModel& model, qsizetype consumer, const QString& field) {
    return measureAmong(readFigures(), {model, consumer, field});
}

Figure measureWatch(const RunModel& model, qsizetype watch, const QString& field) {
    return measureAmong(groupWatchFigures(), {model, watch, field});
}

Figure measureStep(const RunModel& model, qsizetype step, const QString& field) {
    const Figure figure = measureAmong(figuresOfStep(model.start.script.steps[step].kind), {model, step, field});
    return stretchOf(model, step) ? figure
                                  : Figure::unknown(Text::tr("That step was not carried out.")).in(figure.unit());
}

} // namespace bd
