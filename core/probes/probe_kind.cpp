#include "core/probes/probe_kind.h"

#include "core/apps/placeholders.h"
#include "core/base/registered.h"
#include "core/base/text.h"
#include "core/config/client_settings.h"

namespace bd {

const QList<ProbeKind>& probeKinds() {
    static const QList<ProbeKind> kinds{
        BD_REGISTERED(ProbeKind, producerProbe), BD_REGISTERED(ProbeKind, consumerProbe),
        BD_REGISTERED(ProbeKind, httpProbe),     BD_REGISTERED(ProbeKind, pipelineProbe),
        BD_REGISTERED(ProbeKind, watchProbe),
    };
    return kinds;
}

const ProbeKind* findProbeKind(const QString& name) {
    const auto found =
        std::ranges::find_if(probeKinds(), [&](const ProbeKind& kind) { return kind.about.name == name; });
    return found == probeKinds().end() ? nullptr : &*found;
}

QString readProbeName(const YamlValue& entry, const Workload& workload, const QString& fallback) {
    constexpr int maxProbes = 16;
    const QList<ProbeRef> taken = workload.probes();
    const YamlValue value = fallback.isEmpty() ? entry.required("name", "orders") : entry["name"];
    QString name = value.text(fallback);
    if (name.contains('.') || name.contains(',') || name.isEmpty() || name.size() > 60)
        value.fail(fill(Text::tr("\"%1\" cannot be a name."), name),
                   Text::tr("Use 1 to 60 characters, and no dot or comma: \"expect\" writes NAME.FIELD."));
    if (std::ranges::count(taken, name, &ProbeRef::name) + std::ranges::count(workload.apps, name, &AppSpec::name) > 0)
        value.fail(fill(Text::tr("two probes are named \"%1\"."), name), Text::tr("Rename one of them."));
    if (taken.size() == maxProbes)
        value.fail(fill(Text::tr("a drill has at most %1 producers and consumers."), maxProbes), Text::tr("Split it."));
    return name;
}

QStringList readProbeClient(const YamlValue& entry) {
    const YamlValue client = entry["client"];
    if (client.isList())
        return readCommand(client);
    const QString name = client.text("librdkafka").toLower();
    if (name != "java" && name != "librdkafka")
        client.fail(fill(Text::tr("\"%1\" is not known."), client.text()),
                    Text::tr("Write java or librdkafka, or a command as a list: [./my-client]."));
    return name == "java" ? javaClient : QStringList();
}

bool readAtLeastOnce(const YamlValue& entry) {
    return entry["delivery"].choice({"exactly-once", "at-least-once"}) == "at-least-once";
}

Result<TopicSpec> findTopic(const ProbeContext& context, const QString& name) {
    QStringList known;
    for (const AppTopic& own : context.workload.appTopics) {
        if (own.topic.name == name)
            return own.topic;
        known << own.alias;
    }
    if (const TopicRoles* topic = context.roles.topic(name))
        return TopicSpec{name, int(topic->partitions.size())};
    std::ranges::transform(context.roles.topics, std::back_inserter(known), &TopicRoles::name);
    return badInput(fill(Text::tr("The cluster has no topic \"%1\", or does not show it to this client."), name),
                    nearest(name, known).isEmpty() ? QString(Text::tr("\"brokerdrill roles\" lists them."))
                                                   : suggestion(name, known));
}

Settings readClientConfig(const YamlValue& config, const QStringList& client) {
    const Settings settings = config.settings();
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        if (const auto checked = client.isEmpty() ? checkClientSetting(key, value) : checkJavaSetting(key); !checked)
            config[key].fail(checked.error().cause, checked.error().remedy);
    }
    return settings;
}

} // namespace bd
