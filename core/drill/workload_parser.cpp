#include "core/drill/workload_parser.h"

#include "core/analysis/expectations.h"
#include "core/base/text.h"
#include "core/kafka/client_settings.h"
#include "core/kafka/error_names.h"

#include <QRegularExpression>

namespace bd {
namespace {

constexpr int maxProbes = 16;

QString readName(const YamlValue& probe, QStringList& taken) {
    const YamlValue value = probe.required("name", "orders");
    QString name = value.text();
    if (name.contains('.') || name.contains(',') || name.isEmpty() || name.size() > 60)
        value.fail(fill(Text::tr("\"%1\" cannot be a name."), name),
                   Text::tr("Use 1 to 60 characters, and no dot or comma: \"expect\" writes NAME.FIELD."));
    if (taken.contains(name))
        value.fail(fill(Text::tr("two probes are named \"%1\"."), name), Text::tr("Rename one of them."));
    if (taken.size() == maxProbes)
        value.fail(fill(Text::tr("a drill has at most %1 producers and consumers."), maxProbes), Text::tr("Split it."));
    taken << name;
    return name;
}

Settings readClientConfig(const YamlValue& config) {
    const Settings settings = config.settings();
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        if (const auto checked = checkClientSetting(key, value); !checked)
            config[key].fail(checked.error().cause, checked.error().remedy);
    }
    return settings;
}

ProducerSpec readProducer(const YamlValue& value, QStringList& names) {
    value.onlyKeys({"name", "acks", "idempotent", "rate", "size", "config"});
    ProducerSpec producer{.name = readName(value, names)};
    producer.acks = value["acks"].text() == "-1" ? "all" : value["acks"].choice({"all", "1", "0"}, producer.acks);
    producer.rate = value["rate"].integer(1, maxProbeRate, producer.rate);
    producer.size = value["size"].integer(24, 500'000, producer.size);
    producer.config = readClientConfig(value["config"]);
    const bool retries =
        producer.config.value("retries") != "0" && producer.config.value("message.send.max.retries") != "0";
    const bool possible = producer.acks == "all" && retries;
    producer.idempotent = value["idempotent"].boolean(possible);
    if (producer.idempotent && !possible)
        value["idempotent"].fail(Text::tr("an idempotent producer needs acks=all, and retries."),
                                 Text::tr("Set \"idempotent: false\", or change the other setting."));
    return producer;
}

void checkField(const YamlValue& value, const Expectation& expectation, const Workload& workload,
                const QStringList& names) {
    if (!names.contains(expectation.probe)) {
        value.fail(fill(Text::tr("the drill has no producer or consumer \"%1\"."), expectation.probe),
                   suggestion(expectation.probe, names));
        return;
    }
    const auto producer = std::ranges::find(workload.producers, expectation.probe, &ProducerSpec::name);
    const bool produces = producer != workload.producers.end();
    const QStringList fields = produces ? producerFields() : consumerFields();
    if (produces && expectation.field.startsWith("errors.")) {
        if (const QString code = expectation.field.section('.', 1); !kafkaErrorCode(code))
            value.fail(fill(Text::tr("\"%1\" is not one of librdkafka's error names."), code),
                       suggestion(code, nearest(code, kafkaErrorNames()).isEmpty()
                                            ? QStringList{"NOT_ENOUGH_REPLICAS", "_MSG_TIMED_OUT", "..."}
                                            : kafkaErrorNames()));
    } else if (!fields.contains(expectation.field)) {
        value.fail(fill(Text::tr("\"%1\" is not a field."), expectation.field), suggestion(expectation.field, fields));
    }
}

Expectation readExpectation(const YamlValue& value, const Workload& workload, const QStringList& names) {
    Expectation expectation{value.key().section('.', 0, 0), value.key().section('.', 1)};
    checkField(value, expectation, workload, names);

    static const QRegularExpression form(R"(\A(<=|>=|==|!=|<|>|=)?\s*(.*)\z)");
    const auto match = form.match(value.text().replace(u'≤', "<=").replace(u'≥', ">="));
    if (match.hasCaptured(1) && match.captured(1) != "==")
        expectation.comparison = match.captured(1);
    bool valid = false;
    if (expectation.isGap()) {
        const auto gap = parseDuration(match.captured(2));
        valid = gap && match.hasCaptured(1);
        expectation.value = gap.value_or(0s).count();
    } else {
        expectation.value = match.captured(2).toLongLong(&valid);
    }
    if (!valid || expectation.value < 0)
        value.fail(fill(Text::tr("\"%1\" is not something to expect."), value.text()),
                   expectation.isGap()
                       ? Text::tr("Write a comparison and a duration, in straight quotes: \"< 20s\".")
                       : Text::tr("Write a whole number, or a comparison in straight quotes: \"> 0\"."));
    return expectation;
}

} // namespace

Workload parseWorkload(const YamlValue& root) {
    Workload workload;
    const YamlValue topic = root["topic"];
    topic.onlyKeys({"partitions", "replicas", "config"});
    workload.topic = {.partitions = topic["partitions"].integer(1, maxProbePartitions),
                      .replicas = topic["replicas"].integer(1, 100),
                      .config = topic["config"].settings()};

    QStringList names;
    const YamlValue producers = root.required("producers", "[{name: orders}]");
    for (const YamlValue& value : producers.items())
        workload.producers << readProducer(value, names);
    if (workload.producers.isEmpty())
        producers.fail(Text::tr("the list is empty."),
                       Text::tr("A drill measures through its producers: give it one."));
    for (const YamlValue& value : root["consumers"].items()) {
        value.onlyKeys({"name", "config"});
        workload.consumers << ConsumerSpec{.name = readName(value, names), .config = readClientConfig(value["config"])};
    }

    for (const YamlValue& value : root["expect"].entries())
        workload.expectations << readExpectation(value, workload, names);
    // With nothing expected, a run that lost what Kafka had promised to keep would pass.
    if (workload.expectations.isEmpty()) {
        for (const ProducerSpec& producer : std::as_const(workload.producers)) {
            if (producer.acks == "all")
                workload.expectations << Expectation{producer.name, "lost"};
        }
    }
    return workload;
}

} // namespace bd
