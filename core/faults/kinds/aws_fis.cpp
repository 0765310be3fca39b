#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/faults/fault_kind.h"

namespace bd {
namespace {

Result<Recipe> planAwsFis(const FaultContext& context) {
    const QString id = context.options["template"];
    BD_TRY(description, context.ask({"aws", "fis", "get-experiment-template", "--id", id, "--query",
                                     "experimentTemplate.description", "--output", "text"}));
    // The nodes of one batch share the token, and with it one experiment.
    const QString start = shellLine({"keep_experiment", "aws", "fis", "start-experiment", "--experiment-template-id",
                                     id, "--client-token", "brokerdrill-" + context.batch});
    return Recipe{
        .apply = {start},
        .verify = {"experiment_is running"},
        .undo = {"if_unsure " + start, "on_experiment aws fis stop-experiment"},
        .restored = {"experiment_is stopped completed failed cancelled"},
        .settle = 3min,
        .checkEvery = 5s,
        .warnings = {fill(
            Text::tr("The template (\"%1\") decides what is hit; the target here only says what to watch. Stopping an "
                     "experiment "
                     "undoes only the actions that roll back, and the right to stop it cannot be checked beforehand."),
            description.simplified())},
    };
}

} // namespace

FaultKind awsFisFault() {
    return {
        .name = "aws-fis",
        .title = Text::tr("Run an AWS FIS experiment"),
        .words = {Text::tr("disrupted"), Text::tr("Run an AWS FIS experiment on %1")},
        .summary = Text::tr("Your \"aws\" program starts an experiment of the Fault Injection Service, and stops it."),
        .site = FaultKind::Site::Console,
        .options = {{.key = "template",
                     .label = Text::tr("Template"),
                     .example = "EXT123AbCdEfGhI",
                     .required = true,
                     .pattern = R"(\w+)"}},
        .damage = [](const FaultContext&) { return Damage{.down = true, .guessed = true}; },
        .plan = planAwsFis,
    };
}

} // namespace bd
