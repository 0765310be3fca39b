#pragma once

#include "core/analysis/figure_definition.h"
#include "core/model/events.h"
#include "core/model/table.h"

// What the analysis and the report need to know of each kind of fault, step and probe. The kinds lie in higher layers,
// because they also act on a cluster. Each describes itself in its own file, and the program hands the descriptions
// down once, at its start.

class QJsonObject;

namespace bd {

class Observation;

struct FaultWords {
    Translatable state;  ///< Of a node that is under the fault: "killed".
    Translatable action; ///< "Kill %1"
    Translatable undo;   ///< "Restart %1". With none, it is "Heal %1".
};

struct StepDescription {
    QString name;
    bool waitsForNext = true; ///< In a guided run.
    bool onStream = false;    ///< It has only its own figures. What the probes did meanwhile would be taken for them.
    QList<FigureDefinition> figures;
    /// What it does, as a sentence.
    std::function<QString(const Settings& values, const Script& script)> describe;
    /// What it found, in sentences and as a table.
    void (*tell)(Observation&) = nullptr;
    Table (*details)(const StepText&, const Observed&) = nullptr;
    bool sharesDetails = false; ///< All steps of this kind put their rows into one table.
    /// Which of `showNames` it is about, where the drill does not say.
    QString (*shows)(const Settings& values) = nullptr;
};

/// How a report speaks of one probe that sends. In the patterns, %1 is a time or a count, %2 names partitions, and
/// %3 is the probe's name or, for `lost`, the topic that was searched.
struct SendWords {
    QString subject;      ///< Producer "orders"
    QString client;       ///< "orders (writes)"
    QString settings;     ///< "acks=all, idempotent, 100/s"
    QString succeeded;    ///< "acknowledged"
    QString gap;          ///< "write gap %1"
    QString stalled;      ///< "Writes stopped for %1."
    QString resumed;      ///< "%3 accepts requests again after %1"
    QString stillStalled; ///< At the end of the run.
    QString lost;         ///< "Acknowledged but lost: %1."
    QString adviceOnLoss;
    Translatable neverWorked;   ///< Here %1 is the error, and %4 the address that was called.
    Translatable checkSettings; ///< What to do then, if it has a `sendTimeout`.
};

struct ProbeDescription {
    QString name;
    ProbeRef::Reports reports = ProbeRef::Reports::Sends;
    QList<FigureDefinition> (*figures)(const Workload& workload, qsizetype index) = nullptr;

    // The rest is for kinds that send.

    /// Its sends are records in the drill's topic, so they have partitions, an order and Kafka's timeouts.
    bool writesRecords = false;
    /// A send of its succeeds when it has come out of an application, and it keeps its own ledger.
    bool isPipeline = false;
    /// Whether its sends are looked for in a log at the end.
    bool (*isReconciled)(const ProducerSpec&) = nullptr;
    SendWords (*words)(const ProducerSpec&) = nullptr;
    /// Those that two runs are compared by, besides its config and its rate.
    Settings (*settings)(const ProducerSpec&) = nullptr;
    /// Adds what is particular to it to its JSON.
    void (*addJson)(QJsonObject&, const ProducerSpec&) = nullptr;
};

/// Each gives null for a name that it does not know.
struct Catalog {
    const FaultWords* (*fault)(const QString& kind) = nullptr;
    const StepDescription* (*step)(const QString& kind) = nullptr;
    const ProbeDescription* (*probe)(const QString& kind) = nullptr;
};

/// Call it before any other thread starts.
void installCatalog(const Catalog& catalog);

// A run file from a later release may hold kinds that this one lacks. These have a plain answer for those.

/// In the installed language.
FaultWords faultWords(const QString& kind);
const StepDescription& stepDescription(const QString& kind);
QString describeStep(const StepText& step, const Script& script);
const ProbeDescription& kindOf(const ProducerSpec& spec);
const ProbeDescription& kindOf(const ConsumerSpec& spec);
const ProbeDescription& kindOf(const WatchSpec& spec);

inline bool writesRecords(const ProducerSpec& spec) {
    return kindOf(spec).writesRecords;
}

inline bool isPipeline(const ProducerSpec& spec) {
    return kindOf(spec).isPipeline;
}

inline bool sendsRequests(const ProducerSpec& spec) {
    return !writesRecords(spec) && !isPipeline(spec);
}

inline bool isReconciled(const ProducerSpec& spec) {
    return kindOf(spec).isReconciled(spec);
}

inline SendWords wordsFor(const ProducerSpec& spec) {
    return kindOf(spec).words(spec);
}

} // namespace bd
