#pragma once

#include "ui/style/background.h"

#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace bd {

struct DiscoveredCluster;
struct Error;

/// A button that looks for Kafka in Docker or Podman, and saves a profile of it. With several clusters, it asks which.
class ContainerFinder : public QWidget {
    Q_OBJECT

public:
    ContainerFinder();

signals:
    /// `complete` unless the profile still needs certificates or a login.
    void saved(const QString& name, bool complete);

private:
    void find();
    void offer(const QList<DiscoveredCluster>& clusters);
    void save(const DiscoveredCluster& cluster);
    void tell(const Error& error);

    QPushButton* m_button;
    QVBoxLayout* m_results;
    Background m_work;
};

} // namespace bd
