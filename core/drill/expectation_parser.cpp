#include "core/drill/expectation_parser.h"

#include "core/analysis/measurement.h"
#include "core/analysis/step_figures.h"
#include "core/base/text.h"
#include "core/kafka/error_names.h"
#include "core/probes/probe_kind.h"

namespace bd {
namespace {

FigureDefinition figureOf(const Drill& drill, const Expectation& expectation) {
    return findFigure(figuresOf(drill, expectation.probe), expectation.field).value_or(FigureDefinition());
}

QStringList namesOf(const QList<FigureDefinition>& figures) {
    QStringList names;
    std::ranges::transform(figures, std::back_inserter(names), &FigureDefinition::name);
    return names;
}

Expectation readExpectation(const YamlValue& value, const Drill& drill) {
    Expectation expectation{value.key().section('.', 0, 0), value.key().section('.', 1)};
    checkFigure(value, expectation.probe, expectation.field, drill);

    const Unit unit = figureOf(drill, expectation).unit;
    if (unit == Unit::YesOrNo) {
        if (!value.present())
            value.fail(Text::tr("this key needs a value."),
                       fill(Text::tr("Add one, such as \"%1: %2\"."), value.key(), "true"));
        expectation.value = value.boolean(false) ? 1 : 0;
        return expectation;
    }
    static const QRegularExpression form(R"(\A(<=|>=|==|!=|<|>|=)?\s*(.*)\z)");
    const auto match = form.match(value.text().replace(u'≤', "<=").replace(u'≥', ">="));
    if (match.hasCaptured(1) && match.captured(1) != "==")
        expectation.comparison = match.captured(1);
    const QString limit = match.captured(2);
    bool valid = false;
    if (const Expectation other{limit.section('.', 0, 0), limit.section('.', 1)};
        other.field.contains(QRegularExpression("\\A[a-z]")) && !figuresOf(drill, other.probe).isEmpty()) {
        checkFigure(value, other.probe, other.field, drill);
        expectation.other = limit;
        valid = isTime(figureOf(drill, other).unit) == isTime(unit);
    } else if (isTime(unit)) {
        const auto gap = parseDuration(limit);
        valid = gap && match.hasCaptured(1);
        expectation.value = gap.value_or(0s).count();
    } else if (unit == Unit::Percentage) {
        expectation.value = limit.chopped(limit.endsWith('%') ? 1 : 0).trimmed().toLongLong(&valid);
        if (!valid || !(limit.endsWith('%') || expectation.value == 0) || expectation.value > 100)
            value.fail(fill(Text::tr("\"%1\" is not something to expect."), value.text()),
                       Text::tr("Write a whole percentage, in straight quotes: \"> 20%\"."));
    } else {
        expectation.value = limit.toLongLong(&valid);
    }
    if (!valid || expectation.value < 0)
        value.fail(fill(Text::tr("\"%1\" is not something to expect."), value.text()),
                   isTime(unit) ? Text::tr("Write a comparison and a duration, in straight quotes: \"< 20s\".")
                                : Text::tr("Write a whole number, or a comparison in straight quotes: \"> 0\"."));
    return expectation;
}

} // namespace

QList<FigureDefinition> figuresOf(const Drill& drill, const QString& name) {
    return figuresOf(drill.workload, drill.script, name);
}

void checkFigure(const YamlValue& place, const QString& name, const QString& field, const Drill& drill) {
    const QStringList fields = namesOf(figuresOf(drill, name));
    if (fields.isEmpty()) {
        QStringList names;
        std::ranges::transform(drill.workload.probes(), std::back_inserter(names), &ProbeRef::name);
        std::ranges::transform(drill.script.steps, std::back_inserter(names), &StepText::name);

        std::ranges::transform(drill.workload.apps, std::back_inserter(names), &AppSpec::name);
        names.removeAll(QString());
        place.fail(fill(Text::tr("the drill has no producer or consumer \"%1\", nor a step of that name."), name),
                   suggestion(name, names));
    } else if (fields.contains(anyError) && field.startsWith("errors.")) {
        const QString code = field.section('.', 1);
        const auto hasIt = [&](const ProbeKind& kind) { return kind.hasError && kind.hasError(code); };
        if (!kafkaErrorCode(code) && std::ranges::none_of(probeKinds(), hasIt))
            place.fail(fill(Text::tr("\"%1\" is not one of librdkafka's error names."), code),
                       suggestion(code, nearest(code, kafkaErrorNames()).isEmpty()
                                            ? QStringList{"NOT_ENOUGH_REPLICAS", "_MSG_TIMED_OUT", "..."}
                                            : kafkaErrorNames()));
    } else if (!fields.contains(field)) {
        place.fail(fill(Text::tr("\"%1\" is not a field."), field), suggestion(field, fields));
    }
}

QList<Expectation> parseStopRules(const YamlValue& stop, const Drill& drill) {

    QList<Expectation> rules;
    for (const YamlValue& value : stop.entries()) {
        const Expectation rule = rules.emplace_back(readExpectation(value, drill));
        QList<FigureDefinition> live = figuresOf(drill, rule.probe);
        live.removeIf([](const FigureDefinition& figure) { return !figure.live; });
        if (!findFigure(live, rule.field))
            value.fail(Text::tr("this figure is not known while the run goes on."),
                       live.isEmpty() ? Text::tr("Use a figure of a probe, not of a step.")
                                      : fill(Text::tr("Use one of: %1."), namesOf(live).join(", ")));
        if (!rule.comparison.startsWith('>') || !rule.other.isEmpty())
            value.fail(Text::tr("a stop rule says when to stop."),
                       Text::tr("Write the limit with >, in straight quotes: \"> 15s\"."));
    }
    return rules;
}

QList<Expectation> readExpectations(const YamlValue& map, const Drill& drill) {
    QList<Expectation> expectations;
    for (const YamlValue& value : map.entries())
        expectations << readExpectation(value, drill);
    return expectations;
}

QList<Expectation> parseExpectations(const YamlValue& expect, const Drill& drill) {
    QList<Expectation> expectations = readExpectations(expect, drill);
    // Every run judges these. Where a drill expects nothing else, they are what it shows as expected.
    // Beside a pipeline, which has checks of its own, they would only distract.
    const bool shown = expectations.isEmpty() && std::ranges::none_of(drill.workload.producers, isPipeline);
    for (const ProducerSpec& producer : shown ? drill.workload.producers : QList<ProducerSpec>()) {
        if (producer.acks == "all" && isReconciled(producer))
            expectations << Expectation{producer.name, "lost"};
    }
    return expectations;
}

} // namespace bd
