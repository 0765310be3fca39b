#include "app/command_line.h"
#include "app/terminal.h"
#include "core/analysis/run_model.h"
#include "core/base/text.h"
#include "core/journal/run_file.h"
#include "core/report/json_report.h"

#include <QDateTime>

namespace bd {

Result<int> annotateCommand(CommandLine& line) {
    BD_CHECK(line.parse({"annotate RUN.drill [OPTION]...",
                         {{"title", Text::tr("The report's title, in place of the drill's."), "TEXT"},
                          {"author", Text::tr("The report's author."), "NAME"},
                          {"conclusion", Text::tr("What you conclude from the run."), "TEXT"},
                          {"action", Text::tr("Add an action item. May be repeated."), "TEXT"},
                          {"clear-actions", Text::tr("Remove the earlier action items.")},
                          {"note", Text::tr("Add a note, with today's date. May be repeated."), "TEXT"}},
                         1,
                         1}));
    const QString path = line.words().first();
    BD_TRY(run, loadRun(path));
    Annotations annotations = run.annotations;
    for (const auto& [option, field] : {std::pair("title", &annotations.title),
                                        {"author", &annotations.author},
                                        {"conclusion", &annotations.conclusion}}) {
        if (line.has(option))
            *field = line.value(option).trimmed();
    }
    if (line.has("clear-actions"))
        annotations.actions.clear();
    for (const QString& action : line.values("action"))
        annotations.actions << action.simplified();
    annotations.actions.removeAll(QString());
    for (const QString& note : line.values("note")) {
        if (!note.trimmed().isEmpty())
            annotations.notes << Annotations::Note{QDateTime::currentMSecsSinceEpoch(), note.trimmed()};
    }

    if (annotations != run.annotations)
        BD_CHECK(RunFile::annotate(path, annotations));
    printErr(annotations == run.annotations
                 ? Text::tr("Nothing was changed. \"brokerdrill annotate --help\" lists what can be added.")
                 : fill(Text::tr("Added to %1. Its measurements are as they were."), path));
    if (line.json())
        printJson(annotationsJson(annotations));
    return Passed;
}

} // namespace bd
