#include "ui/window/workbench.h"

#include "ui/connect/readiness_panel.h"
#include "ui/drill/active_faults.h"
#include "ui/drill/fault_panel.h"
#include "ui/drill/journal_panel.h"
#include "ui/drill/run_panel.h"
#include "ui/drill/tally_panel.h"
#include "ui/rolemap/roles_panel.h"
#include "ui/style/controls.h"
#include "ui/timeline/timeline_panel.h"
#include "ui/window/console.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QSplitter>

namespace bd {

Workbench::Workbench(Console& console)
    : m_console(console),
      m_roles(new RolesPanel(console)),
      m_readiness(new ReadinessPanel(console)),
      m_timeline(new TimelinePanel(console)),
      m_journal(new JournalPanel(console)),
      m_run(new RunPanel(console)),
      m_active(new ActiveFaults(console)),
      m_faults(new FaultPanel(console)),
      m_tally(new TallyPanel(console)) {
    constexpr int gap = 8;
    auto* left = new QSplitter(Qt::Vertical);
    left->setHandleWidth(gap);
    left->setChildrenCollapsible(false);
    left->addWidget(m_roles);
    left->addWidget(m_timeline);
    left->addWidget(m_journal);
    left->addWidget(m_readiness);
    left->setStretchFactor(3, 3);
    left->setStretchFactor(1, 2);
    left->setStretchFactor(2, 1);
    left->setSizes({1, 200, 110, 310}); // the roles get their minimum, and the others are weighted by their stretch

    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(gap);
    column->addWidget(m_run);
    column->addWidget(m_faults);
    column->addWidget(m_active);
    column->addWidget(m_tally, 1000);
    column->addStretch(1);
    QScrollArea* right = makeScroll(side);
    right->setFixedWidth(312);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, gap, 10, 10);
    row->setSpacing(gap);
    row->addWidget(left, 1);
    row->addWidget(right);

    connect(m_timeline->view(), &TimelineView::moved, this, &Workbench::refreshRoles);
    connect(m_readiness, &ReadinessPanel::told, this, &Workbench::told);
    connect(m_roles, &RolesPanel::viewChanged, this, &Workbench::refreshRoles);
    connect(m_roles->map(), &RoleMap::picked, this, [this](int node) {
        m_faults->pickNode(node);
        refreshRoles();
    });
}

void Workbench::refresh() {
    const bool idle = !m_console.run() && !m_console.running();
    const bool readOnly = m_console.cluster() && m_console.cluster()->profile.readOnly;
    m_faults->setVisible((!m_console.run() || m_console.recording()) && !readOnly);
    m_readiness->setVisible(idle);
    m_timeline->setVisible(!idle);
    m_journal->setVisible(!idle);
    m_tally->setVisible(!idle);
    m_readiness->refresh();
    m_timeline->refresh();
    m_journal->refresh();
    m_run->refresh();
    m_active->refresh();
    m_faults->refresh();
    m_tally->refresh();
    refreshRoles();
}

void Workbench::refreshRoles() {
    m_roles->refresh(m_timeline->view()->cursorTime(), m_faults->targetNode());
}

} // namespace bd
