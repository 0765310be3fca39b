#include "core/analysis/measurement.h"

#include "core/analysis/application_figures.h"
#include "core/analysis/catalog.h"
#include "core/analysis/step_figures.h"
#include "core/base/text.h"

namespace bd {
namespace {

QList<FigureDefinition> figuresOfStep(const QString& kind) {
    const StepDescription& step = stepDescription(kind);
    return step.onStream ? step.figures : step.figures + stretchFigures();
}

QList<FigureDefinition> figuresOfProbe(const Workload& workload, ProbeRef::Reports reports, qsizetype index) {
    const ProbeDescription& kind = reports == ProbeRef::Reports::Sends   ? kindOf(workload.producers[index])
                                   : reports == ProbeRef::Reports::Reads ? kindOf(workload.consumers[index])
                                                                         : kindOf(workload.watches[index]);
    return kind.figures(workload, index);
}

Figure measureProbe(const RunModel& model, ProbeRef::Reports reports, qsizetype index, const QString& field) {
    return measureAmong(figuresOfProbe(model.start.workload, reports, index), {model, index, field});
}

} // namespace

QList<FigureDefinition> figuresOf(const Workload& workload, const Script& script, const QString& name) {
    for (const ProbeRef& probe : workload.probes()) {
        if (probe.name == name)
            return figuresOfProbe(workload, probe.reports, probe.index);
    }
    if (std::ranges::count(workload.apps, name, &AppSpec::name) > 0)
        return appFigures();
    const auto step = std::ranges::find(script.steps, name, &StepText::name);
    return name.isEmpty() || step == script.steps.end() ? QList<FigureDefinition>() : figuresOfStep(step->kind);
}

Translatable figureLabel(const RunModel& model, const QString& name, const QString& field) {
    const auto figure = findFigure(figuresOf(model.start.workload, model.start.script, name), field);
    return figure ? figure->label : Translatable(field);
}

Figure measure(const RunModel& model, const QString& name, const QString& field) {
    for (const ProbeRef& probe : model.start.workload.probes()) {
        if (probe.name == name)
            return measureProbe(model, probe.reports, probe.index, field);
    }
    for (qsizetype i = 0; i < model.start.workload.apps.size(); ++i) {
        if (model.start.workload.apps[i].name == name)
            return measureAmong(appFigures(), {model, i, field});
    }
    for (qsizetype i = 0; i < model.start.script.steps.size(); ++i) {
        if (model.start.script.steps[i].name == name)
            return measureStep(model, i, field);
    }
    return Figure::unknown(Text::tr("The run has no such probe."));
}

Figure measureProducer(const RunModel& model, qsizetype producer, const QString& field) {
    return measureProbe(model, ProbeRef::Reports::Sends, producer, field);
}

Figure measureConsumer(const RunModel& model, qsizetype consumer, const QString& field) {
    return measureProbe(model, ProbeRef::Reports::Reads, consumer, field);
}

Figure measureWatch(const RunModel& model, qsizetype watch, const QString& field) {
    return measureProbe(model, ProbeRef::Reports::Looks, watch, field);
}

Figure measureStep(const RunModel& model, qsizetype step, const QString& field) {
    const Figure figure = measureAmong(figuresOfStep(model.start.script.steps[step].kind), {model, step, field});
    return stretchOf(model, step) ? figure
                                  : Figure::unknown(Text::tr("That step was not carried out.")).in(figure.unit());
}

} // namespace bd
