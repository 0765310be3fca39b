#include "core/model/script.h"

#include "core/base/translation.h"

#include <QRegularExpression>

namespace bd {

QList<QString*> sentencesOf(QString& title, Script& script) {
    QList<QString*> all{&title, &script.purpose, &script.question};
    for (QStringList* list : {&script.options, &script.explanation}) {
        for (QString& text : *list)
            all << &text;
    }
    for (StepText& step : script.steps) {
        all << &step.why;
        if (step.kind == "say")
            all << &step.values["say"];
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

} // namespace bd
