#include "core/report/report_content.h"

#include "core/analysis/catalog.h"
#include "core/analysis/evidence_text.h"
#include "core/analysis/measurement.h"
#include "core/analysis/probe_figures.h"
#include "core/base/text.h"
#include "core/report/application_tables.h"
#include "core/report/harm_words.h"
#include "core/report/role_tables.h"
#include "core/report/story.h"

#include <QDateTime>
#include <QTimeZone>

#include <algorithm>

namespace bd {
namespace {

QString clockOr(const std::optional<Duration>& time, const QString& otherwise) {
    return time ? formatClock(*time, 1) : otherwise;
}

/// Some of a run's producers, taken together.
class ProducerGroup {
public:
    ProducerGroup(const RunModel& model, bool (*belongs)(const ProducerSpec&)) : m_model(model) {
        for (qsizetype i = 0; i < std::ssize(model.producers); ++i) {
            if (belongs(model.start.workload.producers[i]))
                m_members << i;
        }
    }

    bool any() const { return !m_members.isEmpty(); }

    Figure sum(const QString& field) const {
        Figure total = Figure::exact(0);
        for (const qsizetype i : m_members)
            total = total.plus(measureProducer(m_model, i, field));
        return total;
    }

    /// Of those that have acknowledgements to miss.
    std::optional<Figure> widestGap() const {
        std::optional<Figure> widest;
        for (const qsizetype i : m_members) {
            if (m_model.widestGap(m_model.producers[i]))
                widest = widest.value_or(Figure::exact(0)).orLarger(measureProducer(m_model, i, "write_gap"));
        }
        return widest;
    }

private:
    const RunModel& m_model;
    QList<qsizetype> m_members;
};

/// The node's fault and its roles at that time.
Cell standingAt(const RunModel& model, int node, Duration at) {
    const QString roles = clusterRolesText(model, model.clusterAt(at), node);
    const auto holds = [&](const FaultRecord& fault) {
        return fault.plan.node == node && fault.applied && fault.activeAt(at);
    };
    if (const auto fault = std::ranges::find_if(model.faults, holds); fault != model.faults.end())
        return {faultState(*fault) + (roles == "–" ? QString() : "; " + roles), Tone::Bad};
    const NodeRoles* seen = model.rolesAt(at).node(node);
    return roles != "–" || !seen ? Cell(roles) : Cell(nodeStatus(*seen).text);
}

QString timeouts(const Settings& config, const QStringList& client) {
    QStringList parts;
    for (const QString key : {"socket.timeout.ms", "request.timeout.ms", "message.timeout.ms", "delivery.timeout.ms",
                              "session.timeout.ms", "retries"}) {
        if (config.contains(key))
            parts << key + '=' + config[key];
    }
    if (!parts.isEmpty() || config.isEmpty())
        return parts.join(", ");
    return client.isEmpty()       ? Text::tr("librdkafka's defaults")
           : client == javaClient ? Text::tr("Java's defaults")
                                  : Text::tr("its library's defaults");
}

} // namespace

Tone toneOf(Verdict verdict) {
    return verdict == Verdict::Pass ? Tone::Good : verdict == Verdict::Fail ? Tone::Bad : Tone::Warning;
}

QString verdictSummary(const QList<Check>& checks) {
    const Verdict verdict = overallVerdict(checks);
    if (verdict == Verdict::Pass)
        return fill(Text::tr("All %1 checks passed."), checks.size());
    // A damaged file, or a run that was cut short, explains the other open checks.
    if (const auto damaged = std::ranges::find(checks, "file-intact", &Check::id);
        damaged != checks.end() && damaged->verdict == verdict)
        return damaged->evidence;
    const auto cutShort = std::ranges::find(checks, "completed", &Check::id);
    if (cutShort != checks.end() && cutShort->verdict == verdict)
        return cutShort->evidence;
    const Check& first = *std::ranges::find(checks, verdict, &Check::verdict);
    return fill(verdict == Verdict::Fail ? Text::tr("Not met: %1. %2") : Text::tr("Not shown: %1. %2"), first.title,
                first.evidence);
}

QString runByline(const RunModel& model) {
    const QString byline = fill(Text::tr("Cluster %1 · started %2 · %3"), model.start.cluster,
                                formatDate(model, model.start.wallClock), formatDuration(model.now));
    return model.annotations.author.isEmpty() ? byline : model.annotations.author + " · " + byline;
}

QList<Headline> headlineFigures(const RunModel& model) {
    std::optional<Figure> election;
    for (const Election& each : findElections(model)) {
        if (each.cause == Election::Cause::Fault)
            election = election.value_or(Figure::exact(0)).orLarger(electionGap(each));
    }
    const auto gapFigure = [](const QString& id, const QString& label, const std::optional<Figure>& gap,
                              const QString& otherwise) {
        if (!gap)
            return Headline{otherwise, label, Tone::Plain, id};
        const auto millis = gap->known() ? std::optional<qint64>(toMillis(Duration(*gap->value()))) : std::nullopt;
        return Headline{figureText(*gap), label, gap->known() ? Tone::Plain : Tone::Unknown, id, millis, *gap};
    };
    const ProducerGroup own(model, [](const ProducerSpec& spec) { return writesRecords(spec) && !spec.asApplication; });
    const ProducerGroup kafka(model, [](const ProducerSpec& spec) { return writesRecords(spec); });
    const ProducerGroup application(model, [](const ProducerSpec& spec) { return spec.asApplication; });
    const ProducerGroup http(model, sendsRequests);
    const auto counted = [](const QString& id, const QString& label, const Figure& count, Tone ifAny) {
        const Tone tone = count.value() > 0 ? ifAny : count.isExact() ? Tone::Plain : Tone::Unknown;
        return Headline{figureText(count), label, tone, id, count.value(), count};
    };
    QList<Headline> figures{gapFigure("election_gap_ms", Text::tr("election gap"), election,
                                      !model.end && !model.faults.empty() ? "?" : Text::tr("none")),
                            gapFigure("write_gap_ms", Text::tr("write gap"), own.widestGap(), "–"),
                            counted("acked", Text::tr("acknowledged"), kafka.sum("acked"), Tone::Plain),
                            counted("lost", Text::tr("lost"), kafka.sum("lost"), Tone::Bad),
                            counted("duplicated", Text::tr("duplicated"), kafka.sum("duplicated"), Tone::Bad)};
    if (application.any())
        figures << gapFigure("application_gap_ms", Text::tr("gap with your timeouts"), application.widestGap(), "–");
    if (http.any())
        figures << gapFigure("request_gap_ms", Text::tr("longest time with no successful HTTP request"),
                             http.widestGap(), "–")
                << counted("requests_failed", Text::tr("requests failed"),
                           http.sum("rejected").plus(http.sum("unknown")), Tone::Warning)
                << counted("requests_lost", Text::tr("accepted but missing"), http.sum("lost"), Tone::Bad);
    return figures;
}

std::optional<Headline> worstOutageFigure(const RunModel& model) {
    const std::vector<Harm> harms = usersCosts(model);
    if (harms.empty())
        return std::nullopt;
    const Harm& worst = harms.front();
    const Figure length = Figure::exact(worst.length().count())
                              .atLeastIf(worst.longest().open, Text::tr("A gap had not closed."))
                              .in(Unit::Time);
    return Headline{figureText(length), Text::tr("worst outage"), worst.longest().lasting ? Tone::Bad : Tone::Plain,
                    "worst_outage_ms",  toMillis(worst.length()), length,
                    harmSubject(worst)};
}

QList<Headline> reportFigures(const RunModel& model) {
    const auto worst = worstOutageFigure(model);
    QList<Headline> figures = pipelineHeadline(model);
    if (worst)
        figures << *worst;
    return figures + headlineFigures(model);
}

QList<Check> ownChecks(QList<Check> checks) {
    checks.removeIf([](const Check& check) { return !check.expected.isEmpty() && check.verdict == Verdict::Pass; });
    return checks;
}

Table checksTable(const QList<Check>& checks) {
    Table table{.title = Text::tr("Checks"), .header = {Text::tr("Result"), Text::tr("Check"), Text::tr("Evidence")}};
    for (const Check& check : checks)
        table.rows << QList<Cell>{{verdictLabel(check.verdict), toneOf(check.verdict)}, check.title, check.evidence};
    return table;
}

Table clusterTable(const RunModel& model) {
    const RoleSnapshot& first = model.rolesAt(0s);
    const TopicSpec& topic = model.start.workload.topic;

    Table table{
        Text::tr("Roles before and after the run"),
        fill(Text::tr("%1 cluster, with the id %2. Topic %3: %n partition(s), replication factor %4, min ISR %5.",
                      nullptr, topic.partitions),
             modeName(first), first.clusterId, topic.name, topic.replicas,
             model.start.minIsr > 0 ? QString::number(model.start.minIsr) : Text::tr("unknown")),
        {Text::tr("Node"), Text::tr("Zone"), Text::tr("Address"), Text::tr("Before"), Text::tr("After")}};
    table.note = joined({table.note, joined(model.start.unknowns)});
    for (const NodeRoles& node : model.roles().nodes) {
        const Endpoint& address = node.broker ? node.address : node.controllerAddress;
        table.rows << QList<Cell>{capitalized(nodeName(model.roles(), node.id)), node.zone,
                                  address.isEmpty() ? "–" : address.text(), standingAt(model, node.id, 0s),

                                  standingAt(model, node.id, model.now)};
    }
    return table;
}

Table faultRolesTable(const RunModel& model) {
    constexpr qsizetype mostNodes = 8;
    Table table{
        .title = Text::tr("Roles at each fault"),
        .header = {Text::tr("Fault"), Text::tr("Node"), Text::tr("Just before it"), Text::tr("Just before its undo")}};
    for (const FaultRecord& fault : model.faults) {
        if (fault.plan.id != fault.plan.batch || !fault.applied || !fault.plan.app.isEmpty())
            continue;
        QList<int> nodes = batchNodes(model, fault);
        const qsizetype targets = nodes.size();
        for (const NodeRoles& node : model.roles().nodes) {
            if (!nodes.contains(node.id))
                nodes << node.id;
        }
        QString name = fill("%1, %2", batchName(model, fault), formatClock(*fault.applied));
        const qsizetype first = table.rows.size();
        for (qsizetype i = 0; i < nodes.size() && table.rows.size() < first + std::max(targets, mostNodes); ++i) {
            const Cell before = standingAt(model, nodes[i], std::min(fault.planned, *fault.applied - 1ms));
            const Cell during = standingAt(model, nodes[i], fault.undoing.value_or(model.now) - 1ms);
            if (i < targets || before != during)
                table.rows << QList<Cell>{std::exchange(name, {}), capitalized(nodeName(model.roles(), nodes[i])),
                                          before, during};
        }
    }
    return table;
}

Table faultsTable(const RunModel& model) {
    Table table{.title = Text::tr("Faults"),
                .note = model.faults.empty() ? Text::tr("No fault was injected.")
                                             : Text::tr("Healed means that the undo was verified on the host. "
                                                        "Recovered means that the node is back in sync."),
                .header = {Text::tr("Fault"), Text::tr("Applied"), Text::tr("Verified"), Text::tr("Undo began"),
                           Text::tr("Healed"), Text::tr("Recovered"), Text::tr("Remarks")}};
    for (const FaultRecord& fault : model.faults) {
        QStringList remarks{fill(Text::tr("Target: %1."), describeTargets(fault.plan.target, model.start.script)),
                            undoReasonText(fault.reason)};
        for (const auto& [key, value] : fault.plan.options.asKeyValueRange()) {
            if (!value.isEmpty() &&
                fault.plan.kind != "command") // its options are its commands, which are listed apart
                remarks << key + '=' + value + '.';
        }
        for (const QString& harm : fault.plan.allowed)
            remarks << (harm == "quorum-loss"          ? Text::tr("It was allowed to break the controller quorum.")
                        : harm == "offline-partitions" ? Text::tr("It was allowed to take partitions offline.")
                                                       : Text::tr("It was allowed to stop writes with acks=all."));
        if (!fault.plan.confirmedName.isEmpty())
            remarks << fill(Text::tr("The risk was confirmed by naming the cluster, %1."), fault.plan.confirmedName);
        if (fault.failed || !fault.healed)
            remarks << fault.detail;
        const auto reached = [](const std::optional<Duration>& time) {
            return Cell(clockOr(time, Text::tr("not seen")), time ? Tone::Plain : Tone::Warning);
        };
        table.rows << QList<Cell>{
            faultName(model, fault),
            reached(fault.applied),
            {fault.verified ? Text::tr("yes") : Text::tr("no"), fault.verified ? Tone::Plain : Tone::Warning},
            reached(fault.undoing),
            reached(fault.healed),
            reached(fault.recovered),
            remarks.join(' ').simplified()};
    }
    return table;
}

Table electionsTable(const RunModel& model) {
    Table table{
        Text::tr("Elections"),
        Text::tr("The election gap is the time from the fault until another node has the role. Roles are polled "
                 "every 100 ms."),
        {Text::tr("Cause"), Text::tr("Role"), Text::tr("From"), Text::tr("To"), Text::tr("At"),
         Text::tr("Election gap")}};
    const std::vector<Election> elections = findElections(model);
    for (const Election& election : elections) {
        const FaultRecord* fault = model.fault(election.fault);
        const QString cause = fault                                          ? faultName(model, *fault)
                              : election.cause == Election::Cause::Preferred ? Text::tr("preferred leader's return")
                                                                             : Text::tr("not known");
        const bool vacant = election.to == noNode;
        table.rows << QList<Cell>{cause,
                                  roleName(model, election.role),
                                  QString::number(election.from),
                                  vacant ? Text::tr("nobody") : QString::number(election.to),
                                  formatClock(election.at, 1),
                                  election.gap ? gapText({.span = {0s, *election.gap}, .open = vacant})
                                  : fault      ? Text::tr("unknown")
                                               : "–"};
        table.times << election.at;
    }
    for (const FaultRecord& fault : model.faults) {
        if (!fault.applied || !fault.plan.app.isEmpty() ||
            std::ranges::count(elections, fault.plan.id, &Election::fault) > 0)
            continue;
        table.rows << QList<Cell>{
            faultName(model, fault),     rolesText(model, model.rolesAt(fault.planned), fault.plan.node), {}, {}, {},
            noElectionText(model, fault)};
        table.times << *fault.applied;
    }
    return table;
}

Table gapsTable(const RunModel& model) {
    Table table{Text::tr("Gaps seen by the clients"),
                Text::tr("The longest time from one acknowledgement, or read, to the next on any partition. It depends "
                         "on the client's timeouts as well as on the cluster."),
                {Text::tr("Client"), Text::tr("Longest gap"), Text::tr("Partition"), Text::tr("From"),
                 Text::tr("Client's settings")}};
    const auto add = [&](const QString& name, const ProbeTraffic& probe, const Figure& figure,
                         const QString& settings) {
        const auto gap = figure.known() ? model.widestGap(probe) : std::nullopt;
        if (!figure.isExact() && !table.note.contains(figure.reason()))
            table.note += ' ' + name + ": " + figure.reason();
        table.rows << QList<Cell>{name, figureText(figure, Text::tr("not measured")),
                                  gap ? QString::number(gap->partition) : QString(),
                                  gap ? formatClock(gap->span.from, 1) : QString(), settings};
    };
    const Workload& workload = model.start.workload;
    for (qsizetype i = 0; i < workload.producers.size(); ++i)
        add(wordsFor(workload.producers[i]).client, model.producers[i],
            measureProducer(model, i, isPipeline(workload.producers[i]) ? "stall" : "write_gap"),
            timeouts(workload.producers[i].config, workload.producers[i].client));
    for (qsizetype i = 0; i < workload.consumers.size(); ++i)
        add(fill(Text::tr("%1 (reads)"), workload.consumers[i].name), model.consumers[i],
            measureConsumer(model, i, "read_gap"),
            timeouts(workload.consumers[i].config, workload.consumers[i].client));
    return table;
}

Table ledgerTable(const RunModel& model) {
    const bool known = model.ledger && model.ledger->complete;
    Table table{Text::tr("Ledger: what became of each record"),
                known ? Text::tr("Every record carries an id, and was looked for in the log after recovery.")
                      : Text::tr("The log was not read back in full, so what it holds is not known."),
                {Text::tr("Producer")}};
    const auto& specs = model.start.workload.producers;
    QList<qsizetype> columns; // pipelines have a table of their own
    for (qsizetype i = 0; i < specs.size(); ++i) {
        if (!isPipeline(specs[i])) {
            columns << i;
            table.header << specs[i].name;
        }
    }
    const auto row = [&](const QString& label, const std::function<Cell(qsizetype)>& value) {
        QList<Cell> cells{label};
        for (const qsizetype i : std::as_const(columns))
            cells << value(i);
        table.rows << cells;
    };
    const auto found = [&](const QString& label, const QString& field, Tone ifAny = Tone::Plain) {
        row(label, [&](qsizetype i) {
            if (!writesRecords(specs[i]) && field == "reordered") // requests overtake each other by design
                return Cell("–");
            const Figure count = measureProducer(model, i, field);
            if (model.counts(i) && !count.isExact() && !table.note.contains(count.reason()))
                table.note += ' ' + specs[i].name + ": " + count.reason();
            return Cell(figureText(count), count.value() > 0 ? ifAny : Tone::Plain);
        });
    };
    row(Text::tr("Settings"), [&](qsizetype i) { return Cell(wordsFor(specs[i]).settings); });
    row(Text::tr("Sent"), [&](qsizetype i) { return Cell(formatCount(model.producers[i].sent)); });
    found(Text::tr("Acknowledged"), "acked");
    found(Text::tr("Rejected"), "rejected");
    found(Text::tr("Unknown: timed out, or not answered"), "unknown");
    found(Text::tr("Lost: acknowledged, and not in the log"), "lost", Tone::Bad);
    found(Text::tr("Duplicated: extra copies in the log"), "duplicated", Tone::Warning);
    found(Text::tr("Reordered"), "reordered", Tone::Warning);
    found(Text::tr("Missing: sent, and not in the log"), "missing");
    found(Text::tr("Unknown, but stored"), "unknown_stored");
    found(Text::tr("Rejected, but stored"), "rejected_stored", Tone::Warning);
    found(Text::tr("Expired by retention"), "expired");
    if (std::ranges::any_of(specs, &ProducerSpec::transaction)) {
        row(Text::tr("Transactions: committed, aborted, indeterminate, readable in part"), [&](qsizetype i) {
            QStringList counts;
            for (const FigureDefinition& figure : transactionFigures())
                counts << figureText(measureProducer(model, i, figure.name));
            return Cell(specs[i].transaction > 0 ? counts.join(", ") : "–");
        });
    }
    row(Text::tr("Latency: median, 99th percentile, maximum"), [&](qsizetype i) {
        const LatencyHistogram& latency = model.producers[i].latency;
        return latency.count() == 0 ? Cell("–")
                                    : Cell(fill("%1, %2, %3", formatDuration(latency.percentile(0.5)),
                                                formatDuration(latency.percentile(0.99)), formatDuration(latency.max)));
    });
    row(Text::tr("Errors"), [&](qsizetype i) {
        QStringList errors;
        for (const auto& [name, count] : model.producers[i].errors)
            errors << name + ": " + formatCount(count);
        return errors.isEmpty() ? Cell(Text::tr("none")) : Cell(errors.join(", "), Tone::Warning);
    });
    return table;
}

Table impactTable(const RunModel& model) {
    Table table{.title = Text::tr("Predicted and observed, over every topic"),
                .header = {Text::tr("Fault"), Text::tr("What"), Text::tr("Predicted"), Text::tr("Observed")}};
    for (const FaultRecord& fault : model.faults) {
        if (fault.plan.id != fault.plan.batch || !fault.plan.app.isEmpty())
            continue;
        const QList<ImpactRow> predicted = impactRows(fault.plan.predicted, model.topic());
        const QList<ImpactRow> observed = impactRows(fault.observed.value_or(Impact()), model.topic());
        QString name = batchName(model, fault);
        for (qsizetype i = 0; i < predicted.size(); ++i) {
            // The quorum is always worth a line; the rest only if there was something to it.
            if (predicted[i].tone == Tone::Plain && observed[i].tone == Tone::Plain && i + 1 < predicted.size())
                continue;
            const Cell seen = fault.observed ? Cell(observed[i].text,
                                                    observed[i].text == predicted[i].text ? Tone::Plain : Tone::Warning)
                                             : Cell("…");
            table.rows << QList<Cell>{std::exchange(name, {}), predicted[i].subject, predicted[i].text, seen};
        }
        for (const QString& caveat : impactCaveats(fault.plan.predicted))
            table.rows << QList<Cell>{{}, {}, caveat, {}};
    }
    return table;
}

Table storyTable(const RunModel& model) {
    Table table{.title = Text::tr("Events"), .header = {Text::tr("Time"), Text::tr("Time of day"), Text::tr("Event")}};
    for (const StoryLine& line : tellStory(model)) {
        table.rows << QList<Cell>{formatClock(line.at, 3),
                                  {formatWallClock(model, line.at) + ' ' + zoneName(model), Tone::Unknown},
                                  {line.text, line.tone}};
        table.times << line.at;
    }
    return table;
}

} // namespace bd
