#include "core/analysis/step_figures.h"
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

Table differencesTable(const StepText&, const Observed& found) {
    Table table{Text::tr("What differs between the brokers"),
                fill(Text::tr("The other %1 settings are the same."), found.figures.value("alike")),
                {Text::tr("Setting")}};
    for (const QString& id : found.rows.value(0).mid(1))
        table.header << capitalized(fill(Text::tr("broker %1"), id));
    for (QStringList row : found.rows.mid(1)) {
        row.resize(table.header.size());
        table.rows << QList<Cell>(row.begin(), row.end());
    }
    return table;
}

} // namespace

StepKind compareStep() {
    return {
        .about = {.name = "compare",
                  .figures = {counted("different", Text::tr("settings that differ")),
                              counted("alike", Text::tr("settings that are the same"))},
                  .describe = [](const Settings&, const Script&) { return Text::tr("Compare the brokers' settings."); },
                  .details = differencesTable},
        .parse = [](const YamlValue& step, const Workload&) -> StepKind::Action {
            onlyStepKeys(step, {"compare"});
            step.required("compare", "brokers").choice({"brokers"});
            return observing(compareBrokers);
        }};
}

} // namespace bd
