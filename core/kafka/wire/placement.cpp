#include "core/kafka/wire/placement.h"

#include "core/kafka/wire/requests.h"
#include "core/kafka/wire/wire_format.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace bd {

WireRequest topicSettingRequest(const QStringList& topics, const QString& key) {
    constexpr qint8 topicResource = 2;
    WireWriter writer;
    writer.count(topics.size());
    for (const QString& topic : topics)
        writer.number(topicResource).string(topic).count(1).string(key);
    return {.key = ApiKey::DescribeConfigs, .version = 1, .body = writer.number<qint8>(0).bytes()}; // with no synonyms
}

Result<Settings> parseTopicSetting(QByteArrayView reply) {
    WireReader reader(reply);
    Settings values;
    reader.skip(4); // throttle time
    reader.each([&] {
        reader.skip(2); // error code: there are then no settings
        reader.string();
        reader.skip(1); // kind of resource
        const QString topic = reader.string();
        reader.each([&] {
            reader.string();
            values[topic] = reader.string();
            reader.skip(3 + 4); // read-only, source, sensitive; and the empty list of synonyms
        });
    });
    if (!reader.ok())
        return malformedReply();
    return values;
}

void setObserversApart(TopicRoles& topic, const QString& placement) {
    qsizetype wanted = 0;
    for (const QJsonValue rack : QJsonDocument::fromJson(placement.toUtf8())["observers"].toArray())
        wanted += std::max(rack["count"].toInt(), 0);
    for (PartitionRoles& partition : topic.partitions) {
        if (wanted >= partition.replicas.size())
            continue; // the placement has been set, and the replicas are not yet moved
        for (const int node : partition.replicas.last(wanted)) {
            if (!partition.isr.contains(node) && partition.replicas.removeOne(node))
                partition.observers << node;
        }
    }
}

} // namespace bd
