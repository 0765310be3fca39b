#include "ui/connect/container_finder.h"

#include "core/base/text.h"
#include "core/config/profile_file.h"
#include "core/config/profile_writer.h"
#include "core/hosts/container_discovery.h"
#include "ui/style/controls.h"

namespace bd {

ContainerFinder::ContainerFinder()
    : m_button(makeButton(fill(tr("Find Kafka in %1"), capitalized(installedEngine())), "findContainers")),
      m_results(new QVBoxLayout) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_results);
    column->addWidget(m_button);
    connect(m_button, &QPushButton::clicked, this, &ContainerFinder::find);
}

void ContainerFinder::find() {
    clearLayout(m_results);
    m_results->addWidget(makeParagraph(tr("Looking into the running containers…"), Tone::Unknown));
    m_button->setEnabled(false);
    m_work.start([](const std::stop_token& stop) { return discoverClusters(installedEngine(), stop); },
                 [this](const Result<QList<DiscoveredCluster>>& clusters) {
                     m_button->setEnabled(true);
                     clearLayout(m_results);
                     if (!clusters)
                         tell(clusters.error());
                     else if (clusters->size() == 1)
                         save(clusters->first());
                     else
                         offer(*clusters);
                 });
}

void ContainerFinder::offer(const QList<DiscoveredCluster>& clusters) {
    m_results->addWidget(makeParagraph(tr("Several clusters are running. Which one?")));
    for (const DiscoveredCluster& cluster : clusters) {
        QPushButton* button = makeButton(cluster.name, "found-" + cluster.name, "small");
        connect(button, &QPushButton::clicked, this, [=, this] { save(cluster); }, Qt::QueuedConnection);
        auto* containers = new ElidedLabel;
        containers->setText(cluster.containerNames());
        auto* row = new QHBoxLayout;
        row->addWidget(button);
        row->addWidget(containers, 1);
        m_results->addLayout(row);
    }
}

void ContainerFinder::save(const DiscoveredCluster& cluster) {
    clearLayout(m_results);
    const auto profile = cluster.profile.and_then(
        [&](const Profile& found) { return saveDiscovered(found, savedProfilePath(cluster.name)); });
    if (profile)
        emit saved(cluster.name, profile->client.keys() != QStringList{"security.protocol"});
    else
        tell(profile.error());
}

void ContainerFinder::tell(const Error& error) {
    QLabel* cause = makeParagraph(error.cause, Tone::Bad);
    cause->setObjectName("containerProblem");
    m_results->addWidget(cause);
    if (!error.remedy.isEmpty())
        m_results->addWidget(makeParagraph(error.remedy));
}

} // namespace bd
