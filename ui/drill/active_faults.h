#pragma once

#include <QFrame>
#include <QMap>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace bd {

class Console;
struct FaultRecord;
struct WardenReport;

/// The faults that are not over yet, each with its countdown and its own buttons. Other consoles' are among them.
class ActiveFaults : public QFrame {
    Q_OBJECT

public:
    explicit ActiveFaults(Console& console);
    void refresh();

private:
    struct Row {
        QFrame* box;
        QLabel* state;
        QPushButton* extend;
        QPushButton* heal;
    };

    Row makeRow(const QString& name, const QString& healing);
    Row makeRow(const WardenReport& others);
    Row makeRow(const FaultRecord& fault);

    Console& m_console;
    QVBoxLayout* m_column;
    QMap<QString, Row> m_rows;
};

} // namespace bd
