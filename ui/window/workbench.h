#pragma once

#include "core/analysis/readiness.h"
#include "core/report/report_content.h"
#include "ui/charts/timeline_painter.h"

#include <QWidget>

class QLineEdit;
class QSplitter;

namespace bd {

class ActiveFaults;
class ClusterPanel;
class Console;
class FaultPanel;
class GuidePanel;
class HandsOnPanel;
class JournalPanel;
class LibraryPanel;
class LogStripsView;
class ReadinessPanel;
class RolesPanel;
class RunPanel;
class TabbedCard;
class TallyPanel;
class TimelinePanel;

/// The panels around a cluster or a run: what is seen on the left, what can be done on the right.
class Workbench : public QWidget {
    Q_OBJECT

public:
    explicit Workbench(Console& console);

    void refresh();
    /// The one that the map shows.
    QString topic() const;
    TimelineShown timelineShown() const;

signals:
    void told(const bd::Cell& notice);
    void comparisonAsked();
    void reportAsked();
    void pictureAsked();
    void readinessExportAsked(const bd::Survey& survey);

protected:
    void resizeEvent(QResizeEvent*) override;

private:
    QWidget* makeLeft();
    QWidget* makeRight();
    void refreshRoles();
    void showReadiness();

    Console& m_console;
    RolesPanel* m_roles;
    LibraryPanel* m_library;
    ReadinessPanel* m_readiness;
    TimelinePanel* m_timeline;
    JournalPanel* m_journal;
    LogStripsView* m_logs;
    RunPanel* m_run;
    GuidePanel* m_guide;
    ActiveFaults* m_active;
    FaultPanel* m_faults;
    HandsOnPanel* m_handsOn;
    TallyPanel* m_tally;
    ClusterPanel* m_harms;
    QLineEdit* m_note;
    QSplitter* m_left = nullptr;
    TabbedCard* m_offers = nullptr;
    TabbedCard* m_tools = nullptr;
    QWidget* m_bottom = nullptr;
    ReadinessPanel* m_readinessInRun = nullptr; ///< In a dialog, once that has been asked for.
    QString m_cluster;
    bool m_teaching = false;
};

} // namespace bd
