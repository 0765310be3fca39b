#pragma once

#include "core/report/report_content.h"

#include <QWidget>

namespace bd {

class ActiveFaults;
class Console;
class FaultPanel;
class JournalPanel;
class ReadinessPanel;
class RolesPanel;
class RunPanel;
class TallyPanel;
class TimelinePanel;

/// The panels around a cluster or a run: what is seen on the left, what can be done on the right.
class Workbench : public QWidget {
    Q_OBJECT

public:
    explicit Workbench(Console& console);
    void refresh();

signals:
    void told(const bd::Cell& notice);

private:
    void refreshRoles();

    Console& m_console;
    RolesPanel* m_roles;
    ReadinessPanel* m_readiness;
    TimelinePanel* m_timeline;
    JournalPanel* m_journal;
    RunPanel* m_run;
    ActiveFaults* m_active;
    FaultPanel* m_faults;
    TallyPanel* m_tally;
};

} // namespace bd
