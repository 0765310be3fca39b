#include "core/base/text.h"
#include "core/kafka/admin.h"
#include "core/steps/step.h"

namespace bd {
namespace {

Result<Observed> compareBrokers(const StepContext& context) {
    constexpr qsizetype most = 4;
    QStringList header{QString()};
    QList<Settings> all;
    for (const NodeRoles& node : context.roles.nodes) {
        if (!node.registered || node.reachable != true || all.size() == most)
            continue;
        BD_TRY(settings, Admin(context.cluster, context.roles, context.stop).brokerSettings(node.id));
        header << QString::number(node.id);
        all << settings;
    }
    Observed found{.rows = {header}};
    const Settings first = all.value(0);
    for (const auto& [key, value] : first.asKeyValueRange()) {
        QStringList row{key};
        for (const Settings& settings : std::as_const(all))
            row << settings.value(key);
        const bool alike = row.mid(1).count(value) == all.size();
        ++found.figures[alike ? "alike" : "different"];
        if (!alike)
            found.rows << row;
    }
    return found;
}

} // namespace

StepKind compareStep() {
    return {
        .name = "compare",
        .figures = {"different", "alike"},
        .parse = [](const YamlValue& step, const Workload&) -> StepKind::Action {
            onlyStepKeys(step, {"compare"});
            step.required("compare", "brokers").choice({"brokers"});
            return observing(compareBrokers);
        },
        .describe = [](const Settings&) { return Text::tr("Compare the brokers' settings."); },
    };
}

} // namespace bd
