#pragma once

#include "core/report/node_card.h"

#include <QWidget>

namespace bd {

/// The nodes as cards, in as many rows as they need. Clicking one, or the arrow keys, picks it as the target.
class RoleMap : public QWidget {
    Q_OBJECT

public:
    static constexpr int cardHeight = 154;

    RoleMap();

    void showCards(const QList<NodeCard>& cards, int selected, bool stale);
    /// What a card's tool tip shows: its roles, each with Kafka's own command.
    void setCommands(std::function<Table(int node)> commands) { m_commands = std::move(commands); }
    const QList<NodeCard>& cards() const { return m_cards; }
    QRectF cardRect(qsizetype index) const;

signals:
    void picked(int node);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int columns() const;
    void fitHeight();

    QList<NodeCard> m_cards;
    std::function<Table(int)> m_commands;
    int m_selected = noNode;
    bool m_stale = false;
};

} // namespace bd
