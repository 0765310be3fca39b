// Whether this user sees every topic.
//
// A list of all topics silently leaves out those that ACLs hide, but asked for by name, a hidden topic says so, whether
// it exists or not. Every topic falls under some of the ACLs' patterns or under none, so it is enough to ask for one
// name for each pattern, and for one that matches none.

#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/kafka/admin_request.h"

#include <QUuid>

namespace bd {

Result<std::optional<QStringList>> Admin::namesUnderAcls() const {
    AdminRequest request(Text::tr("list its ACLs, which may hide topics"),
                         fill(Text::tr("%1 on the cluster"), "Describe"));
    const auto reply = request.run(m_cluster, m_broker, m_stop, [&](auto* client, auto* options, auto* queue) {
        const Owned<rd_kafka_AclBindingFilter_t, rd_kafka_AclBinding_destroy> filter(rd_kafka_AclBindingFilter_new(
            RD_KAFKA_RESOURCE_TOPIC, nullptr, RD_KAFKA_RESOURCE_PATTERN_ANY, nullptr, nullptr,
            RD_KAFKA_ACL_OPERATION_ANY, RD_KAFKA_ACL_PERMISSION_TYPE_ANY, nullptr, 0));
        rd_kafka_DescribeAcls(client, filter.get(), options, queue);
    });
    if (request.error() == RD_KAFKA_RESP_ERR_SECURITY_DISABLED)
        return std::nullopt;
    BD_CHECK(reply);
    const QString random = QUuid::createUuid().toString(QUuid::Id128).left(12);
    QStringList names{random};
    for (const auto* acl : itemsOf(rd_kafka_DescribeAcls_result_acls, *reply)) {
        const QString name = rd_kafka_AclBinding_name(acl);
        if (name != "*")
            names << (rd_kafka_AclBinding_resource_pattern_type(acl) == RD_KAFKA_RESOURCE_PATTERN_PREFIXED
                          ? name + random
                          : name);
    }
    names.removeDuplicates();
    return names;
}

Result<> Admin::requireAllTopicsVisible() const {
    BD_TRY(names, namesUnderAcls());
    if (!names)
        return {};
    AdminRequest request(Text::tr("show every topic"), Text::tr("Describe on all topics"));
    BD_TRY(reply, request.run(m_cluster, m_broker, m_stop, [&](auto* client, auto* options, auto* queue) {
        QByteArrayList bytes;
        std::vector<const char*> pointers;
        for (const QString& name : std::as_const(*names))
            pointers.push_back(bytes.emplace_back(name.toUtf8()).constData());
        const Owned<rd_kafka_TopicCollection_t, rd_kafka_TopicCollection_destroy> topics(
            rd_kafka_TopicCollection_of_topic_names(pointers.data(), pointers.size()));
        rd_kafka_DescribeTopics(client, topics.get(), options, queue);
    }));
    for (const auto* topic : itemsOf(rd_kafka_DescribeTopics_result_topics, reply)) {
        if (const auto code = rd_kafka_error_code(rd_kafka_TopicDescription_error(topic));
            code == RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED)
            return request.check(code);
    }
    return {};
}

} // namespace bd
