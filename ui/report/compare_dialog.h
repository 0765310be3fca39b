#pragma once

#include "core/analysis/run_model.h"
#include "ui/style/background.h"

#include <QDialog>

namespace bd {

/// Two runs over each other, aligned at the fault, with their figures and the settings that differ.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    /// `program` writes the comparison, from the two `runFiles`.
    CompareDialog(RunModel a, RunModel b, const QStringList& runFiles, const QString& program, QWidget* parent);

private:
    RunModel m_a;
    RunModel m_b;
    Background m_saving;
};

} // namespace bd
