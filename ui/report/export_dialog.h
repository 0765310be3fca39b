#pragma once

#include "ui/report/export.h"

#include <QDialog>

#include <list>

class QCheckBox;
class QComboBox;
class QLabel;
class QVBoxLayout;

namespace bd {

/// Shows the pages of a report, and saves it in any format. More runs make it a game day's.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `name` is proposed for the file.
    ExportDialog(RunModel run, QString name, QWidget* parent);

    void addRun(const QString& path);

signals:
    void saved(const QString& path);

private:
    Runs runs() const;
    ExportOptions options() const;
    void preview();
    void save();
    void fail(const Error& error);

    std::list<RunModel> m_runs;
    QString m_name;
    QComboBox* m_format;
    QComboBox* m_paper;
    QCheckBox* m_mask;
    QLabel* m_list;
    QLabel* m_problem;
    QVBoxLayout* m_pages;
};

} // namespace bd
