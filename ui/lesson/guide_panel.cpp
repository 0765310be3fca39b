#include "ui/lesson/guide_panel.h"

#include "core/base/text.h"
#include "ui/console/console.h"
#include "ui/style/controls.h"

#include <QApplication>
#include <QLineEdit>
#include <QShortcut>

namespace bd {
namespace {

/// A button whose text wraps.
QPushButton* makeOption(int index, const QString& text) {
    class Option : public QPushButton {
        QSize sizeHint() const override { return layout()->sizeHint(); }
        QSize minimumSizeHint() const override { return layout()->minimumSize(); }
    };
    auto* button = new Option;
    button->setObjectName(fill("option%1", index + 1));
    button->setAccessibleName(text);
    button->setShortcut(QKeySequence(Qt::Key_1 + index));
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    QLabel* label = makeParagraph(text);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* row = new QHBoxLayout(button);
    row->setContentsMargins(10, 7, 10, 7);
    row->addWidget(makeLabel(QString::number(index + 1), 13, QFont::Bold, Tone::Info));
    row->addWidget(label, 1);
    return button;
}

} // namespace

GuidePanel::GuidePanel(Console& console)
    : m_console(console),
      m_title(makeHeading({})),
      m_found(makeParagraph()),
      m_label(makeLabel({}, 11, QFont::DemiBold, Tone::Info)),
      m_text(makeParagraph()),
      m_why(makeParagraph({}, Tone::Unknown)),
      m_progress(makeParagraph({}, Tone::Info, 12)),
      m_extra(new QVBoxLayout),
      m_next(makeButton(tr("Next"), "next", "primary")),
      m_controls(makeControls()) {
    m_title->setWordWrap(true);
    m_found->setContentsMargins(0, 6, 0, 0);
    m_found->setObjectName("guideFound");
    m_label->setObjectName("guideLabel");
    m_text->setObjectName("guideText");
    m_text->setFont(uiFont(15, QFont::DemiBold));
    // A key that is held must not race through the faults.
    (new QShortcut(Qt::Key_PageDown, m_next, m_next, &QPushButton::click))->setAutoRepeat(false);
    (new QShortcut(Qt::Key_Return, m_next, m_next, &QPushButton::click, Qt::WidgetShortcut))->setAutoRepeat(false);
    setFocusProxy(m_next);
    QVBoxLayout* column = layOutCard(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_label, m_text, m_why})
        column->addWidget(part);
    column->addLayout(m_extra);
    for (QWidget* part : std::initializer_list<QWidget*>{m_progress, m_next, m_controls, m_found})
        column->addWidget(part);
    connect(m_next, &QPushButton::clicked, &console, &Console::goOn);
}

QWidget* GuidePanel::makeControls() {
    m_auto = makeButton({}, "auto", "small");
    QPushButton* skip = makeButton(tr("Skip"), "skip", "small");
    QPushButton* abort = makeButton(tr("Abort"), "abort", "small");
    skip->setToolTip(tr("Leaves this step out. The run can then no longer pass."));
    abort->setToolTip(tr("Heals every fault, and ends the run."));
    connect(m_auto, &QPushButton::clicked, this, [this] { m_console.setGuided(!m_console.guided()); });
    connect(skip, &QPushButton::clicked, this, [this] { m_console.withRunner(&Runner::skip); });
    connect(abort, &QPushButton::clicked, &m_console, &Console::finishRun);
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(m_auto, 1);
    row->addWidget(skip);
    row->addWidget(abort);
    return widget;
}

void GuidePanel::showOptions(const RunModel& run) {
    QWidget* previous = m_next;
    for (int i = 0; i < run.start.script.options.size(); ++i) {
        QPushButton* option = makeOption(i, run.start.script.options[i]);
        connect(option, &QPushButton::clicked, this, [this, i] { m_console.predict(i); });
        m_extra->addWidget(option);
        setTabOrder(std::exchange(previous, option), option);
    }
}

