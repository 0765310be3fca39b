#include "core/steps/step.h"

#include "core/base/registered.h"
#include "core/base/text.h"

namespace bd {

static const QList<StepKind>& stepKinds() {
    static const QList<StepKind> kinds =
        QList{
            BD_REGISTERED(StepKind, arrangeStep),   BD_REGISTERED(StepKind, awaitStep),
            BD_REGISTERED(StepKind, compareStep),   BD_REGISTERED(StepKind, electStep),
            BD_REGISTERED(StepKind, faultStep),     BD_REGISTERED(StepKind, healStep),
            BD_REGISTERED(StepKind, raceStep),      BD_REGISTERED(StepKind, readStep),
            BD_REGISTERED(StepKind, replicateStep), BD_REGISTERED(StepKind, sayStep),
            BD_REGISTERED(StepKind, setStep),       BD_REGISTERED(StepKind, waitStep),
            BD_REGISTERED(StepKind, membersStep),   BD_REGISTERED(StepKind, roundStep),
            BD_REGISTERED(StepKind, rollStep),
        } +
        BD_REGISTERED(QList<StepKind>, eventSteps) + BD_REGISTERED(QList<StepKind>, groupSteps) +
        BD_REGISTERED(QList<StepKind>, replaySteps);
    return kinds;
}

namespace {

/// A list or a map on one line.
QString flattened(const YamlValue& value, const QString& sign) {
    QStringList parts;
    for (const YamlValue& item : value.items()) {
        for (const YamlValue& entry : item.isMap() ? item.entries() : QList{item})
            parts << (item.isMap() ? entry.key() + sign : QString()) + entry.text();
    }
    return parts.join(", ");
}

} // namespace

const StepKind* findStepKind(const QString& name) {
    const auto found = std::ranges::find(stepKinds(), name, [](const StepKind& kind) { return kind.about.name; });
    return found == stepKinds().end() ? nullptr : &*found;
}

void onlyStepKeys(const YamlValue& step, const QStringList& keys) {
    step.onlyKeys(keys + QStringList{"name", "why", "title", "show"});
}

Duration timeoutOf(const YamlValue& step, Duration fallback) {
    return step["within"].duration(1ms, longestStep, fallback);
}

StepKind::Action observing(std::function<Result<Observed>(const StepContext&)> work) {
    return [work = std::move(work)](StepActions& run) { return run.observe(work); };
}

Step parseStep(const YamlValue& value, const Workload& workload) {
    if (!value.isMap()) {
        value.fail(fill(Text::tr("\"%1\" is not a step."), value.text()),
                   Text::tr("Write it as \"kind: value\", such as \"wait: 5s\" or \"heal: all\"."));
        return {};
    }
    const QList<YamlValue> entries = value.entries();
    for (const YamlValue& entry : entries) {
        const StepKind* kind = findStepKind(entry.key());
        if (!kind)
            continue;
        Step step{{kind->about.name, {}, value["name"].text(), value["why"].text()},
                  kind->parse(value, workload),
                  findFaultKind(value["fault"].text().toLower())};
        for (const YamlValue& each : entries) {
            if (each.key() != "name" && each.key() != "why")
                step.text.values[each.key()] = flattened(each, each.key() == "set" ? "=" : ":");
        }
        if (value["title"].present())
            step.text.values["title"] = value["title"].text();
        for (const QString& word : value["show"].words()) {
            if (!showNames().contains(word.toLower()))
                value["show"].fail(fill(Text::tr("\"%1\" is not known."), word), suggestion(word, showNames()));
        }
        if (value["show"].present())
            step.text.values["show"] = value["show"].words().join(", ").toLower();
        if (step.fault)
            step.targets = parseTargets(value["target"], workload);
        return step;
    }
    QStringList names;
    for (const StepKind& kind : stepKinds())
        names << kind.about.name;
    const auto slip =
        std::ranges::find_if(entries, [&](const YamlValue& entry) { return !nearest(entry.key(), names).isEmpty(); });
    const YamlValue culprit = slip != entries.end() ? *slip : entries.isEmpty() ? value : entries.first();
    culprit.fail(Text::tr("unknown kind of step."), suggestion(culprit.key(), names));
    return {};
}

QList<Target> parseTargets(const YamlValue& value, const Workload& workload) {
    QStringList texts;
    for (const YamlValue& item : value.items()) {
        // In a list, YAML reads "broker: 1" as a key and a value.
        const QList<YamlValue> pair = item.isMap() ? item.entries() : QList<YamlValue>();
        texts += pair.size() == 1 ? QStringList{pair.first().key() + ':' + pair.first().text()} : item.words();
    }
    if (texts.isEmpty())
        value.fail(Text::tr("the list is empty."), Text::tr("Name a target, such as \"leader:0\"."));

    QList<Target> targets;
    for (const QString& text : std::as_const(texts)) {
        const auto target = Target::parse(text);
        if (!target) {
            value.fail(target.error().cause, target.error().remedy);
            continue;
        }
        const bool ofPartition = target->kind == Target::Kind::Leader || target->kind == Target::Kind::Follower;
        const int partitions = workload.topic.partitions;
        if (ofPartition && target->name.isEmpty() && partitions > 0 && target->number >= partitions)
            value.fail(fill(Text::tr("the drill's topic has no partition %1."), target->number),
                       fill(Text::tr("Partitions count from 0, so its last is %1."), partitions - 1));
        if (target->kind == Target::Kind::Coordinator && target->name.isEmpty() && workload.consumers.isEmpty() &&
            std::ranges::none_of(workload.producers, isPipeline))
            value.fail(Text::tr("the drill has no consumer whose coordinator this could be."),
                       Text::tr("Add one to the drill, or name a group with coordinator:GROUP."));
        QStringList apps;
        std::ranges::transform(workload.apps, std::back_inserter(apps), &AppSpec::name);
        if (target->kind == Target::Kind::App && !apps.contains(target->name))
            value.fail(fill(Text::tr("the drill has no application \"%1\"."), target->name),
                       apps.isEmpty() ? QString(Text::tr("List it under \"apps\".")) : suggestion(target->name, apps));
        targets << *target;
    }
    return targets;
}

} // namespace bd
