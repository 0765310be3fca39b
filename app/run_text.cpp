#include "app/run_text.h"

#include "app/command_line.h"
#include "app/terminal.h"
#include "core/base/text.h"
#include "core/report/comparison.h"
#include "core/report/findings.h"
#include "core/report/json_report.h"
#include "core/report/lesson.h"
#include "core/report/recovery_tables.h"

namespace bd {

namespace {

QStringList tableTexts(const QList<Table>& tables) {
    QStringList parts;
    for (const Table& table : tables) {
        if (!table.rows.isEmpty())
            parts << tableText(table);
    }
    return parts;
}

QStringList runText(const RunModel& model) {
    const QList<Check> checks = runChecks(model);
    return QStringList{model.start.title + '\n' + runByline(model)} +
           tableTexts({faultsTable(model), impactTable(model), electionsTable(model), gapsTable(model),
                       phasesTable(model), outagesTable(model), watchesTable(model), ledgerTable(model),
                       adviceTable(adviseTimeouts({&model}))}) +
           tableTexts(foundTables(model, model.now) + QList{observationsTable(model, model.now),
                                                            assumptionsTable({&model}), expectationsTable(model),
                                                            checksTable(ownChecks(checks))}) +
           explainRun(model);
}

} // namespace

int exitStatusOf(const Runs& runs) {
    const Verdict verdict = worstVerdict(runs);
    return verdict == Verdict::Pass ? Passed : verdict == Verdict::Fail ? Failed : NoVerdict;
}

int printRuns(const Runs& runs, bool json) {
    if (json) {
        printJson(runsJson(runs));
        return exitStatusOf(runs);
    }
    const bool one = runs.size() == 1;
    QStringList parts = one ? runText(*runs.front())
                            : tableTexts({runsTable(runs), repeatsTable(runs), assumptionsTable(runs),
                                          adviceTable(adviseTimeouts(runs))});
    parts << Text::tr("What to change") + "\n  " + whatToChange(runs).join("\n  ")
          << verdictLabel(worstVerdict(runs)).toUpper() +
                 (one ? ": " + verdictSummary(runChecks(*runs.front())) : QString());
    printOut(parts.join("\n\n"));
    return exitStatusOf(runs);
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
        for (const QString& line : commands.join('\n').split('\n', Qt::SkipEmptyParts))
            body << "  " + line;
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
