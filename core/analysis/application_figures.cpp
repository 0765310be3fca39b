#include "core/analysis/application_figures.h"

#include "core/analysis/probe_figures.h"
#include "core/base/text.h"

namespace bd {
namespace {

Figure measureOutput(const FigureQuery& query, qint64 LedgerCounts::* count) {
    const LedgerCounts* counts = query.model.counts(query.index);
    if (!counts)
        return Figure::unknown(Text::tr("Only a complete read of the output could tell."));
    // Those that wait behind a stuck application are accounted for. Behind a slow one, they are just not known yet.
    const bool undecided =
        count != &LedgerCounts::waiting && counts->waiting > 0 && !wasStuck(query.model, query.index);
    return Figure::exact(counts->*count)
        .atLeastIf(undecided,
                   fill(Text::tr("The application had not got to %1 records. Lower the rate, or give it more "
                                 "\"grace\"."),
                        formatCount(counts->waiting)));
}

FigureDefinition outputFigure(const QString& name, const Translatable& label, qint64 LedgerCounts::* count) {
    return {name, label, Unit::Count, [count](const FigureQuery& query) { return measureOutput(query, count); }};
}

Figure measureStuck(const FigureQuery& query) {
    if (wasStuck(query.model, query.index))
        return Figure::exact(1);
    const Figure lost = measureOutput(query, &LedgerCounts::lost);
    if (!lost.isExact())
        return Figure::unknown(lost.reason());
    return std::ranges::all_of(query.model.faults,
                               [](const FaultRecord& fault) { return fault.recovered || !fault.applied; })
               ? Figure::exact(0)
               : Figure::unknown(Text::tr("Kafka itself had not recovered."));
}

Figure countStarts(const FigureQuery& query) {
    return Figure::exact(std::ranges::count_if(query.model.eventsOf<AppStarted>(),
                                               [&](const auto& each) { return each.second.app == query.index; }));
}

Figure countOwnExits(const FigureQuery& query) {
    return Figure::exact(std::ranges::count_if(exitsOf(query.model, int(query.index)), [](const auto& each) {
        return each.second.cause == AppExited::Cause::Itself;
    }));
}

} // namespace

const QList<FigureDefinition>& pipelineFigures() {
    static const QList<FigureDefinition> figures{
        {"sent", Text::tr("records sent"), Unit::Count,
         [](const FigureQuery& query) { return Figure::exact(query.model.producers[query.index].sent); }},
        outputFigure("delivered", Text::tr("records delivered"), &LedgerCounts::stored),
        outputFigure("lost", Text::tr("records lost"), &LedgerCounts::lost),
        outputFigure("duplicated", Text::tr("duplicates"), &LedgerCounts::duplicated),
        outputFigure("waiting", Text::tr("records still waiting in the input"), &LedgerCounts::waiting),
        {"stall", Text::tr("longest stall"), Unit::Time,
         [](const FigureQuery& query) { return measureGap(query.model, query.model.producers[query.index]); }, true},
        {"stuck", Text::tr("stuck after Kafka had recovered"), Unit::Count, measureStuck},
    };
    return figures;
}

const QList<FigureDefinition>& appFigures() {
    static const QList<FigureDefinition> figures{
        {"starts", Text::tr("starts"), Unit::Count, countStarts},
        {"exits", Text::tr("exits of its own"), Unit::Count, countOwnExits, true},
    };
    return figures;
}

std::vector<std::pair<Duration, AppExited>> exitsOf(const RunModel& model, int app) {
    auto exits = model.eventsOf<AppExited>();
    std::erase_if(exits, [&](const auto& each) {
        return each.second.app != app || each.second.cause == AppExited::Cause::RunEnd;
    });
    return exits;
}

Translatable exitText(const AppExited& exit) {
    return fill(exit.signalled ? Text::tr("was ended by signal %1") : Text::tr("exited with status %1"), exit.status);
}

QString lastLines(const QString& output) {
    constexpr qsizetype most = 3;
    QStringList lines = output.split('\n', Qt::SkipEmptyParts);
    // A stack trace ends in its least telling lines.
    lines.removeIf([](const QString& line) { return line.startsWith("\tat ") || line.startsWith("\t... "); });
    const QString text = lines.last(std::min(lines.size(), most)).join(" | ").simplified().right(500);
    return text.isEmpty() ? text : "“" + text + "”";
}

PipelineCounted countedAt(const RunModel& model, int producer, Duration time) {
    PipelineCounted last{producer};
    for (const auto& [at, counted] : model.eventsOf<PipelineCounted>()) {
        if (at <= time && counted.producer == producer)
            last = counted;
    }
    return last;
}

bool wasStuck(const RunModel& model, qsizetype producer) {
    return std::ranges::any_of(model.eventsOf<PipelineStuck>(),
                               [&](const auto& each) { return each.second.producer == producer; });
}

} // namespace bd
