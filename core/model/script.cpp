#include "core/model/script.h"

#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/model/target.h"

#include <QRegularExpression>

namespace bd {
namespace {

QString nodesOfStep(const QString& name, const Script& script) {
    const auto step = std::ranges::find(script.steps, name, &StepText::name);
    const QString targets = step == script.steps.end() ? QString() : step->values["target"];
    return fill(targets.contains(',') || targets.startsWith("zone") ? Text::tr("the nodes from step %1")
                                                                    : Text::tr("the node from step %1"),
                step - script.steps.begin() + 1);
}

} // namespace

QStringList showNames() {
    return {"producers", "consumers", "brokers", "controller", "coordinator", "partitions",
            "leaders",   "followers", "isr",     "logs",       "watermark"};
}

QList<QString*> sentencesOf(QString& title, Script& script) {
    QList<QString*> all{&title, &script.purpose, &script.question};
    for (QStringList* list : {&script.options, &script.explanation}) {
        for (QString& text : *list)
            all << &text;
    }
    for (StepText& step : script.steps) {
        all << &step.why;
        for (const char* key : {"say", "title"}) {
            if (step.values.contains(key))
                all << &step.values[key];
        }
    }
    for (Assumption& assumption : script.assumptions)
        all << &assumption.claim << &assumption.instead;
    all.removeIf([](const QString* text) { return text->isEmpty(); });
    return all;
}

void translateLesson(QString& title, Script& script) {
    if (lessonText(script.purpose) == script.purpose)
        return;
    for (QString* text : sentencesOf(title, script))
        *text = lessonText(*text);
}

const QRegularExpression& figureReference() {
    static const QRegularExpression reference(R"(\{([^{}.]+)\.([\w.]+)\})");
    return reference;
}

QString describeTargets(const QString& text, const Script& script) {
    QStringList written = text.split(',');
    for (QString& each : written)
        each = each.trimmed();
    QStringList phrases;
    for (const QString& each : std::as_const(written)) {
        const auto target = Target::parse(each);
        const int count = int(written.count(each));
        if (!target)
            phrases << each;
        else if (target->kind == Target::Kind::Victim)
            phrases << nodesOfStep(target->name, script);
        else if (target->kind == Target::Kind::Follower && count > 1)
            phrases << fill(Text::tr("%1 followers of partition %2"), count, target->text().section(':', 1));
        else if (target->kind == Target::Kind::Standby && count > 1)
            phrases << fill(Text::tr("%1 standby controllers"), count);
        else
            phrases << target->phrase();
    }
    phrases.removeDuplicates();
    const QString last = phrases.takeLast();
    return phrases.isEmpty() ? last : fill(Text::tr("%1 and %2"), phrases.join(", "), last);
}

} // namespace bd
