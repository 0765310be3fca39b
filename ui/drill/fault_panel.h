#pragma once

#include "core/faults/fault_kind.h"

#include <QFrame>

class QComboBox;
class QFormLayout;
class QLabel;

class QPushButton;

namespace bd {

class Console;

/// Picks a target and a fault.
class FaultPanel : public QFrame {
    Q_OBJECT

public:
    explicit FaultPanel(Console& console);

    /// The leaders of `topic` are offered as targets, and so are those of the watched topics.
    void refresh(const QString& topic);
    void pickNode(int node);
    /// The node that the chosen target stands for, if it is one.
    int targetNode() const;

private:
    void listKinds();
    void showKind();
    void inject();

    Console& m_console;
    QComboBox* m_target;
    QComboBox* m_kind;
    QComboBox* m_hold;
    QFormLayout* m_form;
    QMap<QString, std::function<QString()>> m_options; ///< Each reads its field.
    QLabel* m_summary;
    QPushButton* m_inject;
};

} // namespace bd
