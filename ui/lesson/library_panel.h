#pragma once

#include "core/drill/drill.h"
#include "core/drill/watch_list.h"
#include "core/report/report_content.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;
class QVBoxLayout;

namespace bd {

class Console;

/// The built-in drills and the user's own, each with its purpose, length, needs and steps.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    explicit LibraryPanel(Console& console);

    void refresh();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void list();
    void add(const QString& reference);
    void showDrill();
    void describe(const QString& reference, const QString& title, const QString& purpose);
    void choose(const QString& path);
    void confirmAndStart(bool guided);
    void start(bool guided);
    QStringList needs() const;
    Result<> fitsCluster() const;

    Console& m_console;
    QListWidget* m_list;
    QVBoxLayout* m_details;
    QLabel* m_obstacle;
    QPushButton* m_guided;
    QPushButton* m_alone;
    Result<QList<Drill>> m_drills; ///< One, or a project's.
    QList<Watched> m_watchList;    ///< As the page shows it.
    bool m_labIsSlow = false;
};

} // namespace bd
