#pragma once

#include "ui/report/export.h"
#include "ui/style/background.h"

#include <QDialog>

#include <list>

class QCheckBox;
class QComboBox;
class QLabel;
class QVBoxLayout;

namespace bd {

class AnnotationsForm;

/// Shows the pages of a report, and saves it in any format. More runs make it a game day's.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `name` is proposed for the file, which `program` writes.
    ExportDialog(RunModel run, const QString& runFile, QString name, QString program, bool recording, QWidget* parent);

    void addRun(const QString& path);
    /// While a run is being recorded no pages are laid out, as that would hold up the window.
    void setRecording(bool recording) { m_recording = recording; }

    /// What a picture is to show.
    void setShown(const TimelineShown& shown) { m_shown = shown; }
    void done(int result) override;

signals:
    void annotated(const QString& runFile, const bd::Annotations& annotations);
    void saved(const QString& path);

private:
    Runs runs() const;
    ExportOptions options() const;
    void preview();
    void save();
    /// Writes what was typed into the run file. It says whether that is there now.
    bool keepAnnotations();
    void fail(const Error& error);

    std::list<RunModel> m_runs;
    QMap<const RunModel*, QString> m_files;
    QString m_name;
    QString m_program;
    bool m_recording;
    QComboBox* m_format;
    QComboBox* m_paper;
    QCheckBox* m_mask;
    QLabel* m_list;
    QLabel* m_problem;
    QVBoxLayout* m_pages;
    QPushButton* m_saver;
    AnnotationsForm* m_words;
    std::optional<TimelineShown> m_shown;
    bool m_warned = false; ///< That closing loses what was typed.
    Background m_saving;
};

} // namespace bd
