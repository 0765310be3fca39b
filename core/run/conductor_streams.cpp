// The topics and the ledger of a recovery drill's streams.

#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/run/conductor.h"

namespace bd {

/// The guard would ask at the fault. Where nobody can be asked, it is better known before anything is made.
Result<> Conductor::checkClusterIsMeant() const {
    const Profile& profile = m_cluster.profile;
    if (m_drill.workload.streams.isEmpty() || !m_drill.hasFaults() || m_options.asksConsent)
        return {};
    return Guard::assess({}, {}, true, profile.name, profile.lab, true).admit(m_options.consent);
}

Result<> Conductor::prepareStreams(const RoleSnapshot& roles) {
    const QList<StreamSpec>& streams = m_layout.workload.streams;
    for (const StreamSpec& stream : streams) {
        const TopicSpec& topic = stream.topic;
        progress(fill(Text::tr("Creating the topic %1"), topic.name));
        BD_CHECK(offload([&] {
            return Admin(m_cluster, roles).createTopic(topic.name, m_layout.streamReplicas[stream.name], topic.config);
        }));
        m_topicsMade << topic.name;
    }
    m_streams.emplace(
        m_cluster, streams, [this] { return m_watch.roles(); },
        [this](const QString& sentence) { m_mailbox.post([this, sentence] { progress(sentence); }); });

    const auto ready = [&](const StreamSpec& stream) {
        return m_watch.roles().inSync(stream.topic.name) && m_watch.replies().allAgree([&](const BrokerView& view) {
            return view.topics.contains(stream.topic.name);
        });
    };
    BD_TRY(whole, waitFor([&] { return std::ranges::all_of(streams, ready); }, 30s));
    if (!whole)
        return unavailable(Text::tr("The streams' topics did not get their leaders and replicas in time."),
                           Text::tr("Check the cluster's health."));
    return {};
}

} // namespace bd
