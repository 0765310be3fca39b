#pragma once

#include <QFrame>

class QButtonGroup;

namespace bd {

/// A card that shows one of several pages under their titles, and is only as tall as that one needs.
class TabbedCard : public QFrame {
public:
    /// The titles' buttons are called `name` with their index.
    TabbedCard(const QList<std::pair<QString, QWidget*>>& pages, const QString& name);

    void choose(int page);

private:
    QButtonGroup* m_tabs;
};

} // namespace bd
