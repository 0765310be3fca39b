#pragma once

#include <QFrame>
#include <QList>

class QLabel;

namespace bd {

class Console;

/// The run's headline numbers.
class TallyPanel : public QFrame {
    Q_OBJECT

public:
    explicit TallyPanel(const Console& console);
    void refresh();

private:
    const Console& m_console;
    QList<std::pair<QLabel*, QLabel*>> m_figures;
    QLabel* m_note;
};

} // namespace bd
