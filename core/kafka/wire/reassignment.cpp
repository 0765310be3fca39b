#include "core/kafka/wire/reassignment.h"

#include "core/base/text.h"
#include "core/kafka/wire/requests.h"
#include "core/kafka/wire/wire_format.h"

namespace bd {
namespace {

constexpr qint32 brokersPatienceMs = 8000;

/// Reads an error code and its message, and keeps the first error.
void readOutcome(WireReader& reader, Result<>& outcome) {
    const auto code = reader.number<qint16>();
    const QString message = reader.string();
    if (code == clusterAuthorizationFailed && outcome)
        outcome = refused(Text::tr("this user lacks an ACL on the cluster"));
    else if (code != 0 && outcome)
        outcome = unavailable(fill(Text::tr("error %1, %2"), code, message));
}

} // namespace

WireRequest listReassignmentsRequest() {
    WireWriter writer(true);
    writer.number(brokersPatienceMs).count(-1).endStructure();
    return {.key = ApiKey::ListReassignments, .flexible = true, .body = writer.bytes()};
}

Result<QList<PartitionRef>> parseListReassignments(QByteArrayView reply) {
    WireReader reader(reply, true);
    Result<> outcome;
    QList<PartitionRef> moving;
    reader.skip(4); // throttle time
    readOutcome(reader, outcome);
    reader.each([&] {
        const QString topic = reader.string();
        reader.each([&] {
            moving << PartitionRef{topic, reader.number<qint32>()};
            for (int list = 0; list < 3; ++list) // all replicas, those to add, those to remove
                reader.ids();
        });
    });
    if (!reader.ok())
        return malformedReply();
    BD_CHECK(outcome);
    return moving;
}

WireRequest alterReassignmentsRequest(const RepairPlan& plan) {
    WireWriter writer(true);
    writer.number(brokersPatienceMs).count(1).string(plan.topic).count(plan.replicas.size());
    for (const auto& [partition, brokers] : plan.replicas.asKeyValueRange()) {
        writer.number<qint32>(partition).count(brokers.size());
        for (const int broker : brokers)
            writer.number<qint32>(broker);
        writer.endStructure();
    }
    writer.endStructure().endStructure();
    return {.key = ApiKey::AlterReassignments, .flexible = true, .body = writer.bytes()};
}

Result<> parseAlterReassignments(QByteArrayView reply) {
    WireReader reader(reply, true);
    Result<> outcome;
    reader.skip(4); // throttle time
    readOutcome(reader, outcome);
    reader.each([&] {
        reader.string();
        reader.each([&] {
            reader.skip(4); // partition
            readOutcome(reader, outcome);
        });
    });
    return reader.ok() ? outcome : malformedReply();
}

} // namespace bd
