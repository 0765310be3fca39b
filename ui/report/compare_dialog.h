#pragma once

#include "core/analysis/run_model.h"

#include <QDialog>

namespace bd {

/// Two runs over each other, aligned at the fault, with their figures and the settings that differ.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    CompareDialog(RunModel a, RunModel b, QWidget* parent);

private:
    RunModel m_a;
    RunModel m_b;
};

} // namespace bd
