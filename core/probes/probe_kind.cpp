#include "core/probes/probe_kind.h"

#include "core/base/registered.h"
#include "core/base/text.h"
#include "core/config/client_settings.h"

namespace bd {

const QList<ProbeKind>& probeKinds() {
    static const QList<ProbeKind> kinds{
        BD_REGISTERED(ProbeKind, producerProbe),
        BD_REGISTERED(ProbeKind, consumerProbe),
        BD_REGISTERED(ProbeKind, httpProbe),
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
    if (std::ranges::count(taken, name, &ProbeRef::name) > 0)
        value.fail(fill(Text::tr("two probes are named \"%1\"."), name), Text::tr("Rename one of them."));
    if (taken.size() == maxProbes)
        value.fail(fill(Text::tr("a drill has at most %1 producers and consumers."), maxProbes), Text::tr("Split it."));
    return name;
}

Settings readClientConfig(const YamlValue& config) {
    const Settings settings = config.settings();
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        if (const auto checked = checkClientSetting(key, value); !checked)
            config[key].fail(checked.error().cause, checked.error().remedy);
    }
    return settings;
}

} // namespace bd
