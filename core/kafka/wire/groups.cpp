#include "core/kafka/wire/groups.h"

#include "core/base/text.h"
#include "core/kafka/wire/requests.h"
#include "core/kafka/wire/wire_format.h"

namespace bd {
namespace {

Result<> checkGroupError(int code) {
    constexpr int groupAuthorizationFailed = 30;
    if (code == groupAuthorizationFailed || code == topicAuthorizationFailed)
        return refused(Text::tr("This user may not describe that group, or its topics."),
                       Text::tr("Grant it Describe on both."));
    if (code != 0)
        return unavailable(fill(Text::tr("The group's coordinator answered with error %1."), code));
    return {};
}

/// Reads what both kinds have in common, and leaves the rest of the one group to `readRest`.
template <class Read>
Result<GroupView> parseGroup(QByteArrayView reply, Read readRest) {
    constexpr int unsupportedVersion = 35; // the kind is switched off
    constexpr int groupIdNotFound = 69;
    WireReader reader(reply, true);
    GroupView group;
    int code = 0;
    reader.skip(4); // throttle time
    reader.each([&] {
        code = reader.number<qint16>();
        reader.string();
        group.name = reader.string();
        group.state = reader.string();
        reader.skip(8); // two epochs
        readRest(reader, group);
        reader.skip(4); // allowed operations
    });
    if (!reader.ok())
        return malformedReply();
    if (code == groupIdNotFound || code == unsupportedVersion)
        return GroupView{group.name, "Dead"};
    BD_CHECK(checkGroupError(code));
    for (GroupMember& member : group.members)
        std::ranges::sort(member.assignment);
    std::ranges::sort(group.members, {}, &GroupMember::client);
    return group;
}

void skipPairs(WireReader& reader) {
    reader.each([&] {
        reader.string();
        reader.string();
    });
}

/// The source topics of each subtopology.
QMap<QString, QStringList> readTopology(WireReader& reader) {
    QMap<QString, QStringList> sources;
    if (reader.number<qint8>() < 0)
        return sources;
    const auto ownTopics = [&] {
        QStringList names;
        reader.each([&] {
            names << reader.string();
            reader.skip(6); // partitions and replicas
            skipPairs(reader);
        });
        return names;
    };
    reader.skip(4); // epoch
    reader.each([&] {
        QStringList& topics = sources[reader.string()];
        topics = reader.strings();
        reader.strings(); // the topics that it repartitions into
        ownTopics();      // its changelogs
        topics += ownTopics();
    });
    reader.endStructure();
    return sources;
}

/// Gives the active ones, without the standby and warm-up tasks.
QList<TopicPartition> readTasks(WireReader& reader, const QMap<QString, QStringList>& sources) {
    QList<TopicPartition> active;
    for (int list = 0; list < 3; ++list) {
        reader.each([&] {
            const QStringList topics = sources.value(reader.string());
            for (const int partition : reader.ids()) {
                for (const QString& topic : list == 0 ? topics : QStringList())
                    active << TopicPartition(topic, partition);
            }
        });
    }
    reader.endStructure();
    return active;
}

GroupMember readStreamsMember(WireReader& reader, const QMap<QString, QStringList>& sources) {
    GroupMember member{.id = reader.string()};
    reader.skip(4);  // epoch
    reader.string(); // instance id
    reader.string(); // rack
    member.client = reader.string();
    member.host = reader.string();
    reader.skip(4);                    // the topology's epoch
    reader.string();                   // process id
    if (reader.number<qint8>() >= 0) { // the address that it serves queries on
        reader.string();
        reader.skip(2);
        reader.endStructure();
    }
    skipPairs(reader);
    for (int list = 0; list < 2; ++list) { // its tasks' offsets, and their ends
        reader.each([&] {
            reader.string();
            reader.skip(12);
        });
    }
    member.assignment = readTasks(reader, sources);
    readTasks(reader, {}); // those that it is to get
    reader.skip(1);        // whether it speaks the classic protocol
    return member;
}

} // namespace

WireRequest findCoordinatorRequest(const QString& group) {
    return {.key = ApiKey::FindCoordinator, .body = WireWriter().string(group).bytes()};
}

Result<Endpoint> parseFindCoordinator(QByteArrayView reply) {
    WireReader reader(reply);
    const auto code = reader.number<qint16>();
    reader.skip(4); // node id
    Endpoint address{reader.string(), reader.number<qint32>()};
    if (!reader.ok())
        return malformedReply();
    BD_CHECK(checkGroupError(code));
    return address;
}

WireRequest describeGroupRequest(ApiKey kind, const QString& group) {
    return {.key = kind,
            .version = kind == ApiKey::ShareGroupDescribe ? 1 : 0,
            .flexible = true,
            .body = WireWriter(true).count(1).string(group).number<qint8>(0).endStructure().bytes()};
}

Result<GroupView> parseShareGroup(QByteArrayView reply) {
    return parseGroup(reply, [](WireReader& reader, GroupView& group) {
        reader.string(); // assignor
        reader.each([&] {
            GroupMember& member = group.members.emplace_back();
            member.id = reader.string();
            reader.string(); // rack
            reader.skip(4);  // epoch
            member.client = reader.string();
            member.host = reader.string();
            reader.strings(); // its subscription
            reader.each([&] {
                reader.skip(16); // topic id
                const QString topic = reader.string();
                for (const int partition : reader.ids())
                    member.assignment << TopicPartition(topic, partition);
            });
            reader.endStructure();
        });
    });
}

Result<GroupView> parseStreamsGroup(QByteArrayView reply) {
    return parseGroup(reply, [](WireReader& reader, GroupView& group) {
        const QMap<QString, QStringList> sources = readTopology(reader);
        reader.each([&] { group.members << readStreamsMember(reader, sources); });
    });
}

WireRequest shareOffsetsRequest(const QString& group) {
    return {.key = ApiKey::DescribeShareGroupOffsets,
            .flexible = true,
            .body = WireWriter(true).count(1).string(group).count(-1).endStructure().endStructure().bytes()};
}

Result<PartitionOffsets> parseShareOffsets(QByteArrayView reply) {
    WireReader reader(reply, true);
    PartitionOffsets offsets;
    int code = 0;
    const auto readError = [&] {
        code = std::max<int>(code, reader.number<qint16>());
        reader.string();
    };
    reader.skip(4); // throttle time
    reader.each([&] {
        reader.string();
        reader.each([&] {
            const QString topic = reader.string();
            reader.skip(16); // its id
            reader.each([&] {
                const auto partition = reader.number<qint32>();
                if (const auto start = reader.number<qint64>(); start >= 0)
                    offsets[{topic, partition}] = start;
                reader.skip(4); // leader epoch
                readError();
            });
        });
        readError();
    });
    if (!reader.ok())
        return malformedReply();
    BD_CHECK(checkGroupError(code));
    return offsets;
}

} // namespace bd
