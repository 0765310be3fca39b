#include "app/command_line.h"
#include "app/report_text.h"
#include "app/run_text.h"
#include "app/terminal.h"
#include "core/base/text.h"
#include "core/report/comparison.h"
#include "core/report/host_mask.h"
#include "core/report/json_report.h"
#include "core/report/regression.h"
#include "core/report/wording.h"
#include "ui/report/export.h"

#include <QJsonArray>

namespace bd {
namespace {

QList<QCommandLineOption> exportOptions() {
    return {{"out", Text::tr("Export to this file; its ending picks the format."), "FILE"},
            {"paper", Text::tr("\"a4\", the default, or \"letter\"."), "SIZE", "a4"},
            {"mask-hosts", Text::tr("Put host-1, host-2... in place of host names and addresses.")}};
}

Result<ExportOptions> readPaper(const CommandLine& line) {
    const QStringList papers{"a4", "letter"};
    const QString paper = line.value("paper").toLower();
    if (!papers.contains(paper))
        return badInput(fill(Text::tr("\"%1\" is not known."), paper), suggestion(paper, papers));
    return ExportOptions{paper == "a4" ? QPageSize::A4 : QPageSize::Letter};
}

Result<std::vector<RunModel>> loadRuns(const CommandLine& line) {
    std::vector<RunModel> models;
    for (const QString& path : line.words()) {
        BD_TRY(model, loadRun(path));
        if (std::ranges::any_of(models, [&](const RunModel& other) { return other.start == model.start; }))
            return badInput(fill(Text::tr("%1 holds a run that was named before it."), path),
                            Text::tr("Name each run once."));
        models.push_back(std::move(model));
    }
    return line.has("mask-hosts") ? maskHosts(runsOf(models)) : std::move(models);
}

} // namespace

Result<int> reportCommand(CommandLine& line) {
    BD_CHECK(line.parse(
        {"report RUN.drill... [--out FILE.pdf|.html|.json|.csv|.xml|.png|.svg|.md]", exportOptions(), 1, 200}));
    BD_TRY(options, readPaper(line));
    BD_TRY(models, loadRuns(line));
    const Runs runs = runsOf(models);
    if (!line.has("out"))
        return printRuns(runs, line.json());
    BD_CHECK(exportRuns(runs, line.value("out"), options));
    printErr(fill(Text::tr("Wrote %1"), line.value("out")));
    return line.json() ? printRuns(runs, true) : exitStatusOf(runs);
}

Result<int> compareCommand(CommandLine& line) {
    const QCommandLineOption judge(
        "fail-on-regression",
        Text::tr("Exit with 1 if the last run lost anything, or has a gap beyond the spread of those before it."));
    BD_CHECK(line.parse({"compare A.drill... B.drill [--out FILE.pdf|.json|.png|.svg] [--fail-on-regression]",
                         exportOptions() << judge, 2, 200}));
    if (line.words().size() > 2 && !line.has("fail-on-regression"))
        return badInput(Text::tr("Two runs are compared."),
                        Text::tr("To judge the last of several by the others, add --fail-on-regression."));
    BD_TRY(options, readPaper(line));
    BD_TRY(models, loadRuns(line));
    BD_TRY(checks, line.has("fail-on-regression") ? checkForRegression(runsOf(models)) : QList<Check>());
    const RunModel& a = models[models.size() - 2];
    const RunModel& b = models.back();
    if (line.has("out")) {
        BD_CHECK(exportComparison(a, b, line.value("out"), options));
        printErr(fill(Text::tr("Wrote %1"), line.value("out")));
    }

    const Verdict verdict = checks.isEmpty() ? Verdict::Pass : overallVerdict(checks);
    if (line.json()) {
        QJsonObject document = comparisonJson(a, b);
        QJsonArray judged;
        for (const Check& check : std::as_const(checks))
            judged << QJsonObject{{"id", check.id},
                                  {"title", check.title},
                                  {"verdict", verdictCode(check.verdict)},
                                  {"evidence", check.evidence}};
        if (!checks.isEmpty())
            document["regression"] = QJsonObject{{"verdict", verdictCode(verdict)}, {"checks", judged}};
        printJson(document);
    } else if (!checks.isEmpty()) {
        printOut(tableText(checksTable(checks)));
    } else if (!line.has("out")) {
        printOut(reportText(comparisonReport(a, b)));
    }
    return verdict == Verdict::Pass ? Passed : verdict == Verdict::Fail ? Failed : NoVerdict;
}

} // namespace bd
