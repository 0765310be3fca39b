#pragma once

#include "core/kafka/offset_reset.h"
#include "core/report/report_content.h"
#include "ui/style/background.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QVBoxLayout;

namespace bd {

class Console;

/// Previews a reset of a group's offsets. For a drill's own group it can then carry that out, and undo it.
class ResetForm : public QWidget {
    Q_OBJECT

public:
    explicit ResetForm(Console& console);

    /// The group as it was last seen; it has no name if it could not be.
    void follow(const GroupView& group);

private:
    Result<ResetRequest> request() const;
    bool mayReset() const;
    void preview(bool undo);
    void showPreview(const Result<OffsetReset>& reset, bool active);
    void execute();
    void tell(const Cell& text);
    void dropPreview();
    void enable();

    Console& m_console;
    QComboBox* m_topic;
    QComboBox* m_partition;
    QComboBox* m_to;
    QLineEdit* m_number;
    QPushButton* m_preview;
    QPushButton* m_undo;
    QPushButton* m_execute;
    QVBoxLayout* m_table;
    QLabel* m_result;
    QPlainTextEdit* m_command;
    QString m_group;
    bool m_seen = false;
    bool m_undoing = false;
    std::optional<OffsetReset> m_previewed;
    QMap<QString, QList<OffsetReset>> m_done; ///< By group, the latest last.
    Background m_previewing;
    Background m_executing;
};

} // namespace bd
