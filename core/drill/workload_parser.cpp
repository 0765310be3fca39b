#include "core/drill/workload_parser.h"

#include "core/base/text.h"
#include "core/kafka/client_settings.h"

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

    return workload;
}

} // namespace bd
