#pragma once

#include "core/report/report_content.h"

#include <QTreeView>

namespace bd {

/// A short table as labels that wrap, for where the text matters more than the count of rows.
QWidget* makeGrid(const Table& table, int pixels = 13);

/// Shows a Table. New content keeps the scroll position, or stays at the end if `following` and it was there.
class TableView : public QTreeView {
    Q_OBJECT

public:
    explicit TableView(const QString& name, bool following = false);
    void setTable(const Table& table);

signals:
    /// A row that tells of a moment was clicked, or entered.
    void timeChosen(bd::Duration time);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;

    Model* m_model;
    bool m_following;
};

} // namespace bd
