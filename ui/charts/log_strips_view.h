#pragma once

#include "core/analysis/run_model.h"

#include <QFrame>

class QPainter;

namespace bd {

/// Paints the ends of one partition's replicas as strips on one scale of offsets, with text of about that size.
void paintLogStrips(QPainter& painter, const QRectF& box, const RunModel& run, int partition, Duration at, int pixels);
/// The same in words.
QString describeLogs(const RunModel& run, int partition, Duration at);

/// The strips' card in the window.
class LogStripsView : public QFrame {
    Q_OBJECT

public:
    LogStripsView();

    /// The run must stay until the next call.
    void showLogs(const RunModel* run, int partition, Duration at);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const RunModel* m_run = nullptr;
    int m_partition = 0;
    Duration m_at{};
};

} // namespace bd
