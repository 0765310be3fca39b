#pragma once

#include "core/report/logs_picture.h"

#include <QFrame>

namespace bd {

/// A small card with the ends of one partition's replicas, as strips on one scale of offsets.
class LogStripsView : public QFrame {
    Q_OBJECT

public:
    LogStripsView();

    void showLogs(const LogsPicture& logs);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LogsPicture m_logs;
};

} // namespace bd
