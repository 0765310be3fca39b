#include "core/kafka/survey.h"

#include "core/analysis/prediction.h"
#include "core/base/mailbox.h"
#include "core/base/text.h"
#include "core/kafka/acls.h"
#include "core/kafka/admin.h"
#include "core/kafka/observer.h"

#include <future>

namespace bd {

Result<Survey> surveyCluster(const Cluster& cluster, const std::stop_token& stop) {
    Observer observer(cluster, {.interval = 500ms});
    BD_TRY(roles, observer.awaitView(stop));
    Survey survey{.roles = roles,
                  .unknowns = observer.obstacles(),
                  .certificates = endingCertificates(observer.replies(), QDateTime::currentDateTimeUtc())};
    if (roles.controller == noNode && !roles.quorumHidden)
        survey.unknowns << Error{.cause =
                                     Text::tr("No active controller could be found, so the quorum was not judged."),
                                 .remedy = Text::tr("Check that a majority of the controllers is up.")};

    QStringList topics;
    for (const TopicRoles& topic : roles.topics)
        topics << topic.name;
    const Admin admin(cluster, roles, stop);
    auto ofTopics = std::async(std::launch::async, [&] { return admin.topicSettings(topics); });
    auto ofBroker = std::async(std::launch::async, [&] { return admin.brokerSettings(); });
    const auto keep = [&](auto& field, const auto& result) {
        if (result)
            field = *result;
        else
            survey.unknowns << result.error();
        return result.has_value();
    };
    keep(survey.moving, admin.reassignments());
    if (const auto visible = roles.partial ? Result<>() : admin.requireAllTopicsVisible(); !visible) {
        survey.roles.partial = true;
        survey.unknowns << visible.error();
    }
    keep(survey.brokerSettings, ofBroker.get());
    topics.removeIf([&, answered = keep(survey.topicSettings, ofTopics.get())](const QString& topic) {
        return !answered || survey.topicSettings.contains(topic);
    });
    if (!topics.isEmpty())
        survey.unknowns << lacksAcl(Text::tr("describe the settings of %n topic(s)", nullptr, int(topics.size())),
                                    fill(Text::tr("DescribeConfigs on %1"), topics.mid(0, 5).join(", ")))
                               .value();
    return survey;
}

Impact predictRepair(const Cluster& cluster, const RoleSnapshot& roles, const RepairPlan& plan,
                     const std::stop_token& stop) {
    const MinIsr minIsr = Admin(cluster, roles, stop).minIsr({{plan.topic}}).value_or(MinIsr());
    return predictReassignment(roles, minIsr, plan.topic, plan.replicas);
}

Result<> applyRepair(const Cluster& cluster, const RepairPlan& plan, const Consent& consent,
                     const std::stop_token& stop) {
    BD_CHECK(cluster.profile.requireWritable());
    if (!cluster.profile.lab)
        return refused(Text::tr("A repair is applied only on the lab."),
                       Text::tr("Save the plan, and run it with kafka-reassign-partitions and a throttle."));
    Observer observer(cluster, {.topics = {plan.topic}, .interval = 200ms});
    BD_TRY(roles, observer.awaitView(stop));
    BD_CHECK(admitReassignment(predictRepair(cluster, roles, plan, stop), plan.topic, consent));
    BD_CHECK(Admin(cluster, roles).reassign(plan));
    const auto done = [&](const BrokerView& view) { return plan.fulfilled({.topics = view.topics.values()}); };
    for (const Instant deadline = Clock::now() + 2min;
         Clock::now() < deadline && sleepUntil(Clock::now() + 100ms, stop);) {
        if (plan.fulfilled(observer.snapshot()) && observer.replies().allAgree(done))
            return {};
    }
    return unavailable(fill(Text::tr("The new replicas of %1 are not in sync yet. Kafka goes on copying."), plan.topic),
                       Text::tr("Check that every broker is up."));
}

} // namespace bd
