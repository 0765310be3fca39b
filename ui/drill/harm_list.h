#pragma once

#include "core/analysis/harm.h"
#include "core/model/table.h"

#include <QWidget>

namespace bd {

/// Topics and groups with their outages: those that go on first, and then the longest. It shows as many as fit.
class HarmList : public QWidget {
    Q_OBJECT

public:
    struct Row {
        QString name;
        QString length;
        Cell state;
        QString topic; ///< Empty for a group.
        Duration began{};
        bool over = false;

        bool operator==(const Row&) const = default;
    };

    HarmList();
    void showHarms(std::vector<Harm> harms);
    const QList<Row>& rows() const { return m_rows; }

signals:
    void chosen(const QString& topic, bd::Duration time);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    qsizetype rowsShown() const;

    QList<Row> m_rows;
    qsizetype m_count = 0;
};

} // namespace bd
