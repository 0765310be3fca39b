#include "app/command_line.h"
#include "app/run_text.h"
#include "app/terminal.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/report/json_report.h"
#include "ui/report/pdf_report.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace bd {

Result<int> reportCommand(CommandLine& line) {
    BD_CHECK(line.parse({"report RUN.drill [--out FILE.pdf|.json]",
                         {{"out", Text::tr("Export to this file; its ending picks the format."), "FILE"}},
                         1,
                         1}));
    const QString out = line.value("out");
    const QString format = QFileInfo(out).suffix().toLower();
    if (line.has("out") && format != "pdf" && format != "json")
        return badInput(fill(Text::tr("The format of \"%1\" cannot be told from its name."), out),
                        Text::tr("End it in .pdf or .json."));
    BD_TRY(model, loadRun(line.words().first()));
    if (!line.has("out"))
        return printRun(model, line.json());

    BD_CHECK(format == "pdf" ? writePdfReport(model, out) : writeFile(out, QJsonDocument(runJson(model)).toJson()));
    printErr(fill(Text::tr("Wrote %1"), out));
    return line.json() ? printRun(model, true) : exitStatusOf(model);
}

} // namespace bd
