#include "core/report/figure_words.h"

#include "core/analysis/catalog.h"
#include "core/analysis/measurement.h"
#include "core/base/text.h"
#include "core/report/wording.h"

namespace bd {
namespace {

std::optional<qsizetype> stepNamed(const RunModel& model, const QString& name) {
    const QList<StepText>& steps = model.start.script.steps;
    const auto found = std::ranges::find(steps, name, &StepText::name);
    return found == steps.end() ? std::nullopt : std::optional(found - steps.begin());
}

/// The faults that the step injected, in their order.
std::vector<const FaultRecord*> faultsOfStep(const RunModel& model, qsizetype index) {
    const StepRecord& step = model.steps[index];
    std::vector<const FaultRecord*> faults;
    for (const FaultRecord& fault : model.faults) {
        if (model.start.script.steps[index].kind == "fault" && step.began && fault.planned >= *step.began &&
            fault.planned <= step.ended.value_or(Duration::max()) &&
            (faults.empty() || faults[0]->plan.batch == fault.plan.batch))
            faults.push_back(&fault);
    }
    return faults;
}

/// "brokers 2 and 3 stopped": the step's own faults, and those that held when it began.
QString faultsDuring(const RunModel& model, qsizetype index) {
    const std::vector<const FaultRecord*> own = faultsOfStep(model, index);
    const std::optional<Duration> began = model.steps[index].began;
    QMap<QString, QList<int>> byState;
    QStringList parts;
    for (const FaultRecord& fault : model.faults) {
        if (!fault.applied || !began || !(fault.activeAt(*began) || std::ranges::count(own, &fault) > 0))
            continue;
        if (fault.plan.app.isEmpty())
            byState[faultState(fault)] << fault.plan.node;
        else
            parts << fault.plan.app + ' ' + faultState(fault);
    }
    for (const auto& [state, nodes] : byState.asKeyValueRange())
        parts << nodesName(model.roles(), nodes) + ' ' + state;
    return parts.join(", ");
}

/// "Restart brokers 2 and 3.", or nothing if it is not yet known what the step will heal.
QString healText(const RunModel& model, qsizetype index, Duration at) {
    const QString target = model.start.script.steps[index].values["heal"];
    const Duration before = std::min(at, model.steps[index].began.value_or(at));
    QMap<QString, QList<int>> byUndo;
    for (const FaultRecord& fault : model.faults) {
        if (!fault.activeAt(before) || (target.toLower() != "all" && target != "victim:" + fault.plan.name))
            continue;
        if (!fault.plan.app.isEmpty())
            return {};
        if (QList<int>& nodes = byUndo[faultWords(fault.plan.kind).undo]; !nodes.contains(fault.plan.node))
            nodes << fault.plan.node;
    }
    QStringList sentences;
    for (const auto& [undo, nodes] : byUndo.asKeyValueRange())
        sentences << capitalized(fill(Text::tr("%1."), fill(undo, nodesName(model.roles(), nodes))));
    return sentences.join(' ');
}

/// "at least 78", for ">= 78".
QString limitInWords(const QString& limit) {
    const Settings words{{">", Text::tr("more than %1")},
                         {">=", Text::tr("at least %1")},
                         {"<", Text::tr("less than %1")},
                         {"<=", Text::tr("at most %1")},
                         {"!=", Text::tr("not %1")}};
    const QString sign = limit.section(' ', 0, 0);
    return words.contains(sign) ? QString(fill(words[sign], limit.section(' ', 1))) : limit;
}

} // namespace

QString figurePhrase(const RunModel& model, const QString& name, const QString& field) {
    const QString label = capitalized(figureLabel(model, name, field));
    const auto step = stepNamed(model, name);
    if (!step) {
        const Workload& workload = model.start.workload;
        const auto producer = std::ranges::find(workload.producers, name, &ProducerSpec::name);
        const bool writes = producer != workload.producers.end() && writesRecords(*producer);
        const bool reads = std::ranges::count(workload.consumers, name, &ConsumerSpec::name) > 0;
        return fill(writes  ? Text::tr("%1 (producer \"%2\")")
                    : reads ? Text::tr("%1 (consumer \"%2\")")
                            : Text::tr("%1 (%2)"),
                    label, name);
    }
    const QString faults = faultsDuring(model, *step);
    return fill(faults.isEmpty() ? Text::tr("%1 in step %2") : Text::tr("%1 in step %2, with %3"), label, *step + 1,
                faults);
}

QString ownerTitle(const RunModel& model, const QString& name) {
    const auto step = stepNamed(model, name);
    if (!step)
        return name;
    const std::vector<const FaultRecord*> faults = faultsOfStep(model, *step);
    if (faults.empty())
        return fill(Text::tr("Step %1: %2"), *step + 1, stepText(model, *step, model.now));
    const QString roles =
        faults.size() > 1 ? "–" : rolesText(model, model.rolesAt(faults[0]->planned), faults[0]->plan.node);
    const QString action = batchName(model, *faults[0]);
    return fill(Text::tr("Step %1: %2"), *step + 1,
                roles == "–" ? action : QString(fill(Text::tr("%1 (%2)"), action, roles)));
}

QString expectedText(const RunModel& model, const Expectation& expectation, const Check& check) {
    QString limit = limitInWords(check.expected);
    if (expectation.other.isEmpty())
        return limit;
    const QString other = expectation.other.section('.', 0, 0);
    const auto step = stepNamed(model, other);
    return step ? fill(Text::tr("%1 (step %2)"), limit, *step + 1) : fill(Text::tr("%1 (%2)"), limit, other);
}

QList<Check> checksInWords(const RunModel& model) {
    QList<Check> checks = runChecks(model);
    auto expectation = model.start.workload.expectations.cbegin();
    for (Check& check : checks) {
        if (check.expected.isEmpty())
            continue;
        check.title = fill(Text::tr("%1: expected %2"), figurePhrase(model, expectation->probe, expectation->field),
                           expectedText(model, *expectation, check));
        ++expectation;
    }
    return checks;
}

QString stepText(const RunModel& model, qsizetype step, Duration at) {
    const Script& script = model.start.script;
    QString text = script.steps[step].values["title"];
    if (text.isEmpty() && script.steps[step].kind == "heal")
        text = healText(model, step, at);
    if (text.isEmpty())
        text = describeStep(script.steps[step], script);
    QList<int> nodes;
    for (const FaultRecord* fault : faultsOfStep(model, step)) {
        if (fault->planned <= at && fault->plan.app.isEmpty() && !fault->plan.target.startsWith("broker:"))
            nodes << fault->plan.node;
    }
    if (!nodes.isEmpty())
        text += ' ' + fill(Text::tr("This is %1.", nullptr, int(nodes.size())), nodesName(model.roles(), nodes));
    return text;
}

Table stepsTable(const RunModel& model) {
    Table table{.title = Text::tr("The drill's steps"),
                .header = {Text::tr("Step"), Text::tr("Began"), Text::tr("Action")}};
    for (qsizetype i = 0; i < std::ssize(model.steps); ++i) {
        const StepRecord& step = model.steps[i];
        const QString began = step.state == StepState::Skipped ? QString(Text::tr("skipped"))
                              : step.began                     ? formatClock(*step.began)
                                                               : "–";
        const QString text = stepText(model, i, model.now);
        table.rows << QList<Cell>{asText(i + 1), began,
                                  model.start.script.steps[i].kind == "say" ? QString(fill(Text::tr("Note: %1"), text))
                                                                            : text};
    }
    return table;
}

} // namespace bd
