#include "core/drill/step.h"

#include "core/base/text.h"

namespace bd {

using StepParser = Step::Action(const YamlValue& step, const Workload& workload);
StepParser parseAwait, parseElect, parseFault, parseHeal, parseSay, parseWait;

std::shared_ptr<const Step> parseStep(const YamlValue& value, const Workload& workload) {
    static const QMap<QString, StepParser*> kinds{{"await", parseAwait}, {"elect", parseElect}, {"fault", parseFault},
                                                  {"heal", parseHeal},   {"say", parseSay},     {"wait", parseWait}};
    if (!value.isMap()) {
        value.fail(fill(Text::tr("\"%1\" is not a step."), value.text()),
                   Text::tr("Write it as \"kind: value\", such as \"wait: 5s\" or \"heal: all\"."));
        return nullptr;
    }
    const QList<YamlValue> entries = value.entries();
    for (const YamlValue& entry : entries) {
        if (!kinds.contains(entry.key()))
            continue;
        const Step::Action action = kinds[entry.key()](value, workload);
        const FaultKind* fault = findFaultKind(value["fault"].text().toLower());
        return std::make_shared<Step>(action, fault, fault ? parseTargets(value["target"], workload) : QList<Target>());
    }
    const auto slip = std::ranges::find_if(
        entries, [](const YamlValue& entry) { return !nearest(entry.key(), kinds.keys()).isEmpty(); });
    const YamlValue culprit = slip != entries.end() ? *slip : entries.isEmpty() ? value : entries.first();
    culprit.fail(Text::tr("unknown kind of step."), suggestion(culprit.key(), kinds.keys()));
    return nullptr;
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
        if (target->kind == Target::Kind::Coordinator && target->name.isEmpty() && workload.consumers.isEmpty())
            value.fail(Text::tr("the drill has no consumer whose coordinator this could be."),
                       Text::tr("Add one to the drill, or name a group with coordinator:GROUP."));
        targets << *target;
    }
    return targets;
}

} // namespace bd
