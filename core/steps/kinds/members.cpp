#include "core/base/text.h"
#include "core/steps/step.h"

namespace bd {
namespace {

StepKind::Action parseMembers(const YamlValue& step, const Workload& workload) {
    onlyStepKeys(step, {"members", "of"});
    const int count = step.required("members", "3").integer(1, maxGroupMembers);
    QStringList all;
    std::ranges::transform(workload.consumers, std::back_inserter(all), &ConsumerSpec::name);
    const QStringList consumers = step["of"].present() ? step["of"].words() : all;
    if (all.isEmpty())
        step["members"].fail(Text::tr("the drill has no consumer."), Text::tr("Add one under \"consumers\"."));
    for (const QString& name : consumers) {
        if (!all.contains(name))
            step["of"].fail(fill(Text::tr("\"%1\" is not known."), name), suggestion(name, all));
    }
    return [consumers, count](StepActions& run) {
        for (const QString& name : consumers)
            run.setMembers(name, count);
        return Result<>();
    };
}

QString describeMembers(const Settings& values, const Script&) {
    const int count = values["members"].toInt();
    return values.contains("of") ? fill(Text::tr("Give the group of %1 %n member(s).", nullptr, count), values["of"])
                                 : Text::tr("Give each consumer's group %n member(s).", nullptr, count);
}

} // namespace

StepKind membersStep() {
    return {.about = {.name = "members", .describe = describeMembers}, .parse = parseMembers};
}

} // namespace bd
