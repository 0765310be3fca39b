#pragma once

#include "core/analysis/figure_definition.h"
#include "core/model/events.h"
#include "core/model/table.h"

// What the analysis and the report need to know of each kind of fault, step and probe. The kinds lie in higher layers,
// because they also act on a cluster. Each describes itself in its own file, and the program hands the descriptions
// down once, at its start.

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
};

/// Each gives null for a name that it does not know.
struct Catalog {
    const FaultWords* (*fault)(const QString& kind) = nullptr;
    const StepDescription* (*step)(const QString& kind) = nullptr;
};

/// Call it before any other thread starts.
void installCatalog(const Catalog& catalog);

// A run file from a later release may hold kinds that this one lacks. These have a plain answer for those.

/// In the installed language.
FaultWords faultWords(const QString& kind);
const StepDescription& stepDescription(const QString& kind);
QString describeStep(const StepText& step, const Script& script);

} // namespace bd
