#pragma once

#include "core/base/settings.h"
#include "core/model/workload.h"

#include <QStringList>

class QRegularExpression;

namespace bd {

/// A step as the drill file has it.
struct StepText {
    QString kind;
    Settings values; ///< By key, the kind's own among them.
    QString name;    ///< By which expectations, `heal` and `victim:` refer to it.
    QString why;

    bool operator==(const StepText&) const = default;
};

/// The parts of a lesson's picture that a step can point at, with `show`.
QStringList showNames();

/// Something that people believe, and the figures that together would prove it wrong.
struct Assumption {
    QString claim;
    QList<Expectation> disproof;
    QString instead; ///< What to do, if it is disproved.
    bool operator==(const Assumption&) const = default;
};

/// What a drill tells its operator. It goes into the run file, so a replay can teach as the run did.
struct Script {
    /// The index under which asking the question is recorded.
    static constexpr int questionStep = -1;

    QString purpose;
    QString question; ///< Asks for a prediction.
    QStringList options;
    int answer = -1; ///< The option that the drill's expectations stand for.
    QList<StepText> steps;
    QStringList explanation; ///< Paragraphs, in which {NAME.FIELD} stands for the run's own figure.

    QList<Assumption> assumptions;

    /// Whether it has rounds of a trial among its steps.
    bool isTrial() const { return std::ranges::count(steps, "round", &StepText::kind) > 0; }
    /// Whether it has a step that chooses its own targets.
    bool strikesAnyBroker() const { return isTrial() || std::ranges::count(steps, "roll", &StepText::kind) > 0; }
    bool operator==(const Script&) const = default;
};

/// Every sentence of the script that is meant for people, and the drill's title.
QList<QString*> sentencesOf(QString& title, Script& script);
/// Puts a built-in drill's into the installed language. A user's own drill stays as it was written.
void translateLesson(QString& title, Script& script);

/// "the leader of partition 0 and the node from step 2", for targets as they are written.
QString describeTargets(const QString& text, const Script& script);

/// Finds {NAME.FIELD} in an explanation.
const QRegularExpression& figureReference();

} // namespace bd
