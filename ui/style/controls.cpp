#include "ui/style/controls.h"

#include <QAbstractItemView>
#include <QButtonGroup>
#include <QComboBox>
#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>
#include <QSpinBox>
#include <QStackedWidget>
#include <QStyle>

namespace bd {
namespace {

void restyle(QWidget* widget, const char* property, const QString& value) {
    if (widget->property(property).toString() == value)
        return;
    widget->setProperty(property, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

void restyle(QWidget* widget, const char* property, Tone tone) {
    static const QMap<Tone, QString> names{{Tone::Good, "good"},
                                           {Tone::Info, "info"},
                                           {Tone::Warning, "warning"},
                                           {Tone::Bad, "bad"},
                                           {Tone::Unknown, "muted"}};
    restyle(widget, property, names.value(tone));
}

} // namespace

QLabel* makeLabel(const QString& text, int pixels, QFont::Weight weight, Tone tone) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(uiFont(pixels, weight));
    setTone(label, tone);
    return label;
}

QLabel* makeHeading(const QString& text) {
    return makeLabel(text, 14, QFont::DemiBold);
}

QLabel* makeParagraph(const QString& text, Tone tone, int pixels) {
    QLabel* label = makeLabel(text, pixels, QFont::Normal, tone);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(40); // or one long word would widen its card
    return label;
}

QPushButton* makeButton(const QString& text, const QString& name, const char* look) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("look", look);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QComboBox* makeChoice(const QString& name, const QString& accessibleName, bool small) {
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setAccessibleName(accessibleName);
    choice->setProperty("look", small ? "small" : "");
    choice->setSizeAdjustPolicy(small ? QComboBox::AdjustToContents : QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMaxVisibleItems(20);
    return choice;
}

QLineEdit* makeField(const QString& name, const QString& accessibleName, const QString& hint) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(accessibleName);
    field->setPlaceholderText(hint);
    return field;
}

QSpinBox* makeNumber(const QString& name, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    box->setButtonSymbols(QSpinBox::NoButtons);
    return box;
}

QScrollArea* makeScroll(QWidget* content) {
    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setFocusPolicy(Qt::NoFocus);
    return scroll;
}

void clearLayout(QLayout* layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (item->layout())
            clearLayout(item->layout());
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

QLayout* makeTabs(const QStringList& titles, const QString& name, QStackedWidget* pages) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    auto* group = new QButtonGroup(pages);
    for (int i = 0; i < titles.size(); ++i) {
        QPushButton* tab = makeButton(titles[i], name + QString::number(i), "quiet");
        tab->setCheckable(true);
        tab->setChecked(i == 0);
        group->addButton(tab, i);
        row->addWidget(tab);
    }
    QObject::connect(group, &QButtonGroup::idClicked, pages, &QStackedWidget::setCurrentIndex);
    QObject::connect(pages, &QStackedWidget::currentChanged, group, [group](int page) {
        if (QAbstractButton* tab = group->button(page))
            tab->setChecked(true);
    });
    return row;
}

void setLook(QPushButton* button, const QString& look) {
    restyle(button, "look", look);
}

void setTone(QLabel* label, Tone tone) {
    restyle(label, "tone", tone);
}

void setBox(QFrame* frame, Tone tone) {
    restyle(frame, "box", tone);
}

QVBoxLayout* layOutCard(QFrame* frame) {
    frame->setProperty("card", true);
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(14, 8, 14, 10);
    column->setSpacing(6);
    return column;
}

void setItems(QComboBox* choice, const QList<std::pair<QString, QVariant>>& items) {
    bool same = choice->count() == items.size();
    for (int i = 0; same && i < items.size(); ++i)
        same = choice->itemText(i) == items[i].first && choice->itemData(i) == items[i].second;
    if (same || choice->view()->isVisible())
        return;
    const QSignalBlocker quiet(choice);
    const QVariant chosen = choice->currentData();
    choice->clear();
    for (const auto& [text, data] : items)
        choice->addItem(text, data);
    choice->setCurrentIndex(std::max(choice->findData(chosen), 0));
}

ElidedLabel::ElidedLabel(Tone tone) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setTone(this, tone);
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

} // namespace bd
