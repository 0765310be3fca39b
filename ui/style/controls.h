#pragma once

#include "ui/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

class QComboBox;
class QLineEdit;
class QScrollArea;
class QSpinBox;
class QStackedWidget;

// Widgets in the house style. Every label made here shows its text as it is, and never as markup.

namespace bd {

QLabel* makeLabel(const QString& text = {}, int pixels = 13, QFont::Weight weight = QFont::Normal,
                  Tone tone = Tone::Plain);
QLabel* makeHeading(const QString& text);
/// Wraps, and lets its text be selected.
QLabel* makeParagraph(const QString& text = {}, Tone tone = Tone::Plain, int pixels = 13);
/// `look` is "", "primary", "danger", "caution", "small", "quiet" or "idle".
QPushButton* makeButton(const QString& text, const QString& name, const char* look = "");
QComboBox* makeChoice(const QString& name, const QString& accessibleName, bool small = false);
QLineEdit* makeField(const QString& name, const QString& accessibleName, const QString& hint = {});
QSpinBox* makeNumber(const QString& name, int least, int most, int value);
/// Scrolls its content up and down only.
QScrollArea* makeScroll(QWidget* content);
/// A row of buttons that switch the pages.
QLayout* makeTabs(const QStringList& titles, const QString& name, QStackedWidget* pages);

void setLook(QPushButton* button, const QString& look);
void setTone(QLabel* label, Tone tone);
/// Gives a frame a background in the tone's tint.
void setBox(QFrame* frame, Tone tone);
/// Makes a frame a card, and returns its column.
QVBoxLayout* layOutCard(QFrame* frame);
/// Removes and deletes all that is in a layout.
void clearLayout(QLayout* layout);
/// Gives a choice these items, keeping what is chosen. It does nothing while the list is open.
void setItems(QComboBox* choice, const QList<std::pair<QString, QVariant>>& items);

/// One line that ends in an ellipsis rather than widening the window.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Tone tone = Tone::Unknown);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace bd
