#include "core/report/readiness_report.h"

#include "core/base/text.h"
#include "core/report/finding_text.h"
#include "core/report/json_report.h"
#include "core/report/roles_json.h"

#include <QJsonArray>

namespace bd {
namespace {

Cell whatStops(const Loss& loss) {
    const Impact& impact = loss.impact;
    QStringList parts;
    if (impact.quorumLost)
        parts << Text::tr("Elections and ISR changes: the quorum is lost.");
    if (!impact.offline.isEmpty())
        parts << fill(Text::tr("Reads and writes on %1."), partitionList(impact.offline, {}));
    if (const QList<PartitionRef> unwritable = impact.belowMinIsr + impact.stalled; !unwritable.isEmpty())
        parts << fill(Text::tr("Writes with acks=all on %1."), partitionList(unwritable, {}));
    if (!loss.stoppedGroups.isEmpty())
        parts << fill(Text::tr("The group(s) %1.", nullptr, int(loss.stoppedGroups.size())),
                      abridged(loss.stoppedGroups));
    if (!parts.isEmpty())
        return {parts.join(' '), Tone::Bad};
    return impact.unknowns.isEmpty() ? Cell(Text::tr("Nothing"), Tone::Good)
                                     : Cell(Text::tr("Nothing that could be seen"), Tone::Unknown);
}

QString whatMoves(const Loss& loss) {
    const Impact& impact = loss.impact;
    QStringList parts;
    if (!impact.moves.isEmpty())
        parts << Text::tr("%n leader(s)", nullptr, int(impact.moves.size()));
    const auto moved = [&](const QString& group) { return !loss.stoppedGroups.contains(group); };
    if (const auto groups = std::ranges::count_if(impact.groups, moved); groups > 0)
        parts << Text::tr("%n group coordinator(s)", nullptr, int(groups));
    if (impact.controllerMoves)
        parts << Text::tr("the controller");
    return parts.isEmpty() ? "–" : parts.join(", ");
}

} // namespace

Cell severityCell(Finding::Severity severity) {
    return severity == Finding::Severity::Error     ? Cell(Text::tr("Error"), Tone::Bad)
           : severity == Finding::Severity::Warning ? Cell(Text::tr("Warning"), Tone::Warning)
                                                    : Cell(Text::tr("Note"), Tone::Info);
}

Cell readinessSummary(const QList<Finding>& findings, bool complete) {
    const int errors = int(std::ranges::count(findings, Finding::Severity::Error, &Finding::severity));
    const int warnings = int(std::ranges::count(findings, Finding::Severity::Warning, &Finding::severity));
    QStringList parts;
    if (errors > 0)
        parts << Text::tr("%n error(s)", nullptr, errors);
    if (warnings > 0)
        parts << Text::tr("%n warning(s)", nullptr, warnings);
    if (parts.isEmpty())
        parts << Text::tr("No weak point found");
    if (!complete)
        parts << Text::tr("but not all could be checked");
    return {parts.join(", "), errors > 0 ? Tone::Bad : warnings > 0 || !complete ? Tone::Warning : Tone::Good};
}

Table findingsTable(const QList<Finding>& findings) {
    Table table{.title = Text::tr("Readiness"),
                .header = {Text::tr("Severity"), Text::tr("Finding"), Text::tr("Remedy")}};
    for (const Finding& finding : findings) {
        const FindingText text = findingText(finding);
        table.rows << QList<Cell>{severityCell(finding.severity), text.message + ' ' + text.evidence, text.remedy};
    }
    return table;
}

Table whatIfTable(const RoleSnapshot& roles, const QList<Loss>& losses) {
    Table table{.title = Text::tr("What if"),
                .header = {Text::tr("Lost"), Text::tr("What moves"), Text::tr("What stops")}};
    for (const Loss& loss : losses)
        table.rows << QList<Cell>{loss.zone.isEmpty() ? capitalized(nodeName(roles, loss.nodes.first()))
                                                      : fill(Text::tr("Zone %1 (%2)"), loss.zone, joinIds(loss.nodes)),
                                  whatMoves(loss), whatStops(loss)};
    QStringList notes{Text::tr("Computed from the roles as they are; nothing was broken. What moves stalls for some "
                               "seconds, and goes on.")};
    if (roles.zookeeper)
        notes << Text::tr("ZooKeeper's own servers are not seen, and are taken to stay up.");
    table.note = (notes + impactCaveats({.unknowns = losses.value(losses.size() - 1).impact.unknowns})).join(' ');
    return table;
}

QJsonObject findingJson(const Finding& finding) {
    const FindingText text = findingText(finding);
    return {{"id", finding.id},        {"severity", QStringList{"error", "warning", "info"}[int(finding.severity)]},
            {"message", text.message}, {"evidence", text.evidence},
            {"remedy", text.remedy},   {"repairable", QJsonArray::fromStringList(finding.repairable)}};
}

QJsonObject readinessJson(const Survey& survey, const QList<Finding>& findings, const QList<Loss>& losses) {
    QJsonArray found;
    for (const Finding& finding : findings)
        found << findingJson(finding);
    QJsonArray cases;
    for (const Loss& loss : losses) {
        QJsonArray nodes;
        std::ranges::copy(loss.nodes, std::back_inserter(nodes));
        cases << QJsonObject{{"zone", loss.zone.isEmpty() ? QJsonValue() : loss.zone},
                             {"nodes", nodes},
                             {"impact", impactJson(loss.impact)},
                             {"stopped_groups", QJsonArray::fromStringList(loss.stoppedGroups)}};
    }
    return {{"findings", found}, {"what_if", cases}, {"unknown", errorsJson(survey.unknowns)}};
}

} // namespace bd
