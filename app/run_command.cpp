#include "app/command_line.h"
#include "app/run_text.h"
#include "app/shells.h"
#include "app/terminal.h"
#include "core/apps/placeholders.h"
#include "core/base/mailbox.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/drill/needs.h"
#include "core/kafka/observer.h"
#include "core/lab/lab.h"
#include "core/report/harm_words.h"
#include "core/report/roles_json.h"
#include "core/report/story.h"
#include "core/run/dry_run.h"
#include "core/run/restore_leaders.h"
#include "ui/report/export.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QSet>

namespace bd {
namespace {

QJsonObject dryRunFaultJson(const DryRunFault& planned) {
    QJsonObject object{{"kind", planned.request.kind}, {"target", planned.request.targetText()}};
    const Result<> outcome = planned.proposal ? planned.admitted : Failure(planned.proposal.error());
    object["refused"] = outcome ? QJsonValue(QJsonValue::Null) : outcome.error().text();
    if (!planned.proposal)
        return object;
    QJsonArray nodes;
    for (const FaultPlan& plan : planned.proposal->plans)
        nodes << QJsonObject{{"node", plan.node},
                             {"host", plan.host},
                             {"commands", QJsonArray::fromStringList(plan.recipe.prepare + plan.recipe.apply)},
                             {"undo", QJsonArray::fromStringList(plan.recipe.wholeUndo())}};
    object["nodes"] = nodes;
    object["predicted"] = impactJson(planned.proposal->impact);
    object["warnings"] = QJsonArray::fromStringList(planned.proposal->warnings);
    return object;
}

/// Empty if the drills run nothing on this machine.
QString programsText(const QList<Drill>& drills) {
    Table table{Text::tr("Commands that the drill runs on this machine")};
    for (const Drill& drill : drills) {
        for (const auto& [name, command] : programsOf(drill.workload))
            table.rows << QList<Cell>{name, command};
    }
    return table.rows.isEmpty() ? QString() : tableText(table);
}

int printDryRuns(const QList<Drill>& drills, const QList<DryRun>& dryRuns, bool json) {
    QJsonArray faults;
    QJsonArray programs;
    QStringList parts{programsText(drills)};
    parts.removeAll(QString());
    for (const Drill& drill : drills) {
        for (const auto& [name, command] : programsOf(drill.workload))
            programs << QJsonObject{{"name", name}, {"command", command}};
    }
    bool refusal = false;
    for (const DryRun& dryRun : dryRuns) {
        for (const DryRunFault& planned : dryRun.faults) {
            const QJsonObject object = dryRunFaultJson(planned);
            faults << object;
            parts << (planned.proposal && !planned.request.aimsAtApps()
                          ? proposalText(*planned.proposal, dryRun.topic, dryRun.script)
                          : requestText(planned.request, dryRun.script));
            if (object["refused"].isString()) {
                refusal = true;
                parts.last() += "\n  " + object["refused"].toString();
            }
        }
    }
    if (json)
        printJson(QJsonObject{{"dry_run", true}, {"faults", faults}, {"programs", programs}});
    else
        printOut((parts << Text::tr("This was a dry run. Nothing was changed.")).join("\n\n"));
    return refusal ? NoVerdict : Passed;
}

/// On a terminal, offers to reset a lab that is not as the drill needs it. Says whether it did.
Result<bool> offerLabReset(const Cluster& cluster, const Drill& drill, Prompter& prompter) {
    if (!cluster.profile.lab || drill.needs.isEmpty() || !TerminalPrompter::available())
        return false;
    BD_TRY(roles, Observer(cluster, {}).awaitView());
    const auto met = checkNeeds(drill.needs, roles, cluster.profile);
    if (met || !prompter.agrees(met.error().cause + ' ' + Text::tr("Reset the lab for it, and lose its data?"), {}))
        return false;
    BD_CHECK(interruptible([&](const std::stop_token& stop) {
        return startLab(labFor(drill.needs, runningLab().value_or(LabSpec())), QCoreApplication::applicationFilePath(),
                        printErr, stop);
    }));
    return true;
}

/// Follows a run on this thread, telling its story as it goes.
class Follower {
public:
    explicit Follower(Prompter& prompter) : m_prompter(prompter) {}

