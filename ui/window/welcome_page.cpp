#include "ui/window/welcome_page.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/config/profile_file.h"
#include "core/drill/recordings.h"
#include "core/report/report_content.h"
#include "core/run/open_cluster.h"
#include "ui/connect/container_finder.h"
#include "ui/console/console.h"
#include "ui/style/controls.h"

#include <QDateTime>
#include <QDir>
#include <QProgressBar>
#include <QScrollArea>

namespace bd {
namespace {

struct RecentRun {
    QString path;
    QString title;
    QString place;
    Cell verdict;
};

QList<RecentRun> recentRuns(const std::stop_token& stop) {
    QList<RecentRun> runs;
    for (const QFileInfo& file : QDir(dataDirectory() + "/runs").entryInfoList({"*.drill"}, QDir::Files, QDir::Time)) {
        if (runs.size() == 5 || stop.stop_requested())
            break;
        if (const auto run = loadRun(file.filePath())) {
            const Verdict verdict = overallVerdict(runChecks(*run));
            const QString when = QDateTime::fromMSecsSinceEpoch(run->start.wallClock).toString("yyyy-MM-dd HH:mm");
            runs << RecentRun{file.filePath(),
                              run->start.title,
                              run->start.cluster + " · " + when,
                              {verdictLabel(verdict), toneOf(verdict)}};
        }
    }
    return runs;
}

QVBoxLayout* addOffer(QBoxLayout* into, const QString& title, const QString& text) {
    auto* card = new QFrame;
    QVBoxLayout* column = layOutCard(card);
    column->setContentsMargins(20, 16, 20, 18);
    column->setSpacing(8);
    column->addWidget(makeLabel(title, 16, QFont::DemiBold));
    if (!text.isEmpty())
        column->addWidget(makeParagraph(text, Tone::Unknown));
    into->addWidget(card, into->direction() == QBoxLayout::LeftToRight ? 1 : 0);
    return column;
}

/// A line with a title and a detail, to which the caller adds buttons.
QHBoxLayout* addEntry(QVBoxLayout* list, const QString& title, const QString& detail) {
    auto* name = new ElidedLabel(Tone::Plain);
    name->setText(title);
    name->setFont(uiFont(13, QFont::Medium));
    auto* more = new ElidedLabel;
    more->setText(detail);
    auto* row = new QHBoxLayout;
    row->addWidget(name, 1);
    row->addWidget(more, 1);
    list->addLayout(row);
    return row;
}

template <class Act>
void addEntryButton(QHBoxLayout* row, const QString& text, const QString& name, const QString& subject,
                    const Act& act) {
    QPushButton* button = makeButton(text, name, "small");
    button->setAccessibleName(text + ": " + subject);
    QObject::connect(button, &QPushButton::clicked, button, act);
    row->addWidget(button);
}

} // namespace

WelcomePage::WelcomePage(Console& console)
    : m_console(console),
      m_choices(new QWidget),
      m_profiles(new QVBoxLayout),
      m_runs(new QVBoxLayout),
      m_progress(makeParagraph()),
      m_bar(new QProgressBar) {
    QPushButton* lab = makeButton(tr("Open the practice cluster"), "openLab", "primary");
    QPushButton* own = makeButton(tr("Connect to a cluster…"), "connectCluster");
    QPushButton* run = makeButton(tr("Open another file…"), "openRun", "small");
    connect(lab, &QPushButton::clicked, &console, &Console::openLab);
    connect(own, &QPushButton::clicked, this, [this] { emit connectionAsked({}); });
    connect(run, &QPushButton::clicked, this, [this] { emit runAsked({}); });

    auto* choices = new QVBoxLayout(m_choices);
    choices->setContentsMargins({});
    choices->setSpacing(10);
    auto* clusters = new QHBoxLayout;
    choices->addLayout(clusters);
    QVBoxLayout* offer =
        addOffer(clusters, tr("Practise"),
                 tr("Real Apache Kafka: three brokers and a controller, on a private network inside this "
                    "machine. Nothing that you do to it reaches anything else."));
    offer->addStretch();
    offer->addWidget(lab);
    offer = addOffer(clusters, tr("Your own cluster"),
                     tr("Find it in Docker, or give one address or a client.properties. See its roles and weak points "
                        "before any fault."));
    offer->addLayout(m_profiles);
    offer->addStretch();
    auto* finder = new ContainerFinder;
    connect(finder, &ContainerFinder::saved, this, [this](const QString& name, bool complete) {
        listProfiles();
        complete ? emit clusterChosen(name) : emit connectionAsked(name);
    });
    offer->addWidget(finder);
    offer->addWidget(own);
    offer = addOffer(choices, tr("Recorded lessons"),
                     tr("Real runs to replay step by step. They need no Java and no cluster."));
    auto* recordings = new QGridLayout;
    offer->addLayout(recordings);
    for (const QString& name : recordedDrills()) {
        QPushButton* button = makeButton(lessonText(loadDrill(name)->title), "recording-" + name);
        connect(button, &QPushButton::clicked, this, [=, this] { emit recordingAsked(name); });
        recordings->addWidget(button, recordings->count() / 3, recordings->count() % 3);
    }
    offer = addOffer(choices, tr("Recent runs"), {});
    offer->addLayout(m_runs);
    offer->addWidget(run, 0, Qt::AlignLeft);
    m_bar->setRange(0, 0);
    m_bar->setTextVisible(false);

    auto* middle = new QWidget;
    middle->setFixedWidth(860);
    auto* column = new QVBoxLayout(middle);
    column->setSpacing(14);
    column->addStretch(2);
    for (QWidget* part : std::initializer_list<QWidget*>{makeLabel(tr("Break Kafka on purpose"), 26, QFont::Bold),
                                                         m_choices, m_progress, m_bar})
        column->addWidget(part);
    column->addStretch(3);
    QScrollArea* scroll = makeScroll(middle);
    scroll->setAlignment(Qt::AlignHCenter);
    (new QVBoxLayout(this))->addWidget(scroll);
}

void WelcomePage::showEvent(QShowEvent*) {
    listProfiles();
    listRuns();
}

void WelcomePage::listProfiles() {
    clearLayout(m_profiles);
    for (const QString& name : savedProfiles()) {
        const auto profile = findProfile(name);
        QHBoxLayout* row = addEntry(m_profiles, name,
                                    !profile            ? tr("cannot be read")
                                    : profile->readOnly ? tr("read-only")
                                                        : profile->bootstrap.first().host);
        addEntryButton(row, tr("Edit"), "edit-" + name, name, [=, this] { emit connectionAsked(name); });
        addEntryButton(row, tr("Open"), "open-" + name, name, [=, this] { emit clusterChosen(name); });
    }
}

void WelcomePage::listRuns() {
    m_listing.start(recentRuns, [this](const QList<RecentRun>& runs) {
        clearLayout(m_runs);
        if (runs.isEmpty())
            m_runs->addWidget(makeParagraph(tr("None yet. Every run is recorded, and can be replayed with no cluster."),
                                            Tone::Unknown));
        for (const RecentRun& run : runs) {
            QHBoxLayout* row = addEntry(m_runs, run.title, run.place);
            QLabel* verdict = makeLabel(run.verdict.text, 13, QFont::DemiBold, run.verdict.tone);
            verdict->setMinimumWidth(100);
            row->addWidget(verdict);
            addEntryButton(row, tr("Open"), "recentRun", run.title, [=, this] { emit runAsked(run.path); });
        }
    });
}

void WelcomePage::refresh() {
    m_choices->setVisible(!m_console.busy());
    m_progress->setVisible(m_console.busy());
    m_bar->setVisible(m_console.busy());
    m_progress->setText(m_console.progress() + "…");
}

} // namespace bd
