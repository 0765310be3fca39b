#include "core/steps/stream_parser.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace bd {
namespace {

constexpr int maxStreams = 8;
constexpr int maxEvents = 10'000;
constexpr int maxStreamPartitions = 24;

/// It becomes part of a topic's or a group's name.
QString readKafkaName(const YamlValue& value, QStringList& taken) {
    static const QRegularExpression form(R"(\A[A-Za-z0-9-]{1,40}\z)");
    QString name = value.text();
    if (!name.contains(form))
        value.fail(fill(Text::tr("\"%1\" cannot be a name."), name),
                   Text::tr("Use up to 40 letters from a to z, digits and hyphens: Kafka will see it."));
    if (taken.contains(name))
        value.fail(fill(Text::tr("the name \"%1\" is taken."), name), Text::tr("Rename one of them."));
    taken << name;
    return name;
}

void readEventsOf(const YamlValue& value, const Workload& earlier, StreamSpec& stream) {
    if (value["shadows"].present()) {
        value.onlyKeys({"name", "shadows", "key", "partitions", "config", "groups"});
        const StreamSpec source = namedStream(value["shadows"], earlier);
        if (!source.shadows.isEmpty())
            value["shadows"].fail(fill(Text::tr("\"%1\" is itself a shadow."), source.name),
                                  fill(Text::tr("Name its source, \"%1\"."), source.shadows));
        stream = {stream.name, source.events, source.count, source.skew, {}, source.name};
        return;
    }
    stream.events = value["events"].choice({"settlements", "preferences"}, "settlements");
    stream.count = value["count"].integer(3, maxEvents, 240);
    const QString skew = value["skew"].text("0%");
    bool whole = false;
    stream.skew = skew.chopped(skew.endsWith('%') ? 1 : 0).trimmed().toInt(&whole);
    if (!whole || !skew.endsWith('%') || stream.skew < 0 || stream.skew > 100)
        value["skew"].fail(fill(Text::tr("\"%1\" is not a share."), skew),
                           Text::tr("Write a whole percentage, such as 80%."));
    if (stream.events == "preferences" && value["skew"].present())
        value["skew"].fail(Text::tr("preferences have no tenants."), Text::tr("Remove it."));
}

} // namespace

QList<StreamSpec> parseStreams(const YamlValue& streams, const Workload& workload) {
    Workload earlier;
    QStringList names;
    QStringList groups;
    std::ranges::transform(workload.consumers, std::back_inserter(groups), &ConsumerSpec::name);
    if (streams.items().size() > maxStreams)
        streams.fail(fill(Text::tr("a drill has at most %1 streams."), maxStreams), Text::tr("Split it."));
    for (const YamlValue& value : streams.items().mid(0, maxStreams)) {
        value.onlyKeys({"name", "events", "count", "skew", "shadows", "key", "partitions", "config", "groups"});
        StreamSpec stream{readKafkaName(value.required("name", "payments"), names)};
        readEventsOf(value, earlier, stream);
        const QStringList keys =
            stream.events == "preferences" ? QStringList{"customer"} : QStringList{"invoice", "tenant", "id"};
        stream.key = value["key"].choice(keys, keys.first());
        stream.topic = {.partitions = value["partitions"].integer(1, maxStreamPartitions, 1),
                        .config = workload.topic.config};
        stream.topic.config.insert(value["config"].settings());
        for (const YamlValue& group : value["groups"].items())
            stream.groups[readKafkaName(group, groups)] = {};
        earlier.streams << stream;
    }
    return earlier.streams;
}

StreamSpec namedStream(const YamlValue& name, const Workload& workload) {
    QStringList names;
    for (const StreamSpec& stream : workload.streams) {
        if (stream.name == name.text())
            return stream;
        names << stream.name;
    }
    name.fail(fill(Text::tr("there is no stream \"%1\" before this."), name.text()),
              names.isEmpty() ? Text::tr("Add it under \"streams\".") : suggestion(name.text(), names));
    return {};
}

StreamSpec streamOfGroup(const YamlValue& group, const Workload& workload) {
    QStringList names;
    for (const StreamSpec& stream : workload.streams) {
        if (stream.groups.contains(group.text()))
            return stream;
        names += stream.groups.keys();
    }
    group.fail(fill(Text::tr("no stream has a group \"%1\"."), group.text()),
               names.isEmpty() ? Text::tr("Add it to a stream's \"groups\".") : suggestion(group.text(), names));
    return {};
}

} // namespace bd
