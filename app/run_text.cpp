#include "app/run_text.h"

#include "app/command_line.h"
#include "app/terminal.h"
#include "core/base/text.h"
#include "core/report/json_report.h"
#include "core/report/lesson.h"

namespace bd {

int exitStatusOf(const RunModel& model) {
    const Verdict verdict = overallVerdict(runChecks(model));
    return verdict == Verdict::Pass ? Passed : verdict == Verdict::Fail ? Failed : NoVerdict;
}

int printRun(const RunModel& model, bool json) {
    if (json) {
        printJson(runJson(model));
        return exitStatusOf(model);
    }
    const QList<Check> checks = runChecks(model);
    QStringList parts{model.start.title + '\n' + runByline(model)};
    for (const Table& table :
         QList{faultsTable(model), impactTable(model), electionsTable(model), gapsTable(model), ledgerTable(model)} +
             foundTables(model, model.now) + QList{expectationsTable(model), checksTable(ownChecks(checks))}) {
        if (!table.rows.isEmpty())
            parts << tableText(table);
    }
    parts << explainRun(model) << verdictLabel(overallVerdict(checks)).toUpper() + ": " + verdictSummary(checks);
    printOut(parts.join("\n\n"));
    return exitStatusOf(model);
}

QString proposalText(const Proposal& proposal, const QString& ownTopic) {
    const FaultRequest& request = proposal.request;
    QStringList lines{request.hold > 0s ? fill(Text::tr("%1 on %2, for %3"), request.kind, request.targetText(),
                                               formatDuration(request.hold))
                                        : fill(Text::tr("%1 on %2, until healed"), request.kind, request.targetText())};
    Table impact{.title = Text::tr("Predicted impact")};
    for (const ImpactRow& row : impactRows(proposal.impact, ownTopic))
        impact.rows << QList<Cell>{row.subject, row.text};
    QStringList body = tableText(impact).split('\n') + impactCaveats(proposal.impact);
    const auto section = [&](const QString& title, const QStringList& commands) {
        if (!commands.isEmpty())
            body << title;
        for (const QString& command : commands)
            body << "  " + command;
    };
    for (const FaultPlan& plan : proposal.plans) {
        section(fill(Text::tr("Commands for node %1, on %2"), plan.node, plan.host),
                plan.recipe.prepare + plan.recipe.apply);
        section(plan.recipe.undoInWords.isEmpty() ? Text::tr("Undo")
                                                  : Text::tr("Undo") + ". " + plan.recipe.undoInWords,
                plan.recipe.undo);
    }
    for (const QString& line : body + proposal.warnings)
        lines << "  " + line;
    return lines.join('\n');
}

} // namespace bd
