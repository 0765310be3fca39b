#include "core/drill/workload_parser.h"

#include "core/base/text.h"
#include "core/config/client_settings.h"
#include "core/model/run_limits.h"
#include "core/steps/stream_parser.h"

#include <QRegularExpression>
#include <QUrl>

namespace bd {
namespace {

constexpr int maxProbes = 16;

QString readName(const YamlValue& probe, QStringList& taken, const QString& fallback = {}) {
    const YamlValue value = fallback.isEmpty() ? probe.required("name", "orders") : probe["name"];
    QString name = value.text(fallback);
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

ProducerSpec readRequest(const YamlValue& value, QStringList& names) {
    value.onlyKeys({"name", "url", "method", "headers", "body", "rate", "timeout", "topic", "grace"});
    ProducerSpec probe{.name = readName(value, names), .idempotent = false, .rate = value["rate"].integer(1, 1000, 10)};
    RequestSpec& request = probe.request;
    request = {.url = value.required("url", "\"http://localhost:8080/orders\"").text(),
               .headers = value["headers"].settings(),
               .body = value["body"].text(),
               .timeout = value["timeout"].duration(10ms, 5min, 10s),
               .topic = value["topic"].text(),
               .grace = value["grace"].duration(0s, 1h, 10s)};
    request.method =
        value["method"]
            .choice({"get", "post", "put", "patch", "delete", "head"}, request.body.isEmpty() ? "get" : "post")
            .toUpper();
    // The text is not repeated: it may hold a token.
    if (const QUrl url(request.url); url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https"))
        value["url"].fail(Text::tr("this is not an HTTP address."),
                          Text::tr("Write it whole, starting with http:// or https://."));
    static const QRegularExpression token(R"(\A[\w-]+\z)");
    for (const auto& [name, text] : request.headers.asKeyValueRange()) {
        if (!name.contains(token) || text.contains('\n'))
            value["headers"][name].fail(Text::tr("this cannot be a header."),
                                        Text::tr("Write each as \"Name: value\", on one line."));
    }
    if (!request.body.isEmpty() && request.headers.keys().filter("content-type", Qt::CaseInsensitive).isEmpty())
        request.headers["Content-Type"] =
            request.body.startsWith('{') && !request.body.startsWith("{id}") ? "application/json" : "text/plain";
    return probe;
}

WatchSpec readWatch(const YamlValue& value, QStringList& names) {
    value.onlyKeys({"name", "group", "topic"});
    WatchSpec watch{.group = value["group"].text(), .topic = value["topic"].text()};
    if (watch.group.isEmpty() == watch.topic.isEmpty())
        value.fail(Text::tr("it needs either \"group\" or \"topic\"."),
                   Text::tr("Write one entry for each, such as \"- group: billing\"."));
    watch.name = readName(value, names, (watch.group + watch.topic).replace('.', '-').replace(',', '-').left(60));
    return watch;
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
    const bool ofApplication = root["requests"].present() || root["watch"].present() || root["streams"].present();
    const YamlValue producers = ofApplication ? root["producers"] : root.required("producers", "[{name: orders}]");
    // Kafka's own gap is measured in any case, to set beside what the application made of it.
    if (ofApplication && !producers.present())
        workload.producers << ProducerSpec{.name = names.emplace_back("probe"), .rate = 50};
    for (const YamlValue& value : producers.items())
        workload.producers << readProducer(value, names);
    if (workload.producers.isEmpty())
        producers.fail(Text::tr("the list is empty."),
                       Text::tr("A drill measures through its producers: give it one."));
    for (const YamlValue& value : root["consumers"].items()) {
        value.onlyKeys({"name", "config"});
        workload.consumers << ConsumerSpec{.name = readName(value, names), .config = readClientConfig(value["config"])};
    }

    for (const YamlValue& value : root["requests"].items())
        workload.producers << readRequest(value, names);
    for (const YamlValue& value : root["watch"].items())
        workload.watches << readWatch(value, names);
    workload.streams = parseStreams(root["streams"], workload);
    return workload;
}

} // namespace bd
