#include "core/drill/drill.h"

#include "core/analysis/guard.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/yaml_value.h"
#include "core/drill/expectation_parser.h"
#include "core/drill/needs.h"
#include "core/drill/workload_parser.h"
#include "core/steps/step.h"

#include <QDir>

namespace bd {

namespace {

QStringList readChoices(const YamlValue& value, const QStringList& known) {
    QStringList chosen;
    for (const QString& word : value.words()) {
        if (!known.contains(word.toLower()))
            value.fail(fill(Text::tr("\"%1\" is not known."), word), suggestion(word, known));
        chosen << word.toLower();
    }
    return chosen;
}

void readQuestion(const YamlValue& value, Script& script) {
    value.onlyKeys({"question", "options", "answer"});
    script.question = value.required("question", "What will the producer see?").text();
    for (const YamlValue& option : value.required("options", "[An error, A pause]").items())
        script.options << option.text();
    if (script.options.size() < 2 || script.options.size() > 5)
        value["options"].fail(Text::tr("a question has from 2 to 5 options."), Text::tr("List them, one on a line."));
    script.answer = value.required("answer", "1").integer(1, int(script.options.size())) - 1;
}

/// What a step on a stream takes over from an earlier one must be there.
void checkOrder(const YamlValue& value, const StepText& step, const QList<StepText>& earlier) {
    const QString own = step.values[step.kind];
    const auto latest = [&](const QString& kind) {
        const auto found = std::find_if(earlier.rbegin(), earlier.rend(), [&](const StepText& each) {
            return each.kind == kind && (kind == "snapshot" ? each.name : each.values[kind]) == own;
        });
        return earlier.rend() - found; // 0 for none
    };
    if (step.kind == "restore" && latest("snapshot") == 0)
        value["restore"].fail(fill(Text::tr("no earlier snapshot is named \"%1\"."), own),
                              Text::tr("Take one first: {snapshot: GROUP, name: NAME}."));
    const bool undoes = step.values["to"].toLower() == "before";
    if (step.kind == "preview" && latest(undoes ? "execute" : "consume") == 0)
        value["preview"].fail(fill(Text::tr("%1 has no offsets to start from or to go back to."), own),
                              fill(Text::tr("Put a step \"%1\" before it."), undoes ? "execute" : "consume"));
    if (step.kind == "execute" && latest("preview") <= latest("execute"))
        value["execute"].fail(Text::tr("a reset is always previewed first."),
                              fill(Text::tr("Put a step such as {preview: %1, back: 20} before it."), own));
}

void readAssumptions(const YamlValue& assumptions, Drill& drill) {
    for (const YamlValue& value : assumptions.items()) {
        value.onlyKeys({"claim", "disproved_by", "instead"});
        drill.script.assumptions << Assumption{
            value.required("claim", "A timeout means that nothing was written.").text(),
            readExpectations(value.required("disproved_by", "{orders.duplicated: \"> 0\"}"), drill),
            value["instead"].text()};
    }
}

YamlValue trialSteps(const Workload& workload) {
    // An application that has just started is slow, and would be idle or behind in the first round.
    const QString warmUp =
        std::ranges::any_of(workload.producers, isPipeline) ? "{wait: 3s}, {await: pipelines}" : "{wait: 3s}";
    const QString steps = "steps: [" + warmUp + ", {round: " + roundNames().join("}, {round: ") + "}]";
    return YamlValue::parse(steps.toUtf8(), "trial").value()["steps"];
}

void readSteps(const YamlValue& steps, Drill& drill) {
    QStringList faults;
    for (const YamlValue& value : steps.items()) {
        const Step step = parseStep(value, drill.workload);
        const QString& name = step.text.name;
        if (!name.isEmpty() && (name.contains('.') || name.contains(',') || !figuresOf(drill, name).isEmpty()))
            value["name"].fail(fill(Text::tr("\"%1\" cannot be a name."), name),
                               Text::tr("Use one that no probe or other step has, with no dot or comma."));
        for (const QString key : {"target", "heal", "arrange", "on"}) {
            for (const QString& text : step.text.values.value(key).split(',')) {
                if (const auto target = Target::parse(text);
                    target && target->kind == Target::Kind::Victim && !faults.contains(target->name))
                    value[key].fail(fill(Text::tr("no earlier fault is named \"%1\"."), target->name),
                                    Text::tr("Give that fault a \"name\"."));
            }
        }
        checkOrder(value, step.text, drill.script.steps);
        if (step.fault)
            faults << name;
        drill.steps << step;
        drill.script.steps << step.text;
    }
}

} // namespace

bool Drill::hasFaults() const {
    return script.strikesAnyBroker() || std::ranges::any_of(steps, &Step::fault);
}

Result<> keepRounds(Drill& drill, const QStringList& rounds) {
    for (const QString& round : rounds) {
        if (!roundNames().contains(round))
            return badInput(fill(Text::tr("\"%1\" is not known."), round), suggestion(round, roundNames()));
    }
    const auto dropped = [&](const StepText& step) {
        return step.kind == "round" && !rounds.contains(step.values["round"]);
    };
    drill.script.steps.removeIf(dropped);
    drill.steps.removeIf([&](const Step& step) { return dropped(step.text); });
    return {};
}

QStringList builtInDrills() {
    return resourceText("drills/order.txt").split('\n', Qt::SkipEmptyParts);
}

static QStringList drillFilesIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.yaml", "*.yml"}, QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

QStringList usersDrills() {
    return drillFilesIn(configDirectory() + "/drills");
}

QStringList recoveryDrills() {
    return {"write-boundary", "lost-ack", "expired-replay", "tombstone-rebuild", "rekey-and-reset"};
}

Result<QList<Drill>> loadDrills(const QString& reference) {
    QList<Drill> drills;
    QStringList references = reference == recoveryProject ? recoveryDrills() : QStringList{reference};
    if (QFileInfo(reference).isDir() && references.size() == 1 && !builtInDrills().contains(reference)) {
        references = drillFilesIn(reference);
        if (references.isEmpty())
            return badInput(fill(Text::tr("%1 holds no drill files."), reference),
                            Text::tr("Their names end in .yaml or .yml."));
    }
    for (const QString& each : std::as_const(references)) {
        BD_TRY(drill, loadDrill(each));
        drills << drill;
    }
    return drills;
}

Result<Drill> loadDrill(const QString& reference) {
    if (builtInDrills().contains(reference))
        return parseDrill(resourceText("drills/" + reference + ".yaml").toUtf8(), reference);
    if (!QFileInfo::exists(reference) && !reference.contains('/') && !reference.contains('.')) {
        QStringList names = builtInDrills() << recoveryProject;
        for (const QString& path : usersDrills()) {
            names << QFileInfo(path).completeBaseName();
            if (names.last() == reference)
                return loadDrill(path);
        }
        return badInput(fill(Text::tr("\"%1\" is neither a built-in drill nor a file."), reference),
                        suggestion(reference, names));
    }
    BD_TRY(content, readFile(reference));
    return parseDrill(content, reference);
}

Result<Drill> parseDrill(const QByteArray& content, const QString& name) {
    BD_TRY(root, YamlValue::parse(content, name));
    root.requireVersion(Drill::formatVersion);
    root.onlyKeys(QStringList{"version", "title", "purpose", "allow", "steps", "expect", "length", "needs", "predict",
                              "explain", "stop", "assumptions"} +
                  workloadKeys());
    root.required("version", "1");

    Drill drill;
    drill.title = root["title"].text(QFileInfo(name).completeBaseName());
    drill.script.purpose = root["purpose"].text();
    drill.length = root["length"].duration(1s, longestStep);
    drill.allow = readChoices(root["allow"], harmNames());
    drill.needs = readChoices(root["needs"], needNames());
    const auto needs = [&](const char* need) { return drill.needs.contains(need); };
    if ((needs("combined") && (needs("dedicated") || needs("separate-quorum"))) ||
        (needs("dedicated") && needs("controller-on-broker")))
        root["needs"].fail(Text::tr("no cluster is both combined and dedicated."), Text::tr("Keep one of them."));
    drill.workload = parseWorkload(root);
    drill.workload.folder = QFileInfo(name).absolutePath();
    drill.trial = !root["steps"].present() && !std::ranges::all_of(drill.workload.producers, writesRecords);
    readSteps(drill.trial ? trialSteps(drill.workload) : root.required("steps", "[{wait: 5s}]"), drill);
    drill.workload.expectations = parseExpectations(root["expect"], drill);
    drill.workload.stopRules = parseStopRules(root["stop"], drill);
    readAssumptions(root["assumptions"], drill);
    if (root["predict"].present())
        readQuestion(root["predict"], drill.script);
    for (const YamlValue& paragraph : root["explain"].items()) {
        drill.script.explanation << paragraph.text();
        for (const auto& match : figureReference().globalMatch(paragraph.text()))
            checkFigure(paragraph, match.captured(1), match.captured(2), drill);
    }
    BD_CHECK(root.outcome());
    return drill;
}

Drill manualDrill(int rate, const QString& acks, int partitions) {
    Drill drill{.title = Text::tr("Manual drill"), .manual = true};
    drill.workload.topic.partitions = partitions;
    drill.workload.producers << ProducerSpec{.name = "writer", .acks = acks, .idempotent = acks == "all", .rate = rate};
    drill.workload.consumers << ConsumerSpec{.name = "reader"};
    drill.workload.expectations << Expectation{"writer", acks == "0" ? "missing" : "lost"};
    if (acks == "all")
        drill.workload.expectations << Expectation{"writer", "duplicated"};
    return drill;
}

} // namespace bd