    Result<> follow(const Cluster& cluster, const Drill& drill, const RunOptions& options, ShellFactory& shells) {
        std::optional<Result<>> outcome;
        std::optional<Proposal> proposal;
        catchInterrupts();
        Runner runner(liveAdapters(cluster, shells), drill, options,
                      {.event = here<Event>([this](const Event& event) { model.apply(event); }),
                       .traffic = here<TrafficSummary>([this](const TrafficSummary& summary) { model.apply(summary); }),
                       .logEnds = here<LogEnds>([this](const LogEnds& ends) { model.apply(ends); }),
                       .progress = here<QString>(
                           [this](const QString& sentence) { tell(sentence.isEmpty() ? sentence : sentence + "…"); }),
                       .proposed = here<Proposal>([&](const Proposal& made) { proposal = made; }),
                       .problem = here<Error>([this](const Error& error) { tell(error.text()); }),
                       .finished = here<Result<>>([&](const Result<>& result) { outcome = result; })});
        for (int heeded = 0; !outcome;) {
            m_mailbox.serve(Clock::now() + 100ms);
            if (Clock::now() >= m_nextStory)
                tell({});
            if (proposal) {
                const Proposal shown = *std::exchange(proposal, std::nullopt);
                tell(proposalText(shown, model.topic(), drill.script));
                const bool agreed = m_prompter.agrees(Text::tr("Go ahead?"), {});
                runner.decide(shown.id, agreed ? std::optional(Consent()) : std::nullopt);
            }
            if (heeded == interrupts())
                continue;
            heeded = interrupts();
            heeded == 1 ? runner.cancel() : runner.abort();
            tell(heeded == 1 ? Text::tr("Cancelling: healing first. Interrupt again to leave the rest to the hosts.")
                             : Text::tr("Leaving the rest to the hosts."));
        }
        tell({});
        return *outcome;
    }

    RunModel model;

private:
    /// A listener that has `work` done on this thread.
    template <class Value>
    std::function<void(const Value&)> here(std::function<void(const Value&)> work) {
        return [this, work = std::move(work)](const Value& value) { m_mailbox.post([work, value] { work(value); }); };
    }

    void tell(const QString& sentence) {
        m_nextStory = Clock::now() + 500ms;
        for (const StoryLine& line : tellStory(model)) {
            const QString text = formatClock(line.at, 3).rightJustified(9) + "  " + line.text;
            if (!m_told.contains(text))
                printErr(text);
            m_told << text;
        }
        if (!sentence.isEmpty())
            printErr(sentence);
    }

