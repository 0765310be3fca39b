#include "app/run_text.h"

#include "app/command_line.h"
#include "app/report_text.h"
#include "app/terminal.h"
#include "core/base/text.h"
#include "core/report/comparison.h"
#include "core/report/json_report.h"
#include "core/report/readable_commands.h"

namespace bd {

int exitStatusOf(const Runs& runs) {
    const Verdict verdict = worstVerdict(runs);
    return verdict == Verdict::Pass ? Passed : verdict == Verdict::Fail ? Failed : NoVerdict;
}

int printRuns(const Runs& runs, bool json) {
    if (json)
        printJson(runsJson(runs));
    else
        printOut(reportText(reportOf(runs)));
    return exitStatusOf(runs);
}

QString requestText(const FaultRequest& request, const Script& script) {
    const QString action = fill(faultWords(request.kind).action, describeTargets(request.targetText(), script));
    return request.hold > 0s ? fill(Text::tr("%1, for %2"), action, formatDuration(request.hold))
                             : fill(Text::tr("%1, until healed"), action);
}

QString proposalText(const Proposal& proposal, const QString& ownTopic, const Script& script) {
    QStringList lines{requestText(proposal.request, script)};
    Table impact{.title = Text::tr("Predicted impact")};
    for (const ImpactRow& row : impactRows(proposal.impact, ownTopic))
        impact.rows << QList<Cell>{row.subject, row.text};
    QStringList body = tableText(impact).split('\n') + impactCaveats(proposal.impact);
    const auto section = [&](const QString& title, const QStringList& commands) {
        if (!commands.isEmpty())
            body << title;
        for (const QString& line : readableCommands(commands).join('\n').split('\n', Qt::SkipEmptyParts))
            body << "  " + line;
    };
    for (const FaultPlan& plan : proposal.plans) {
        section(fill(Text::tr("Commands for node %1, on %2"), plan.node, plan.host),
                plan.recipe.prepare + plan.recipe.apply);
        section(Text::tr("Undo"), plan.recipe.wholeUndo());
    }
    for (const QString& line : body + proposal.warnings)
        lines << "  " + line;
    return lines.join('\n');
}

} // namespace bd
