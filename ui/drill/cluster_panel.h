#pragma once

#include "ui/drill/harm_list.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace bd {

/// How all the cluster's topics and groups fare, worst first.
class ClusterPanel : public QFrame {
    Q_OBJECT

public:
    ClusterPanel();
    /// During a run, readiness is behind a button here.
    void showCluster(const RoleSnapshot& roles, const std::vector<Harm>& harms, bool offersReadiness);
    HarmList* list() const { return m_list; }

signals:
    void readinessAsked();

private:
    QLabel* m_summary;
    QPushButton* m_readiness;
    HarmList* m_list;
};

} // namespace bd