    Prompter& m_prompter;
    Mailbox m_mailbox;
    QSet<QString> m_told;
    Instant m_nextStory;
};

/// RUN.drill, or for one of several RUN-2.drill.
Result<QString> pathOfRun(const QString& given, const Drill& drill, int number, int times) {
    if (given.isEmpty())
        return defaultRunPath(drill.title);
    const qsizetype stem = given.size() - (given.endsWith(".drill") ? 6 : 0);
    return times == 1 ? given : QString(given).insert(stem, '-' + QString::number(number));
}

/// Asks, where someone answers questions; otherwise it prints the command.
void offerLeadersBack(const RunModel& run, const QString& path, const Cluster& cluster, const QString& reference,
                      Prompter* prompter) {
    const QString displaced = displacedLeadersText(findDisplacedLeaders(run));
    if (displaced.isEmpty())
        return;
    printErr(displaced);
    if (prompter && interrupts() == 0 && prompter->agrees(Text::tr("Restore the preferred leaders now?"), {})) {
        const auto restored = restoreLeadersAfter(run, cluster);
        printErr(restored ? Text::tr("Preferred leaders were restored on %n partition(s)", nullptr, *restored) + '.'
                          : restored.error().text());
        if (restored)
            return;
    }
    printErr(fill(Text::tr("To restore the preferred leaders: %1"),
                  shellLine({"brokerdrill", "restore-leaders", path, "--cluster", reference})));
}

/// A run that does not get to its end is the last.
Result<int> runInTurn(const Cluster& cluster, const QList<Drill>& drills, const RunOptions& options,
                      ShellFactory& shells, Prompter& prompter, const CommandLine& line, const QString& report) {
    const int times = int(drills.size());
    std::vector<RunModel> models;
    Result<> outcome;
    QStringList paths;
    for (int number = 1; number <= times && outcome && interrupts() == 0; ++number) {
        if (!models.empty() && !std::ranges::all_of(models.back().faults, [](const FaultRecord& fault) {
                return fault.recovered.has_value();
            }))
            break; // a second fault must not fall on a cluster that has not got over the first
        const Drill& drill = drills[number - 1];
        RunOptions own = options;
        BD_TRY(path, pathOfRun(options.path, drill, number, times));
        own.path = path;
        if (times > 1)
            printErr(fill(Text::tr("Run %1 of %2"), number, times));
        Follower follower(prompter);
        outcome = follower.follow(cluster, drill, own, shells);
        if (follower.model.events.empty())
            break;
        printErr(fill(Text::tr("The run is recorded in %1"), path));
        models.push_back(std::move(follower.model));
        paths << path;
    }
    if (models.empty())
        return outcome ? refused(Text::tr("The run was cancelled.")) : Failure(outcome.error());

    const int status = printRuns(runsOf(models), line.json());
    const Result<> exported = report.isEmpty() ? Result<>() : exportRuns(runsOf(models), report, {});
    if (!report.isEmpty())
        printErr(exported ? fill(Text::tr("Wrote %1"), report) : exported.error().text());
    const bool asks = !options.assumeYes && TerminalPrompter::available();
    for (qsizetype i = 0; i < paths.size(); ++i)
        offerLeadersBack(models[i], paths[i], cluster, line.value("cluster"), asks ? &prompter : nullptr);
    if (!outcome)
        printErr("brokerdrill: " + outcome.error().text());
    for (const FaultRecord& fault : models.back().faults) {
        if (!fault.healed && !fault.plan.undoByHand.isEmpty())
            printErr(fill(Text::tr("The fault on %1 was not seen to be undone. To undo it by hand, on %2: %3"),
                          nodeName(models.back().roles(), fault.plan.node), fault.plan.host, fault.plan.undoByHand));
    }
    if ((outcome && exported && std::ssize(models) == times) || status == Failed)
        return status;
    return !outcome && outcome.error().kind == Error::Kind::BadInput ? BadUsage : NoVerdict;
}

/// Those that `run` and `trial` share.
QList<QCommandLineOption> runOptions() {
    return {clusterOption(),
            {"out", Text::tr("Where to record the run; by default in the user's data folder."), "RUN.drill"},
            {"dry-run", Text::tr("Print targets, impact, commands and undo, and change nothing.")},
            {"yes", Text::tr("Do not ask before each fault, nor before the drill's own commands.")},
            {"allow", fill(Text::tr("Allow a harm: %1. May be repeated."), harmNames().join(", ")), "HARM"},
            {"confirm", Text::tr("Accept a risk to a real cluster, by giving its name."), "CLUSTER-NAME"},
            {"topic", Text::tr("Probe this existing topic, and make none."), "T"},
            {"repeat", Text::tr("Run it N times, for a median and a worst case. Each run gets a file of its own."), "N",
             "1"},
            {"keep-topic", Text::tr("Leave the drill's topic and groups in place.")}};
}

Result<> confirmPrograms(const QList<Drill>& drills, bool assumeYes, Prompter& prompter) {
    const QString programs = programsText(drills);
    if (programs.isEmpty())
        return {};
    printErr(programs);
    if (assumeYes || prompter.agrees(Text::tr("Go ahead?"), {}))
        return {};
    return refused(Text::tr("The drill's commands were not confirmed."),
                   Text::tr("See what it would do with --dry-run, then pass --yes."));
}

Result<int> carryOut(const CommandLine& line, const QList<Drill>& drills, RunOptions options,
                     const QString& report = {}) {
    BD_TRY(allowed, allowedHarms(line));
    options.path = line.value("out");
    options.keepTopic = line.has("keep-topic");
    options.assumeYes = line.has("yes");
    options.consent = {allowed, line.value("confirm")};
    BD_TRY(times, line.number("repeat"));
    if (times < 1 || times > 100)
        return badInput(Text::tr("A drill is repeated from 1 to 100 times."),
                        Text::tr("Give --repeat a number in that range."));
    BD_TRY(cluster, clusterFrom(line));
    if (line.has("topic"))
        cluster.profile.probeTopic = line.value("topic");
    if (!line.has("dry-run"))
        BD_CHECK(cluster.profile.requireWritable());
    if (line.has("confirm") && options.consent.clusterName != cluster.profile.name)
        return refused(fill(Text::tr("--confirm names \"%1\", but this cluster is \"%2\"."),
                            options.consent.clusterName, cluster.profile.name),
                       Text::tr("Check that it is the cluster you mean."));
    TerminalPrompter prompter;
    ShellFactory shells = makeShells(prompter);
    if (line.has("dry-run")) {
        QList<DryRun> dryRuns;
        for (const Drill& drill : drills) {
            BD_TRY(result, dryRun(cluster, drill, options.consent, shells));
            dryRuns << result;
        }
        return printDryRuns(drills, dryRuns, line.json());
    }
    if (!options.assumeYes && !TerminalPrompter::available() && std::ranges::any_of(drills, &Drill::hasFaults))
        return refused(Text::tr("Each fault must be confirmed, and there is no terminal to ask on."),
                       Text::tr("See what it would do with --dry-run, then pass --yes."));
    BD_CHECK(confirmPrograms(drills, options.assumeYes, prompter));
    options.programsConfirmed = true;
    BD_TRY(wasReset, offerLabReset(cluster, drills.first(), prompter));
    if (wasReset) {
        BD_TRY(fresh, clusterFrom(line));
        cluster = fresh;
    }
    QList<Drill> all;
    for (int round = 0; round < times; ++round)
        all += drills;
    return runInTurn(cluster, all, options, shells, prompter, line, report);
}

} // namespace

Result<int> runCommand(CommandLine& line) {
    BD_CHECK(line.parse(
        {"run DRILL|FOLDER --cluster C [OPTION]...",
         runOptions() +
             QList<QCommandLineOption>{
                 {"pace", Text::tr("Stay this long before each step at which the guide would wait."), "TIME", "0s"},
                 {"report", Text::tr("At the end, export one report of all the runs."), "FILE"},
                 {"restore-leaders", Text::tr("At the end, restore the preferred leaders that the faults displaced.")}},
         1, 1}));
    const auto pace = parseDuration(line.value("pace"));
    if (!pace || *pace > 1h)
        return badInput(fill(Text::tr("\"%1\" is not a duration."), line.value("pace")),
                        Text::tr("Give --pace up to an hour, such as 4s."));
    BD_TRY(drills, loadDrills(line.words().first()));
    if (std::ranges::any_of(drills, &Drill::trial))
        return badInput(
            fill(Text::tr("%1 has no steps."), line.words().first()),
            Text::tr("Add \"steps\", or have \"brokerdrill trial\" put its application through the standard rounds."));
    return carryOut(line, drills, {.restoreLeaders = line.has("restore-leaders"), .pace = *pace}, line.value("report"));
}

Result<int> trialCommand(CommandLine& line) {
    const QCommandLineOption only(
        "only", fill(Text::tr("Hold only this round: %1. May be repeated."), roundNames().join(", ")), "ROUND");
    BD_CHECK(line.parse({"trial DRILL --cluster C [OPTION]...", runOptions() << only, 1, 1}));
    BD_TRY(drill, loadDrill(line.words().first()));
    if (!drill.trial)
        return badInput(fill(Text::tr("%1 has steps of its own."), line.words().first()),
                        Text::tr("Carry them out with \"brokerdrill run\". For a trial, leave them out, and give it "
                                 "\"pipelines\" or \"requests\"."));
    if (line.has("only"))
        BD_CHECK(keepRounds(drill, line.values("only").join(',').split(',')));
    return carryOut(line, {drill}, {});
}

} // namespace bd
