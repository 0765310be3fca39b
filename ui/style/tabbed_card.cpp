#include "ui/style/tabbed_card.h"

#include "ui/style/controls.h"

#include <QButtonGroup>

namespace bd {

TabbedCard::TabbedCard(const QList<std::pair<QString, QWidget*>>& pages, const QString& name)
    : m_tabs(new QButtonGroup(this)) {
    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    QVBoxLayout* column = layOutCard(this);
    column->addLayout(top);
    for (const auto& [title, page] : pages) {
        QPushButton* tab = makeButton(title, name + QString::number(top->count()), "quiet");
        tab->setFont(uiFont(14, QFont::DemiBold));
        tab->setCheckable(true);
        m_tabs->addButton(tab, top->count());
        top->addWidget(tab);
        column->addWidget(page, 1);
        page->hide();
        connect(tab, &QPushButton::toggled, page, &QWidget::setVisible);
    }
    top->addStretch();
    choose(0);
}

void TabbedCard::choose(int page) {
    m_tabs->button(page)->setChecked(true);
}

} // namespace bd