void GuidePanel::showResult(const RunModel& run) {
    const Judgement judgement = judgePrediction(run, m_console.prediction());
    if (!judgement.options.isEmpty())
        m_extra->addWidget(makeParagraph(run.start.script.question, Tone::Unknown, 12));
    for (const Judgement::Option& option : judgement.options) {
        if (option.marks.isEmpty())
            continue;
        QStringList marks;
        std::ranges::transform(option.marks, std::back_inserter(marks), &Cell::text);
        m_extra->addWidget(makeLabel(marks.join(" · ").toUpper(), 10, QFont::DemiBold, option.marks.first().tone));
        QLabel* label = makeParagraph(option.text);
        label->setObjectName(&option - judgement.options.data() == run.start.script.answer ? "answer" : "prediction");
        label->setFont(uiFont(13, QFont::DemiBold));
        m_extra->addWidget(label);
    }
    if (!judgement.outcome.text.isEmpty())
        m_extra->addWidget(makeParagraph(judgement.outcome.text, judgement.outcome.tone));
    for (const QString& paragraph : explainRun(run)) {
        QLabel* label = makeParagraph(paragraph);
        label->setObjectName("explanation");
        m_extra->addWidget(label);
    }
}

void GuidePanel::refresh() {
    using Moment = Guidance::Moment;
    const RunModel* run = m_console.run();
    const Guidance guidance = run ? guidanceAt(*run, m_console.now()) : Guidance();
    const bool over = guidance.moment == Moment::Over;
    setVisible(m_console.scripted() && run &&
               !(over && run->start.script.explanation.isEmpty() && run->start.script.answer < 0));
    if (isHidden())
        return;
    m_title->setText(over                  ? tr("What this run showed")
                     : m_console.project() ? fill(tr("%1 of %2 · %3"), m_console.project()->runs.size() + 1,
                                                  m_console.project()->drills.size(), QString(run->start.title))
                                           : QString(run->start.title));
    m_found->setText(guidance.result.text);
    m_found->setVisible(!guidance.result.text.isEmpty());
    setTone(m_found, guidance.result.tone);
    m_label->setText(guidance.label.toUpper());
    m_text->setText(guidance.text);
    m_why->setText(guidance.why);
    m_progress->setText(m_console.progress() + "…");
    m_label->setVisible(!over);
    m_text->setVisible(!over);
    m_why->setVisible(!guidance.why.isEmpty());
    m_progress->setVisible(m_console.running() && !m_console.progress().isEmpty());

    if (const QString key = fill("%1 %2", run->start.wallClock, int(guidance.moment));
        std::exchange(m_shown, key) != key) {
        clearLayout(m_extra);
        if (guidance.moment == Moment::Question)
            showOptions(*run);
        else if (over)
            showResult(*run);
    }

    const bool waits =
        guidance.moment == Moment::Question || guidance.moment == Moment::Waiting || guidance.moment == Moment::Holding;
    const bool could = m_next->isVisible() && m_next->property("look") == "primary";
    m_next->setVisible(!over && (m_console.replaying() || m_console.recording()));
    // Were it disabled between two steps, its focus would go on to the next button, and the next Space with it.
    setLook(m_next, waits || m_console.replaying() ? "primary" : "idle");
    m_next->setText(guidance.moment == Moment::Question  ? tr("Go on without predicting")
                    : guidance.moment == Moment::Holding ? tr("Next: heal it")
                                                         : tr("Next"));
    if (!could && (waits || m_console.replaying()) && m_next->isVisible() &&
        (guidance.moment == Moment::Question || !qobject_cast<QLineEdit*>(QApplication::focusWidget())))
        m_next->setFocus();
    m_controls->setVisible(m_console.recording());
    m_auto->setText(m_console.guided() ? tr("Let it run by itself") : tr("Pause"));
}

} // namespace bd
