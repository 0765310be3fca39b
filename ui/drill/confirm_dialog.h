#pragma once

#include "core/run/run_listener.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QVBoxLayout;

namespace bd {

struct RunModel;

/// Shows what a fault is predicted to do, its exact commands and their undo, and takes the operator's consent.
class ConfirmDialog : public QDialog {
    Q_OBJECT

public:
    ConfirmDialog(const Proposal& proposal, const RunModel& run, QWidget* parent);
    Consent consent() const;

private:
    void addImpact(QVBoxLayout* column, const Proposal& proposal, const QString& topic);
    void addCommands(QVBoxLayout* column, const Proposal& proposal);
    void addGuard(QVBoxLayout* column, const Guard& guard);
    void check();

    Guard m_guard;
    QMap<QString, QCheckBox*> m_harms;
    QLineEdit* m_name = nullptr;
    QPushButton* m_fire;
};

} // namespace bd
