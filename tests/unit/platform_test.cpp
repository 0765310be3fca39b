#include "core/analysis/readiness.h"
#include "core/analysis/view_merger.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/kafka/wire/placement.h"
#include "core/login/msk_iam.h"
#include "core/model/platform.h"
#include "core/report/finding_text.h"
#include "core/report/wording.h"
#include "tests/support/rig.h"

#include <QUrlQuery>

using namespace bd;
using namespace bd::test;

/// What is at the other end, and the credentials that it takes.
class PlatformTest : public QObject {
    Q_OBJECT

    static RoleSnapshot seenWith(const QList<BrokerTraits>& brokers) {
        NodeReplies replies;
        for (int id = 0; const BrokerTraits& traits : brokers)
            replies.brokers[++id] = {
                BrokerView{.namedController = 1,
                           .zookeeper = !traits.tellsQuorum && traits.platform() == Platform::Kafka,
                           .brokers = {{1, {}}, {2, {}}},
                           .platform = traits.platform()},
                {},
                true};
        return ViewMerger({}, 1s).merge(replies, {});
    }

private slots:
    void onlyZooKeeperIsCalledZooKeeper() {
        const BrokerTraits old{.takesOrders = true};
        QCOMPARE(modeName(seenWith({old, old})), "ZooKeeper");
        QVERIFY(seenWith({old, old}).controller == 1 && !platformLimits(seenWith({old})));
        const QList<std::pair<QString, QList<BrokerTraits>>> others{
            {"Redpanda", {{.clusterId = "redpanda.1f"}}},
            {"Kafka", {{}}},
            {"ZooKeeper → KRaft", {old, {.takesOrders = true, .migrating = true}}},
            {"ZooKeeper → KRaft", {old, {.tellsQuorum = true}}}};
        for (const auto& [name, brokers] : others) {
            const RoleSnapshot roles = seenWith(brokers);
            QCOMPARE(modeName(roles), name);
            QVERIFY(roles.controller == noNode && roles.quorumHidden && platformLimits(roles));
        }
    }

    void observersAreNotOutOfSync() {
        TopicRoles topic{"t", false, {{0, 1, 0, {1, 2, 3, 4}, {1, 2}}, {1, 1, 0, {1, 2, 3, 4}, {1, 3}}}};
        setObserversApart(topic, R"({"version":2,"replicas":[{"count":2}],"observers":[{"count":1},{"count":1}]})");
        QVERIFY(topic.partitions[0].replicas == QList({1, 2}) && topic.partitions[0].observers == QList({3, 4}));
        QVERIFY(topic.partitions[1].replicas == QList({1, 2, 3}) && topic.partitions[1].observers == QList{4});
        QCOMPARE(countReplicas({.topics = {topic}}).underReplicated, 1);
    }

    void certificatesThatEndWithin30DaysAreFound() {
        const QDateTime now = QDateTime::fromString("2027-01-01T12:00:00Z", Qt::ISODate);
        const QList<Certificate> chain{{.subject = "CN=later", .until = now.addDays(31)},
                                       {.subject = "CN=ca", .until = now.addDays(29)}};
        NodeReplies replies;
        replies.brokers[1].view = replies.brokers[2].view = BrokerView{.certificates = chain};
        const QList<Finding> findings = assessReadiness({.certificates = endingCertificates(replies, now)});
        QCOMPARE(findingText(findings.value(0)).evidence, "\"CN=ca\" ends on 2027-01-30 12:00 UTC (brokers: 1, 2).");
    }

    void credentialOutlastsAFailedRenewalAndThenSaysWhy() {
        Credentials credentials([calls = 0](const std::stop_token&) mutable -> Result<Credential> {
            if (++calls == 2)
                return unavailable(QString("The server is away."));
            return Credential{QString::number(calls), Clock::now() + 1500ms};
        });
        QStringList seen;
        QVERIFY(eventually([&] {
            const auto now = credentials.current(Deadline::in(10s));
            seen << (now ? now->text : QString(now.error().cause));
            return seen.last() == "3";
        }));
        seen.removeDuplicates();
        QCOMPARE(seen, (QStringList{"1", "The server is away.", "3"}));
    }

    void iamTokenEqualsThatOfAwsSigner() {
        const QString python = testPath("../.toolchain/test-tools/bin/python");
        const QString program =
            "from aws_msk_iam_sasl_signer.MSKAuthTokenProvider import generate_auth_token as token; "
            "print(token('eu-west-1')[0])";
        for (const AwsKeys& keys :
             {AwsKeys{"AKIDMADEUP", "made/up+secret"}, AwsKeys{"ASIAMADEUP", "secret", "a+made/up=session"}}) {
            const Ran signer = execute({"env", "AWS_EC2_METADATA_DISABLED=true", "AWS_ACCESS_KEY_ID=" + keys.id,
                                        "AWS_SECRET_ACCESS_KEY=" + keys.secret,
                                        "AWS_SESSION_TOKEN=" + keys.sessionToken, python, "-c", program});
            VERIFY_EXITS(signer, 0);
            const QUrlQuery told(
                QUrl(QByteArray::fromBase64(signer.out.trimmed().toLatin1(), QByteArray::Base64UrlEncoding)));
            const QDateTime clock = QDateTime::fromString(told.queryItemValue("X-Amz-Date"), "yyyyMMdd'T'HHmmsst");
            QCOMPARE(mskToken(keys, "eu-west-1", clock, told.queryItemValue("User-Agent", QUrl::FullyDecoded)),
                     signer.out.trimmed());
        }
    }
};

BD_SUITE(PlatformTest);
#include "platform_test.moc"
