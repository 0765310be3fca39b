#include "ui/window/welcome_page.h"

#include "ui/style/controls.h"
#include "ui/window/console.h"

#include <QProgressBar>

namespace bd {

WelcomePage::WelcomePage(Console& console)
    : m_console(console), m_choices(new QWidget), m_progress(makeParagraph()), m_bar(new QProgressBar) {
    QPushButton* lab = makeButton(tr("Open the practice cluster"), "openLab", "primary");
    QPushButton* profile = makeButton(tr("Open a cluster's profile…"), "openProfile");
    QPushButton* run = makeButton(tr("Open a recorded run…"), "openRun");
    connect(lab, &QPushButton::clicked, &console, &Console::openLab);
    connect(profile, &QPushButton::clicked, this, &WelcomePage::profileAsked);
    connect(run, &QPushButton::clicked, this, &WelcomePage::runAsked);
    auto* choices = new QVBoxLayout(m_choices);
    choices->setContentsMargins({});
    for (QPushButton* button : {lab, profile, run})
        choices->addWidget(button);
    m_bar->setRange(0, 0);
    m_bar->setTextVisible(false);

    auto* card = new QFrame;
    card->setFixedWidth(460);
    QVBoxLayout* column = layOutCard(card);
    column->setContentsMargins(28, 24, 28, 28);
    column->setSpacing(12);
    column->addWidget(makeLabel(tr("Break Kafka on purpose"), 22, QFont::Bold));
    column->addWidget(
        makeParagraph(tr("The practice cluster is real Apache Kafka: three brokers and a controller, on a private "
                         "network inside this machine. Nothing that you do to it reaches anything else."),
                      Tone::Unknown));
    for (QWidget* part : std::initializer_list<QWidget*>{m_choices, m_progress, m_bar})
        column->addWidget(part);
    auto* page = new QVBoxLayout(this);
    page->addStretch(2);
    auto* middle = new QHBoxLayout;
    middle->addWidget(card);
    page->addLayout(middle);
    page->addStretch(3);
}

void WelcomePage::refresh() {
    m_choices->setVisible(!m_console.busy());
    m_progress->setVisible(m_console.busy());
    m_bar->setVisible(m_console.busy());
    m_progress->setText(m_console.progress() + "…");
}

} // namespace bd
