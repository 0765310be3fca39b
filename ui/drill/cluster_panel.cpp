#include "ui/drill/cluster_panel.h"

#include "core/base/text.h"
#include "ui/style/controls.h"

#include <QBoxLayout>
#include <QPushButton>

namespace bd {

ClusterPanel::ClusterPanel()
    : m_summary(makeParagraph({}, Tone::Unknown, 12)),
      m_readiness(makeButton(tr("Readiness"), "showReadiness", "quiet")),
      m_list(new HarmList) {
    m_summary->setObjectName("clusterSummary");
    auto* top = new QHBoxLayout;
    top->addWidget(makeHeading(tr("Whole cluster")), 1);
    top->addWidget(m_readiness);
    QVBoxLayout* column = layOutCard(this);
    column->setSpacing(3);
    column->addLayout(top);
    column->addWidget(m_summary);
    column->addWidget(m_list, 1);
    connect(m_readiness, &QPushButton::clicked, this, &ClusterPanel::readinessAsked);
}

void ClusterPanel::showCluster(const RoleSnapshot& roles, const std::vector<Harm>& harms, bool offersReadiness) {
    m_readiness->setVisible(offersReadiness);
    m_list->showHarms(harms);
    const int topics = int(std::ranges::count(roles.topics, false, &TopicRoles::internal));
    const auto out = std::ranges::count_if(
        harms, [](const Harm& harm) { return !harm.group && !harm.internal && harm.now != Trouble::None; });
    const QString counts =
        fill("%1, %2", tr("%n topic(s)", nullptr, topics), tr("%n group(s)", nullptr, int(roles.groups.size())));
    m_summary->setText(fill("%1 · %2", counts,
                            !roles.observed            ? tr("no broker answers")
                            : out > 0                  ? tr("%n topic(s) in an outage", nullptr, int(out))
                            : m_list->rows().isEmpty() ? tr("no outage seen")
                                                       : tr("no topic in an outage")));
}

} // namespace bd
