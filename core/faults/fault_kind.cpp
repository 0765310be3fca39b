#include "core/faults/fault_kind.h"

#include "core/base/registered.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace bd {

const QList<FaultKind>& faultKinds() {
    static const QList<FaultKind> kinds{
        BD_REGISTERED(FaultKind, killFault),
        BD_REGISTERED(FaultKind, stopFault),
        BD_REGISTERED(FaultKind, isolateFault),
        BD_REGISTERED(FaultKind, blockPortFault),
        BD_REGISTERED(FaultKind, pauseFault),
        BD_REGISTERED(FaultKind, cutClientsFault),
        BD_REGISTERED(FaultKind, cutPeersFault),
        BD_REGISTERED(FaultKind, dropRepliesFault),
        BD_REGISTERED(FaultKind, resetConnectionsFault),
        BD_REGISTERED(FaultKind, lossFault),
        BD_REGISTERED(FaultKind, throttleFault),
        BD_REGISTERED(FaultKind, delayFault),
        BD_REGISTERED(FaultKind, diskFullFault),
        BD_REGISTERED(FaultKind, diskErrorFault),
        BD_REGISTERED(FaultKind, powerCutFault),
        BD_REGISTERED(FaultKind, wipeFault),
        BD_REGISTERED(FaultKind, upgradeFault),
        BD_REGISTERED(FaultKind, containerDisconnectFault),
        BD_REGISTERED(FaultKind, awsSecurityGroupFault),
        BD_REGISTERED(FaultKind, awsFisFault),
        BD_REGISTERED(FaultKind, commandFault),
        BD_REGISTERED(FaultKind, externalFault),
    };
    return kinds;
}

const FaultKind* findFaultKind(const QString& name) {
    const auto found = std::ranges::find(faultKinds(), name, &FaultKind::name);
    return found == faultKinds().end() ? nullptr : &*found;
}

Duration holdThatSparesFollowers(const FaultContext& context) {
    const Duration longest = context.timeouts.cutThatSparesFollowers();
    return context.hold > 0s && context.hold <= longest ? longest : Duration();
}

Damage damageOfBadNetwork(const FaultContext& context) {
    // Heartbeats are small, and may get through where records do not.
    const Duration brief = holdThatSparesFollowers(context);
    return {.down = true, .worstCase = true, .mayLinger = context.node.broker && brief == 0s, .longestHold = brief};
}

QString FaultRequest::targetText() const {
    QStringList texts;
    for (const Target& target : targets)
        texts << target.text();
    return texts.join(", ");
}

Result<> FaultKind::checkOption(const QString& key, const QString& value) const {
    const auto option = std::ranges::find(options, key, &FaultOption::key);
    const QString remedy = fill(Text::tr("Give a value such as \"%1\"."), option->example);
    if (value.isEmpty())
        return option->required ? badInput(fill(Text::tr("the fault \"%1\" needs this value."), name), remedy)
                                : Result<>();
    const QRegularExpression form(QRegularExpression::anchoredPattern(option->pattern));
    if (value.contains(QChar(0)) || (!option->pattern.isEmpty() && !form.match(value).hasMatch()))
        return badInput(fill(Text::tr("\"%1\" is not a valid value."), value), remedy);
    if (key == "from") {
        for (const QString& target : value.split(','))
            BD_CHECK(Target::parse(target));
    }
    return {};
}

} // namespace bd
