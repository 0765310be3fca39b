#include "tests/support/parsers.h"

#include "core/config/client_import.h"
#include "core/config/client_keys.h"
#include "core/config/jaas.h"
#include "core/journal/chunk_codec.h"
#include "core/kafka/wire/groups.h"
#include "core/kafka/wire/placement.h"
#include "core/kafka/wire/reassignment.h"
#include "core/kafka/wire/requests.h"
#include "core/kafka/wire/scram.h"
#include "core/kafka/wire/wire_format.h"
#include "core/model/traffic_summary.h"

#include <QDir>

namespace bd::test {
namespace {

void promise(bool kept) {
    if (!kept)
        std::abort();
}

/// What was read packs into bytes that read the same.
template <class Batch>
bool feedChunk(QByteArrayView bytes) {
    const auto batches = unpackChunk<Batch>(bytes);
    QByteArray again;
    for (const Batch& batch : batches.value_or(std::vector<Batch>()))
        appendPacked(again, batch);
    promise(!batches || unpackChunk<Batch>(again) == batches);
    return batches.has_value();
}

bool feedClientFile(QByteArrayView bytes) {
    const auto imported = importClientText(QString::fromUtf8(bytes), "/nowhere/client.properties");
    promise(imported ? std::ranges::none_of(imported->client.keys(), isSecret) : !imported.error().remedy.isEmpty());
    return imported.has_value();
}

template <auto parse>
bool feedReply(QByteArrayView bytes) {
    return parse(bytes).has_value();
}

template <int version>
bool feedQuorum(QByteArrayView bytes) {
    return parseDescribeQuorum(bytes, version).has_value();
}

template <class Batch>
QByteArray packed(Batch batch) {
    QByteArray bytes;
    appendPacked(bytes, std::move(batch));
    return bytes;
}

QByteArray metadataReply() {
    WireWriter reply;
    reply.number(0).count(1).number(1).string("k1").number(9092).string("a").string("cluster").number(1);
    reply.count(1).number<qint16>(0).string("t").number<qint8>(0).count(1).number<qint16>(0).number(0).number(1).number(
        4);
    return reply.count(1).number(1).count(1).number(1).count(0).bytes();
}

QByteArray quorumReply(int version) {
    WireWriter reply(true);
    const auto noError = [&] { version >= 2 ? reply.number<qint16>(0).string({}) : reply.number<qint16>(0); };
    noError();
    reply.count(1).string("__cluster_metadata").count(1).number(0);
    noError();
    reply.number(100).number(3).number<qint64>(9).count(1).number(100);
    for (int field = 0; field < 1 + 2 * version; ++field)
        reply.number<qint64>(0);
    reply.endStructure().count(0).endStructure().endStructure();
    if (version >= 2)
        reply.count(1).number(100).count(1).string("C").string("c").number<quint16>(9093).endStructure().endStructure();
    return reply.endStructure().bytes();
}

struct Parser {
    bool (*feed)(QByteArrayView);
    QByteArray seed;
};

const QList<Parser>& parsers() {
    const auto flexibleReply = [] {
        return WireWriter(true).number(0).number<qint16>(0).string({}).count(1).string("t").count(1).number(0);
    };
    const SendBatch sends{
        0,
        1s,
        2,
        {{0, 0, 1ms, 9ms, Outcome::Acknowledged, {}, 7}, {1, 1, 2ms, 400ms, Outcome::Rejected, "NOT_ENOUGH_REPLICAS"}}};
    static const QList<Parser> all{
        {feedClientFile,
         "bootstrap.servers = a:1, [::1]:2\r\nsecurity.protocol:SASL_SSL\nsasl.mechanism PLAIN\n# c\n"
         "sasl.jaas.config=PlainLoginModule required \\\n username=\"\\u0075\" password='p';\nssl.key.password=k"},
        {feedClientFile,
         "spring:\n  profiles.active: y\n  kafka:\n    bootstrap-servers: [a, '${B:${c.d:b}}']\n    "
         "producer.security.protocol: SSL\n---\n"
         "spring.config.activate.on-profile: 'y & !x'\nspring.kafka.properties: {'[ssl.key.password]': k}\n"},
        {feedClientFile, "%prod.kafka.bootstrap.servers=a\n#---\nmp.messaging.outgoing.o.security.protocol=SSL\n"},
        {feedReply<parseFindCoordinator>, WireWriter().number<qint16>(0).number(1).string("k1").number(9092).bytes()},
        {feedReply<parseShareGroup>, QByteArray::fromHex("00000000 02 0000 00 0267 0253 00000001 00000001 01 02 026d "
                                                         "00 00000001 0263 0268 01 01 00 00 80000000 00 00")},
        {feedReply<parseStreamsGroup>,
         QByteArray::fromHex("00000000 02 0000 00 0267 0253 00000001 00000001 01 00000000 02 0230 020274 01 01 01 00 00"
                             "02 026d 00000001 00 00 0263 0268 00000000 0270 ff 01 01 01 02 0230 02 00000000 00 01 01 "
                             "00 01 01 01 00 00 00 80000000 00 00")},
        {feedReply<parseShareOffsets>,
         QByteArray::fromHex("00000000 02 0267 02 0274" + QByteArray(32, '0') +
                             "02 00000000 0000000000000007 00000000 0000 00 00 00 0000 00 00 00")},
        {feedReply<parseTopicSetting>,
         QByteArray::fromHex("00000000 00000001 0000 ffff 02 000174 00000001 00016b 000176 000100 00000000")},
        {feedClientFile,
         "metadata.broker.list=a\nsecurity.protocol=sasl_ssl\nsasl.mechanisms=PLAIN\nsasl.username=u\n"},
        {[](QByteArrayView bytes) { return parseJaas(QString::fromUtf8(bytes)).has_value(); },
         "a.Module required /* c */ user=\"u\\101\\n\" debug=true // c\n p='q';"},
        {[](QByteArrayView bytes) {
             return Scram("SCRAM-SHA-256", "u", "p", "n").proof(bytes.toByteArray()).has_value();
         },
         "r=nn,s=c2FsdA==,i=4096"},
        {feedReply<parseMetadata>, metadataReply()},
        {feedReply<parseUpdateFeatures>, QByteArray::fromHex("00000000 0000 00 02 0266 0000 00 00 00")},
        {feedReply<parseFeatures>, QByteArray::fromHex("0000 01 00000000 01 02 08 02 0266 0001 0001 00")},
        {feedReply<parseDescribePartitions>,
         QByteArray::fromHex("00000000 02 0000 0274" + QByteArray(34, '0') +
                             "02 0000 00000000 00000001 00000004"
                             "02 00000001 01 02 00000001 01 01 00 80000000 00 ff 00")},
        {feedQuorum<0>, quorumReply(0)},
        {feedQuorum<2>, quorumReply(2)},
        {feedReply<parseListGroups>, WireWriter().number<qint16>(0).count(1).string("g").string("consumer").bytes()},
        {feedReply<parseApiVersions>, WireWriter().number<qint16>(0).count(1).number<qint16>(3).number(9).bytes()},
        {feedReply<parseSaslHandshake>, WireWriter().number<qint16>(33).count(1).string("PLAIN").bytes()},
        {feedReply<parseSaslAuthenticate>,
         WireWriter().number<qint16>(0).string({}).blob("v=").number<qint64>(9).bytes()},
        {feedReply<parseListReassignments>,
         flexibleReply().count(1).number(1).count(0).count(0).endStructure().endStructure().bytes()},
        {feedReply<parseAlterReassignments>,
         flexibleReply().number<qint16>(0).string({}).endStructure().endStructure().bytes()},
        {feedReply<parseListOffsets>, WireWriter()
                                          .count(1)
                                          .string("t")
                                          .count(1)
                                          .number(0)
                                          .number<qint16>(0)
                                          .number<qint64>(-1)
                                          .number<qint64>(7)
                                          .bytes()},
        {feedChunk<LogEnds>, packed(LogEnds{1, 1s, true, {{0, 9, true, 7}}})},
        {feedChunk<SendBatch>, packed(sends)},
        {feedChunk<ReadBatch>, packed(ReadBatch{0, 1s, {{0, 5ms}, {1, 900ms}}})},
        {feedChunk<LogBatch>, packed(LogBatch{{{0, 7, 0, 0}, {1, 3, 0, 1}}})},
        {feedChunk<TrafficSummary>, packed(summarize(sends))},
    };
    return all;
}

} // namespace

bool feedParser(QByteArrayView input) {
    return !input.isEmpty() && parsers()[quint8(input.front()) % parsers().size()].feed(input.sliced(1));
}

QByteArrayList parserSeeds() {
    QByteArrayList seeds;
    for (const Parser& parser : parsers())
        seeds << char(seeds.size()) + parser.seed;
    return seeds;
}

} // namespace bd::test

// For "./dev fuzz", whose last argument is the folder of inputs.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    for (const QByteArray& seed : bd::test::parserSeeds()) {
        QFile file(QDir((*arguments)[*count - 1]).filePath("seed-" + QString::number(seed.front())));
        if (file.open(QIODevice::WriteOnly))
            file.write(seed);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    bd::test::feedParser({data, qsizetype(size)});
    return 0;
}
