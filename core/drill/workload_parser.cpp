#include "core/drill/workload_parser.h"

#include "core/apps/placeholders.h"
#include "core/base/text.h"
#include "core/model/run_limits.h"
#include "core/probes/probe_kind.h"
#include "core/steps/stream_parser.h"

#include <QRegularExpression>

namespace bd {
namespace {

TopicSpec readTopic(const YamlValue& topic) {
    topic.onlyKeys({"partitions", "replicas", "config"});
    return {.partitions = topic["partitions"].integer(1, maxProbePartitions),
            .replicas = topic["replicas"].integer(1, 100),
            .config = topic["config"].settings()};
}

void readAppTopics(const YamlValue& topics, Workload& workload) {
    constexpr qsizetype most = 32;
    static const QRegularExpression legal(R"(\A[A-Za-z0-9._-]{1,100}\z)");
    // Their names alone will do, as a list.
    for (const YamlValue& topic : topics.isMap() ? topics.entries() : topics.items()) {
        const QString name = topics.isMap() ? topic.key() : topic.text();
        if (!name.contains(legal) || workload.topicNamed(name) != name)
            topic.fail(fill(Text::tr("\"%1\" cannot be a name."), name),
                       Text::tr("Use letters, digits, dots, dashes and underscores, and each name once."));
        if (workload.appTopics.size() == most)
            topic.fail(fill(Text::tr("a drill makes at most %1 topics."), most), Text::tr("Split it."));
        workload.appTopics << AppTopic{name, topics.isMap() ? readTopic(topic) : TopicSpec()};
    }
}

void readApps(const YamlValue& apps, Workload& workload) {
    constexpr qsizetype most = 8;
    for (const YamlValue& app : apps.items()) {
        app.onlyKeys({"name", "command", "env"});
        if (workload.apps.size() == most)
            app.fail(fill(Text::tr("a drill starts at most %1 applications."), most), Text::tr("Split it."));
        workload.apps << AppSpec{readProbeName(app, workload),
                                 readCommand(app.required("command", "[java, -jar, billing.jar]")),
                                 readEnvironment(app["env"])};
    }
}

} // namespace

QStringList workloadKeys() {
    QStringList keys{"topic", "streams", "topics", "apps"};
    std::ranges::transform(probeKinds(), std::back_inserter(keys), &ProbeKind::key);
    return keys;
}

Workload parseWorkload(const YamlValue& root) {
    Workload workload;
    workload.topic = readTopic(root["topic"]);
    readAppTopics(root["topics"], workload);
    readApps(root["apps"], workload);

    const auto probesApplication = [&](const ProbeKind& kind) {
        return kind.ofApplication && root[kind.key].present();
    };
    const bool ofApplication =
        std::ranges::any_of(probeKinds(), probesApplication) || root["streams"].present() || root["apps"].present();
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
