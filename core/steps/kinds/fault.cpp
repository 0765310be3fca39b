#include "core/analysis/step_figures.h"
#include "core/base/text.h"
#include "core/steps/step.h"

namespace bd {

namespace {

StepKind::Action parseFault(const YamlValue& step, const Workload& workload) {
    QStringList names;
    for (const FaultKind& kind : faultKinds())
        names << kind.name;
    const FaultKind* kind = findFaultKind(step.required("fault", "kill").choice(names));
    if (!kind)
        return {};

    QStringList keys{"fault", "target", "for"};
    for (const FaultOption& option : kind->options)
        keys << option.key;
    onlyStepKeys(step, keys);

    FaultRequest request{.kind = kind->name,
                         .targets = parseTargets(step.required("target", "\"leader:0\""), workload),
                         .hold = step["for"].duration(100ms, longestStep),
                         .name = step["name"].text()};
    const auto apps = std::ranges::count(request.targets, Target::Kind::App, &Target::kind);
    if (apps > 0 && apps < request.targets.size())
        step["target"].fail(Text::tr("one fault cannot be aimed at applications and at nodes."),
                            Text::tr("Write two steps."));
    if (apps > 0 && !QStringList{"kill", "stop", "pause"}.contains(kind->name))
        step["fault"].fail(Text::tr("this fault is for nodes."),
                           Text::tr("For an application, choose kill, stop or pause."));
    if (apps > 0 && step["restart"].present())
        step["restart"].fail(Text::tr("an application is always started by the run."), Text::tr("Leave this out."));
    for (const FaultOption& option : kind->options) {
        const YamlValue value = step[option.key];
        const QString text = option.key == "from" && value.present()
                                 ? FaultRequest{.targets = parseTargets(value, workload)}.targetText()
                                 : value.text();
        if (const auto checked = kind->checkOption(option.key, text); !checked)
            value.fail(checked.error().cause, checked.error().remedy);
        if (!text.isEmpty())
            request.options[option.key] = text;
    }
    return [request](StepActions& run) { return run.inject(request); };
}

QString describeFault(const Settings& values, const Script& script) {
    const QString targets = describeTargets(values["target"], script);
    return capitalized(fill(Text::tr("%1."), fill(faultWords(values["fault"].toLower()).action, targets)));
}

QString shownByFault(const Settings& values) {
    const Settings parts{
        {"leader", "leaders"}, {"follower", "followers"}, {"controller", "controller"}, {"coordinator", "coordinator"}};
    return parts.value(values["target"].section(':', 0, 0).toLower());
}

} // namespace

StepKind faultStep() {
    return {.about = {.name = "fault", .figures = electionFigures(), .describe = describeFault, .shows = shownByFault},
            .parse = parseFault};
}

} // namespace bd
