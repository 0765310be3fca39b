#include "core/drill/workload_parser.h"

#include "core/base/text.h"
#include "core/model/run_limits.h"
#include "core/probes/probe_kind.h"
#include "core/steps/stream_parser.h"

namespace bd {

QStringList workloadKeys() {
    QStringList keys{"topic", "streams"};
    std::ranges::transform(probeKinds(), std::back_inserter(keys), &ProbeKind::key);
    return keys;
}

Workload parseWorkload(const YamlValue& root) {
    Workload workload;
    const YamlValue topic = root["topic"];
    topic.onlyKeys({"partitions", "replicas", "config"});
    workload.topic = {.partitions = topic["partitions"].integer(1, maxProbePartitions),
                      .replicas = topic["replicas"].integer(1, 100),
                      .config = topic["config"].settings()};

    const auto probesApplication = [&](const ProbeKind& kind) {
        return kind.ofApplication && root[kind.key].present();
    };
    const bool ofApplication = std::ranges::any_of(probeKinds(), probesApplication) || root["streams"].present();
    const YamlValue producers = ofApplication ? root["producers"] : root.required("producers", "[{name: orders}]");
    // Kafka's own gap is measured in any case, to set beside what the application made of it.
    if (ofApplication && !producers.present())
        workload.producers << ProducerSpec{.name = "probe", .rate = 50};
    else if (producers.items().isEmpty())
        producers.fail(Text::tr("the list is empty."),
                       Text::tr("A drill measures through its producers: give it one."));
    for (const ProbeKind& kind : probeKinds()) {
        for (const YamlValue& entry : root[kind.key].items())
            kind.parse(entry, workload);
    }
    workload.streams = parseStreams(root["streams"], workload);
    return workload;
}

} // namespace bd
