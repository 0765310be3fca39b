#include "core/drill/expectation_parser.h"

#include "core/analysis/step_measurement.h"
#include "core/base/text.h"
#include "core/kafka/error_names.h"
#include "core/probes/http_probe.h"

namespace bd {
namespace {

Expectation readExpectation(const YamlValue& value, const Drill& drill) {
    Expectation expectation{value.key().section('.', 0, 0), value.key().section('.', 1)};
    checkFigure(value, expectation.probe, expectation.field, drill);

    if (expectation.isYesOrNo()) {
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
        valid = other.isTime() == expectation.isTime();
    } else if (expectation.isTime()) {
        const auto gap = parseDuration(limit);
        valid = gap && match.hasCaptured(1);
        expectation.value = gap.value_or(0s).count();
    } else if (expectation.isPercentage()) {
        expectation.value = limit.chopped(limit.endsWith('%') ? 1 : 0).trimmed().toLongLong(&valid);
        if (!valid || !(limit.endsWith('%') || expectation.value == 0) || expectation.value > 100)
            value.fail(fill(Text::tr("\"%1\" is not something to expect."), value.text()),
                       Text::tr("Write a whole percentage, in straight quotes: \"> 20%\"."));
    } else {
        expectation.value = limit.toLongLong(&valid);
    }
    if (!valid || expectation.value < 0)
        value.fail(fill(Text::tr("\"%1\" is not something to expect."), value.text()),
                   expectation.isTime()
                       ? Text::tr("Write a comparison and a duration, in straight quotes: \"< 20s\".")
                       : Text::tr("Write a whole number, or a comparison in straight quotes: \"> 0\"."));
    return expectation;
}

} // namespace

QStringList figuresOf(const Drill& drill, const QString& name) {
    if (std::ranges::count(drill.workload.producers, name, &ProducerSpec::name) > 0)
        return producerFields() << "write_gap_open";
    if (std::ranges::count(drill.workload.consumers, name, &ConsumerSpec::name) > 0)
        return consumerFields() << "read_gap_open";
    if (const auto watch = std::ranges::find(drill.workload.watches, name, &WatchSpec::name);
        watch != drill.workload.watches.end())
        return watch->group.isEmpty() ? QStringList{"idle"}
                                      : QStringList{"lag", "idle", "catch_up", "caught_up", "members"};
    const auto step = std::ranges::find(drill.script.steps, name, &StepText::name);
    if (name.isEmpty() || step == drill.script.steps.end())
        return {};
    // What the probes did meanwhile would be taken for the stream's own counts.
    return findStepKind(step->kind)->figures + (worksOnStream(step->kind) ? QStringList() : stretchFields());
}

void checkFigure(const YamlValue& place, const QString& name, const QString& field, const Drill& drill) {
    const QStringList fields = figuresOf(drill, name);
    if (fields.isEmpty()) {
        QStringList names;
        std::ranges::transform(drill.workload.producers, std::back_inserter(names), &ProducerSpec::name);
        std::ranges::transform(drill.workload.consumers, std::back_inserter(names), &ConsumerSpec::name);
        std::ranges::transform(drill.script.steps, std::back_inserter(names), &StepText::name);
        std::ranges::transform(drill.workload.watches, std::back_inserter(names), &WatchSpec::name);
        names.removeAll(QString());
        place.fail(fill(Text::tr("the drill has no producer or consumer \"%1\", nor a step of that name."), name),
                   suggestion(name, names));
    } else if ((fields.contains("write_gap") || fields.contains("errors.CODE")) && field.startsWith("errors.")) {
        if (const QString code = field.section('.', 1); !kafkaErrorCode(code) && !isHttpError(code))
            place.fail(fill(Text::tr("\"%1\" is not one of librdkafka's error names."), code),
                       suggestion(code, nearest(code, kafkaErrorNames()).isEmpty()
                                            ? QStringList{"NOT_ENOUGH_REPLICAS", "_MSG_TIMED_OUT", "..."}
                                            : kafkaErrorNames()));
    } else if (!fields.contains(field)) {
        place.fail(fill(Text::tr("\"%1\" is not a field."), field), suggestion(field, fields));
    }
}

QList<Expectation> parseStopRules(const YamlValue& stop, const Drill& drill) {
    const QStringList live{"error_rate", "rejected", "unknown", "write_gap", "read_gap", "lag", "idle"};
    QList<Expectation> rules;
    for (const YamlValue& value : stop.entries()) {
        const Expectation rule = rules.emplace_back(readExpectation(value, drill));
        if ((!live.contains(rule.field) && !rule.field.startsWith("errors.")) ||
            std::ranges::count(drill.script.steps, rule.probe, &StepText::name) > 0)
            value.fail(Text::tr("this figure is not known while the run goes on."),
                       fill(Text::tr("Use one of: %1."), live.join(", ")));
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
    for (const ProducerSpec& producer : expectations.isEmpty() ? drill.workload.producers : QList<ProducerSpec>()) {
        if (producer.acks == "all" && (!producer.isRequest() || !producer.request.topic.isEmpty()))
            expectations << Expectation{producer.name, "lost"};
    }
    return expectations;
}

} // namespace bd
