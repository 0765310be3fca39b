#include "ui/drill/journal_panel.h"

#include "core/report/application_tables.h"
#include "core/report/figure_words.h"
#include "core/report/findings.h"
#include "core/report/harm_words.h"
#include "core/report/lesson.h"
#include "core/report/recovery_tables.h"
#include "core/report/runbook.h"
#include "core/report/story.h"
#include "ui/console/console.h"
#include "ui/style/controls.h"
#include "ui/style/table_view.h"

#include <QScrollArea>
#include <QStackedWidget>

namespace bd {

JournalPanel::JournalPanel(const Console& console) : m_console(console), m_pages(new QStackedWidget) {
    m_pages->addWidget(new TableView("events", true));
    for (const char* name : {"commands", "impact", "elections", "ledger", "checks"})
        m_pages->addWidget(new TableView(name));
    for (const TableView* table : m_pages->findChildren<TableView*>())
        connect(table, &TableView::timeChosen, this, &JournalPanel::timeChosen);
    auto* lesson = new QWidget;
    m_lesson = new QVBoxLayout(lesson);
    m_lesson->setContentsMargins(0, 4, 0, 0);
    m_lesson->setSpacing(2);
    m_pages->addWidget(makeScroll(lesson));
    m_pages->setMinimumHeight(44);
    auto* top = new QHBoxLayout;
    top->addLayout(makeTabs(
        {tr("Events"), tr("Commands"), tr("Impact"), tr("Elections"), tr("Ledger"), tr("Checks"), tr("Results")},
        "journalTab", m_pages));
    top->addStretch();
    QVBoxLayout* column = layOutCard(this);
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_pages, 1);
    connect(m_pages, &QStackedWidget::currentChanged, this, &JournalPanel::refresh);
}

void JournalPanel::showLesson() {
    const RunModel* run = m_console.run();
    const Guidance guidance = run ? guidanceAt(*run, m_console.now()) : Guidance();
    QList<Table> tables = run ? foundTables(*run, m_console.now()) : QList<Table>();
    // The latest comes first, where it can be seen without scrolling.
    std::ranges::reverse(tables);
    if (guidance.moment == Guidance::Moment::Over && !run->start.workload.streams.isEmpty()) {
        tables = QList{assumptionsTable({run}), observationsTable(*run, run->now)} + tables;
    } else if (run && run->onlyAboutStreams()) {
        Table observations = observationsTable(*run, m_console.now());
        std::ranges::reverse(observations.rows);
        tables.insert(guidance.found.rows.isEmpty() ? 0 : 1, observations);
    }
    if (guidance.moment == Guidance::Moment::Over)
        tables << expectationsTable(*run) << worstCostsTable(*run) << phasesTable(*run) << outagesTable(*run)
               << watchesTable(*run) << advisedSettingsTable(adviseTimeouts({run}))
               << adviceTable(adviseTimeouts({run}));
    if (run && guidance.moment == Guidance::Moment::Over)
        tables = QList{pipelinesTable(*run), mishapsTable(*run), appsTable(*run), rebalancesTable(*run)} + tables
                 << appOutputTable(*run);
    if (run && (m_console.running() || guidance.moment == Guidance::Moment::Over))
        tables.prepend(trialTable(*run));
    tables.removeIf([](const Table& table) { return table.rows.isEmpty(); });
    if (tables == m_lessonTables)
        return;
    // A trial's table changes with every stall, and must not keep taking the operator from the other tabs.
    const bool sameTables = std::ranges::equal(tables, m_lessonTables, {}, &Table::title, &Table::title);
    m_lessonTables = tables;
    clearLayout(m_lesson);
    for (const Table& table : std::as_const(tables)) {
        m_lesson->addWidget(makeLabel(table.title, 13, QFont::DemiBold));
        if (!table.note.isEmpty())
            m_lesson->addWidget(makeParagraph(table.note, Tone::Unknown, 12));
        m_lesson->addWidget(makeGrid(table));
        m_lesson->addSpacing(8);
    }
    m_lesson->addStretch();
    if (sameTables && run && run->start.script.isTrial())
        return;
    const bool shown = m_console.scripted() && !tables.isEmpty();
    m_pages->setCurrentIndex(shown ? m_pages->count() - 1 : 0);
    emit roomAsked(shown);
}

void JournalPanel::refresh() {
    showLesson();
    if (m_pages->currentIndex() == m_pages->count() - 1)
        return;
    const auto checks = [](const RunModel& run) { return checksTable(checksInWords(run)); };
    const std::array<Table (*)(const RunModel&), 6> tables{storyTable,     runbookTable, impactTable,
                                                           electionsTable, ledgerTable,  checks};
    const RunModel* run = m_console.run();
    const auto make = tables.at(m_pages->currentIndex());
    // Checks judge a whole run; before its end they would all read as inconclusive.
    const bool known = run && (make != tables.back() || !m_console.running());
    Table table = known ? make(*run) : Table();
    if (known && make == tables.front() && m_console.replaying() && !m_console.playback().atEnd())
        table.rows.resize(
            std::ranges::count_if(tellStory(*run), [&](const StoryLine& line) { return line.at <= m_console.now(); }));
    qobject_cast<TableView*>(m_pages->currentWidget())->setTable(table);
}

} // namespace bd
