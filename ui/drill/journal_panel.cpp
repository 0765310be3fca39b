#include "ui/drill/journal_panel.h"

#include "ui/style/controls.h"
#include "ui/style/table_view.h"
#include "ui/window/console.h"

#include <QStackedWidget>

namespace bd {

JournalPanel::JournalPanel(const Console& console) : m_console(console), m_pages(new QStackedWidget) {
    m_pages->addWidget(new TableView("events", true));
    for (const char* name : {"commands", "impact", "elections", "ledger", "checks"})
        m_pages->addWidget(new TableView(name));
    auto* top = new QHBoxLayout;
    top->addWidget(makeHeading(tr("Journal")));
    top->addStretch();
    top->addLayout(makeTabs({tr("Events"), tr("Commands"), tr("Impact"), tr("Elections"), tr("Ledger"), tr("Checks")},
                            "journalTab", m_pages));
    QVBoxLayout* column = layOutCard(this);
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_pages, 1);
    connect(m_pages, &QStackedWidget::currentChanged, this, &JournalPanel::refresh);
}

void JournalPanel::refresh() {
    const auto checks = [](const RunModel& run) { return checksTable(runChecks(run)); };
    const std::array<Table (*)(const RunModel&), 6> tables{storyTable,     commandsTable, impactTable,
                                                           electionsTable, ledgerTable,   checks};
    const RunModel* run = m_console.run();
    const auto make = tables.at(m_pages->currentIndex());
    // Checks judge a whole run; before its end they would all read as inconclusive.
    const bool known = run && (make != tables.back() || !m_console.running());
    qobject_cast<TableView*>(m_pages->currentWidget())->setTable(known ? make(*run) : Table());
}

} // namespace bd
