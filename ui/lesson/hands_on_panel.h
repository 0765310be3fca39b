#pragma once

#include "core/run/hands_on.h"
#include "ui/style/background.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace bd {

class Console;

/// Single actions on a topic, each shown with Kafka's own command for it. Outside the lab it works only on the topics
/// that it has made.
class HandsOnPanel : public QWidget {
    Q_OBJECT

public:
    explicit HandsOnPanel(const Console& console);

    void refresh();

signals:
    void topicChosen(const QString& topic);

private:
    QPushButton* addAction(const QString& text, const QString& name,
                           const std::function<HandsOn(const Profile&, const QString&)>& make);
    void perform(const HandsOn& action, const QString& creates);

    const Console& m_console;
    QLineEdit* m_newName;
    QComboBox* m_topic;
    QLabel* m_result;
    QPlainTextEdit* m_command;
    QPushButton* m_create;
    QList<QPushButton*> m_actions;
    QString m_clusterId;
    QMap<QString, int> m_topics; ///< Those that it may work on, with their numbers of partitions.
    Background m_work;
};

} // namespace bd
