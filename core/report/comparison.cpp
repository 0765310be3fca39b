#include "core/report/comparison.h"

#include "core/analysis/catalog.h"
#include "core/analysis/measurement.h"
#include "core/base/text.h"
#include "core/report/harm_words.h"
#include "core/report/json_report.h"

#include <QMap>

#include <ranges>

namespace bd {
namespace {

struct Spread {
    QString title;
    int runs = 0;
    Headline median;
    Headline worst;
};

const Headline* figureIn(const QList<Headline>& figures, const QString& id) {
    const auto found = std::ranges::find(figures, id, &Headline::id);
    return found == figures.end() ? nullptr : &*found;
}

Settings settingsOf(const RunModel& run);

/// What the drill does, apart from its words and from what differs between two runs of it.
QString contentOf(const RunModel& run) {
    QStringList parts;
    const Settings settings = settingsOf(run);
    for (const auto& [key, value] : settings.asKeyValueRange()) {
        const bool ofFault = key.startsWith("fault") && !key.endsWith(": nodes");
        if (key.startsWith("topic") || key.startsWith("producer") || key.startsWith("consumer") ||
            (ofFault && run.start.script.steps.isEmpty()))
            parts << key + '=' + value;
    }
    for (const AppSpec& app : run.start.workload.apps)
        parts << app.name;
    for (const StepText& step : run.start.script.steps) {
        for (const auto& [key, value] : step.values.asKeyValueRange()) {
            if (!QStringList{"say", "title", "show"}.contains(key))
                parts << key + '=' + value;
        }
    }
    return parts.join('\n');
}

/// Of an even number of runs the median is the higher of the middle two, so that it is always a figure that was
/// measured.
QList<Spread> spreadsOf(const Runs& runs) {
    QStringList order;
    QMap<QString, QList<Headline>> all;
    QStringList contents;
    QStringList titles;
    for (const RunModel* const& run : runs) {
        const QString content = contentOf(*run);
        if (!contents.contains(content)) {
            contents << content;
            const QString title = run->start.title;
            titles << (titles.contains(title)
                           ? QString(fill(Text::tr("%1 (as in run %2)"), title, &run - runs.data() + 1))
                           : title);
        }
        QList<Headline> figures = headlineFigures(*run);
        if (const auto worst = worstOutageFigure(*run))
            figures << *worst;
        for (const Headline& figure : std::as_const(figures)) {
            const QString key = titles[contents.indexOf(content)] + '\n' + figure.id;
            if (!figure.number || figure.id == "acked" || figure.id == "pipeline_delivered")
                continue;
            if (!all.contains(key))
                order << key;
            all[key] << figure;
        }
    }
    QList<Spread> spreads;
    for (const QString& key : std::as_const(order)) {
        QList<Headline>& figures = all[key];
        std::ranges::sort(figures, {}, &Headline::number);
        if (figures.size() > 1)
            spreads << Spread{key.section('\n', 0, -2), int(figures.size()), figures[figures.size() / 2],
                              figures.last()};
    }
    return spreads;
}

Settings settingsOf(const RunModel& run) {
    const Workload& workload = run.start.workload;
    Settings all{{"cluster", run.start.cluster},
                 {"mode", modeName(run.rolesAt(0s))},
                 {"nodes", asText(run.rolesAt(0s).nodes.size())},
                 {"topic: partitions", asText(workload.topic.partitions)},
                 {"topic: replicas", asText(workload.topic.replicas)},
                 {"topic: min.insync.replicas", asText(run.start.minIsr)}};
    const auto add = [&](const QString& owner, const Settings& settings) {
        for (const auto& [key, value] : settings.asKeyValueRange()) {
            if (key != "group.id") // it is new in every run
                all[owner + ": " + key] = value;
        }
    };
    add("topic", workload.topic.config);
    add("broker", run.start.brokerSettings);
    // By position: two runs of one drill may well have renamed their producers after what differs.
    for (qsizetype i = 0; i < workload.producers.size(); ++i) {
        const ProducerSpec& spec = workload.producers[i];
        const QString owner = workload.producers.size() > 1 && i > 0 ? fill("producer %1", i + 1) : "producer";
        add(owner, spec.config);
        add(owner, {{"name", spec.name}, {"rate", asText(spec.rate)}});
        add(owner, kindOf(spec).settings(spec));
    }
    for (qsizetype i = 0; i < workload.consumers.size(); ++i)
        add(i > 0 ? fill("consumer %1", i + 1) : "consumer", workload.consumers[i].config);
    int number = 0;
    for (const FaultRecord& fault : run.faults) {
        if (fault.plan.id != fault.plan.batch)
            continue;
        const QString owner = ++number > 1 ? fill("fault %1", number) : "fault";
        Settings options = fault.plan.options;
        options.removeIf([](const Settings::iterator& each) { return each->isEmpty(); });
        add(owner, options);
        add(owner, {{"kind", fault.plan.kind},
                    {"target", fault.plan.target},
                    {"nodes", fault.plan.app.isEmpty() ? joinIds(batchNodes(run, fault)) : batchSubjects(run, fault)},
                    {"for", fault.hold > 0s ? formatDuration(fault.hold) : "–"}});
    }
    return all;
}

} // namespace

bool areOfOneDrill(const RunModel& a, const RunModel& b) {
    return contentOf(a) == contentOf(b);
}

Verdict worstVerdict(const Runs& runs) {
    Verdict worst = Verdict::Pass;
    for (const RunModel* run : runs)
        worst = std::max(worst, overallVerdict(runChecks(*run)));
    return worst;
}

Table runsTable(const Runs& runs) {
    Table table{.title = Text::tr("Summary"), .header = {Text::tr("Run"), Text::tr("Verdict")}};
    table.note = Text::tr("A run passes if it went as its drill expected, which may include a loss. The gaps and "
                          "counts are the probes'.");
    QStringList ids;
    for (const RunModel* run : runs) {
        for (const Headline& figure : reportFigures(*run)) {
            if (!ids.contains(figure.id) && figure.id != "acked" && figure.id != "pipeline_delivered" &&
                figure.id != "duplicated") {
                ids << figure.id;
                table.header << capitalized(figure.label);
            }
        }
    }
    for (const RunModel* run : runs) {
        const Verdict verdict = overallVerdict(runChecks(*run));
        QList<Cell> row{fill("%1. %2", table.rows.size() + 1, run->title()), {verdictLabel(verdict), toneOf(verdict)}};
        const QList<Headline> figures = run->onlyAboutStreams() ? QList<Headline>() : reportFigures(*run);
        for (const QString& id : std::as_const(ids)) {
            const Headline* figure = figureIn(figures, id);
            row << (!figure ? Cell("–")
                            : Cell(figure->subject.isEmpty()
                                       ? figure->value
                                       : QString(fill(Text::tr("%1 (%2)"), figure->value, figure->subject)),
                                   figure->tone));
        }
        table.rows << row;
    }
    return table;
}

Table repeatsTable(const Runs& runs) {
    Table table{
        .title = Text::tr("Repeated drills"),
        .header = {Text::tr("Drill"), Text::tr("Figure"), Text::tr("Runs"), Text::tr("Median"), Text::tr("Worst")}};
    QString last;
    for (const Spread& spread : spreadsOf(runs))
        table.rows << QList<Cell>{std::exchange(last, spread.title) == spread.title ? QString() : spread.title,
                                  spread.worst.label,
                                  asText(spread.runs),
                                  spread.median.value,
                                  {spread.worst.value, spread.worst.tone}};
    return table;
}

QJsonObject runsJson(const Runs& runs) {
    if (runs.size() == 1)
        return runJson(*runs.front());
    QJsonArray documents;
    for (const RunModel* run : runs)
        documents << runJson(*run);
    QJsonArray repeats;
    for (const Spread& spread : spreadsOf(runs))
        repeats << QJsonObject{{"title", spread.title},
                               {"figure", spread.worst.id},
                               {"runs", spread.runs},
                               {"median", *spread.median.number},
                               {"worst", *spread.worst.number}};
    return {{"verdict", verdictCode(worstVerdict(runs))},
            {"runs", documents},
            {"repeats", repeats},
            {"advice", adviceJson(adviseTimeouts(runs))}};
}

Duration alignmentOf(const RunModel& run) {
    const auto first =
        std::ranges::find_if(run.faults, [](const FaultRecord& fault) { return fault.applied.has_value(); });
    return first == run.faults.end() ? 0s : *first->applied;
}

QString differingNodesText(const RunModel& a, const RunModel& b) {
    const auto hits = [](const RunModel& run) {
        QStringList nodes;
        for (const FaultRecord& fault : run.faults) {
            if (fault.plan.id == fault.plan.batch)
                nodes << batchSubjects(run, fault);
        }
        return nodes;
    };
    if (hits(a) == hits(b) || a.faults.empty() || b.faults.empty())
        return {};
    return fill(Text::tr("The faults hit different nodes: %1 in A, and %2 in B. Each node holds other partitions and "
                         "groups, so the figures may differ for that reason alone."),
                hits(a).join("; "), hits(b).join("; "));
}

Table comparedTopicsAndGroups(const RunModel& a, const RunModel& b) {
    constexpr size_t mostHarms = 12;
    Table table{.title = Text::tr("Your topics and groups"),
                .header = {Text::tr("Topic or group"), Text::tr("Figure"), "A", "B"}};
    const auto put = [&](const QString& subject, const QString& figure, qsizetype column, const Cell& value) {
        const auto same = [&](const QList<Cell>& row) { return row[0].text == subject && row[1].text == figure; };
        const auto row = std::ranges::find_if(table.rows, same);
        (row == table.rows.end() ? table.rows.emplace_back(QList<Cell>{subject, figure, Cell("–"), Cell("–")})
                                 : *row)[column] = value;
    };
    const std::array runs{&a, &b};
    const std::array costs{usersCosts(a), usersCosts(b)};
    QStringList worst;
    for (const std::vector<Harm>& harms : costs)
        std::ranges::transform(harms | std::views::take(mostHarms), std::back_inserter(worst), harmSubject);
    for (size_t side = 0; side < runs.size(); ++side) {
        const RunModel& run = *runs.at(side);
        const auto column = qsizetype(side) + 2;
        for (const QString& subject : std::as_const(worst)) {
            const auto harm = std::ranges::find(costs.at(side), subject, harmSubject);
            put(subject, Text::tr("longest outage"), column,
                harm != costs.at(side).end()
                    ? Cell(outageText(harm->longest()), harm->longest().lasting ? Tone::Bad : Tone::Plain)
                    : Cell(run.cluster.recorded() ? Text::tr("none") : Text::tr("not measured")));
        }
        for (const WatchSpec& watch : run.start.workload.watches) {
            for (const FigureDefinition& figure : figuresOf(run.start.workload, run.start.script, watch.name))
                put(harmSubject({.name = watch.group + watch.topic, .group = !watch.group.isEmpty()}),
                    figure.label.retranslated(), column, figureText(measure(run, watch.name, figure.name)));
        }
    }
    return table;
}

Table comparedFigures(const RunModel& a, const RunModel& b) {
    const Table across = runsTable({&a, &b});
    Table table{Text::tr("Figures"), differingNodesText(a, b), {QString(), "A", "B"}};
    for (qsizetype i = 1; i < across.header.size(); ++i)
        table.rows << QList<Cell>{across.header[i], across.rows[0][i], across.rows[1][i]};
    return table;
}

Table differingSettings(const RunModel& a, const RunModel& b) {
    Table table{.title = Text::tr("Settings that differ"), .header = {Text::tr("Setting"), "A", "B"}};
    const Settings first = settingsOf(a);
    const Settings second = settingsOf(b);
    Settings both = first;
    both.insert(second);
    for (const QString& key : both.keys()) {
        if (first.value(key) != second.value(key))
            table.rows << QList<Cell>{key, first.value(key, "–"), second.value(key, "–")};
    }
    if (table.rows.isEmpty())
        table.note = Text::tr("None, of those that the runs recorded.");
    return table;
}

QJsonObject comparisonJson(const RunModel& a, const RunModel& b) {
    QJsonArray differences;
    for (const QList<Cell>& row : differingSettings(a, b).rows)
        differences << QJsonObject{{"setting", row[0].text}, {"a", row[1].text}, {"b", row[2].text}};
    return {{"a", runJson(a)},
            {"b", runJson(b)},
            {"differences", differences},
            {"different_nodes", !differingNodesText(a, b).isEmpty()}};
}

} // namespace bd
