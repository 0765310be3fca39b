#include "app/command_line.h"
#include "app/shells.h"
#include "app/terminal.h"
#include "core/base/text.h"
#include "core/faults/host_check.h"
#include "core/kafka/survey.h"
#include "core/model/platform.h"
#include "core/report/finding_text.h"
#include "core/report/readiness_report.h"
#include "ui/report/export.h"

namespace bd {

Result<int> checkCommand(CommandLine& line) {
    BD_CHECK(line.parse(
        {"check --cluster C [--out FILE.pdf|.json]",
         {clusterOption(), {"out", Text::tr("Export to this file; its ending picks the format."), "FILE"}}}));
    BD_TRY(cluster, clusterFrom(line));
    BD_TRY(survey, surveyCluster(cluster));
    if (const QString service = managedService(cluster.profile.bootstrap); !service.isEmpty()) {
        printErr(withoutSshText(service));
    } else if (cluster.profile.reachesHosts() && !cluster.profile.readOnly) {
        TerminalPrompter prompter;
        ShellFactory shells = makeShells(prompter);
        survey.hosts =
            interruptible([&](const std::stop_token& stop) { return tryLogins(cluster, survey.roles, shells, stop); });
    }
    const QList<Finding> findings = assessReadiness(survey);
    const QList<Loss> losses = whatIf(survey);
    if (line.has("out")) {
        BD_CHECK(exportReadiness(cluster.profile.name, survey, line.value("out")));
        printErr(fill(Text::tr("Wrote %1"), line.value("out")));
    }
    if (line.json()) {
        printJson(readinessJson(survey, findings, losses));
    } else {
        QStringList parts;
        for (const Finding& finding : findings) {
            const FindingText text = findingText(finding);
            parts << fill("%1  %2\n  %3\n  %4\n  %5", severityCell(finding.severity).text.toUpper(), finding.id,
                          text.message, text.evidence, text.remedy);
        }
        for (const Error& unknown : std::as_const(survey.unknowns))
            parts << fill("%1\n  %2\n  %3", Text::tr("NOT CHECKED"), unknown.cause, unknown.remedy);
        const Table table = whatIfTable(survey.roles, losses);
        parts << tableText(table) + "\n  " + table.note
              << readinessSummary(findings, survey.unknowns.isEmpty()).text + '.';
        printOut(parts.join("\n\n"));
    }
    if (std::ranges::count(findings, Finding::Severity::Error, &Finding::severity) > 0)
        return Failed;
    return survey.unknowns.isEmpty() ? Passed : NoVerdict;
}

} // namespace bd
