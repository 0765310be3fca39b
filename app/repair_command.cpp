#include "app/command_line.h"
#include "app/terminal.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/kafka/observer.h"
#include "core/kafka/survey.h"
#include "core/model/kafka_commands.h"

namespace bd {

Result<int> repairCommand(CommandLine& line) {
    BD_CHECK(line.parse(
        {"repair TOPIC --cluster C [--replicas N] [--out PLAN.json] [--apply [--allow below-min-isr]]",
         {clusterOption(),
          {"replicas", Text::tr("How many each partition should have; 3 by default."), "N", "3"},
          {"out", Text::tr("Write the plan to this file, and not to standard output."), "PLAN.json"},
          {"apply", Text::tr("On the lab: carry it out, and wait for the new replicas.")},
          {"allow", Text::tr("With below-min-isr: apply a plan that stops writes while it copies."), "HARM"}},
         1,
         1}));
    BD_TRY(wanted, line.number("replicas"));
    if (wanted < 2)
        return badInput(Text::tr("A repair needs at least two replicas."), Text::tr("Give --replicas 3."));
    BD_TRY(allowed, allowedHarms(line));
    BD_TRY(cluster, clusterFrom(line));
    BD_TRY(roles, Observer(cluster, {}).awaitView());
    BD_TRY(plan, RepairPlan::make(roles, line.words().first(), wanted));

    if (line.has("out"))
        BD_CHECK(writeFile(line.value("out"), plan.toJson()));
    if (plan.replicas.isEmpty()) {
        printErr(fill(Text::tr("Every partition of %1 has %2 replicas or more."), plan.topic, wanted));
    } else if (line.has("apply")) {
        BD_CHECK(
            interruptible([&](const std::stop_token& stop) { return applyRepair(cluster, plan, {allowed}, stop); }));
        printErr(fill(Text::tr("Every partition of %1 now has %2 replicas in sync."), plan.topic, wanted));
    } else {
        if (const QString warning = reassignmentWarning(predictRepair(cluster, roles, plan), plan.topic);
            !warning.isEmpty())
            printErr(warning + ' ' + Text::tr("To avoid that, lower its min.insync.replicas until the copy is done."));
        printErr(
            fill(Text::tr("Nothing was changed. To carry the plan out, and later to lift the throttle with --verify "
                          "in place of --execute:\n  %1"),
                 reassignCommand(cluster.profile, line.has("out") ? line.value("out") : "PLAN.json")));
    }
    if (line.json() || !(line.has("out") || line.has("apply")))
        printOut(QString::fromUtf8(plan.toJson()).trimmed());
    return Passed;
}

} // namespace bd
