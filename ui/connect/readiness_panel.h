#pragma once

#include "core/analysis/guard.h"
#include "core/analysis/readiness.h"
#include "core/config/cluster.h"
#include "core/report/report_content.h"
#include "ui/style/background.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace bd {

class Console;

/// A cluster's weak points, and what the loss of each node or zone would stop.
class ReadinessPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReadinessPanel(const Console& console);

    /// Checks again once the roles have changed and come to rest.
    void refresh();

signals:
    void told(const bd::Cell& notice);
    void exportAsked(const bd::Survey& survey);

private:
    struct Outcome {
        Survey survey;
        QList<Finding> findings;
        Table whatIf;
    };

    void check();
    void present(const Outcome& outcome);
    void addFinding(const Finding& finding, const FindingText& text);
    QLayout* makeRepair(const QStringList& topics);
    void repair(const QString& topic, bool apply, const Consent& consent);

    const Console& m_console;
    QLabel* m_summary;
    QPushButton* m_again;
    QPushButton* m_export;
    QVBoxLayout* m_findings;
    QVBoxLayout* m_whatIf;
    RoleSnapshot m_seen;
    Survey m_survey;
    std::optional<Instant> m_due;
    Background m_checking;
    Background m_repairing;
};

} // namespace bd
