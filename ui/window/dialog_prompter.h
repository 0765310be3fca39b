#pragma once

#include "core/hosts/node_access.h"

#include <QObject>
#include <QPointer>
#include <QWidget>

namespace bd {

/// Asks in a dialog, on behalf of a thread that waits for the answer. Never call it from the GUI thread.
class DialogPrompter : public QObject, public Prompter {
    Q_OBJECT

public:
    void setWindow(QWidget* window) { m_window = window; }
    std::optional<QString> secret(const QString& question, const std::stop_token& stop) override;
    bool agrees(const QString& question, const std::stop_token& stop) override;

private:
    std::optional<QString> ask(const QString& question, bool secret, const std::stop_token& stop);

    QPointer<QWidget> m_window;
};

} // namespace bd
