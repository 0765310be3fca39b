#include "tests/support/window_rig.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace bd::test {

void WindowRig::openWindow() {
    closeWindow();
    console = std::make_unique<Console>(shells, prompter, PROGRAM_PATH);
    window = std::make_unique<MainWindow>(*console);
    window->show();
}

void WindowRig::closeWindow() {
    window.reset();
    console.reset();
}

bool WindowRig::click(const QString& name) const {
    if (!eventually([&] { return shown<QPushButton>(name); }))
        return false;
    QTest::mouseClick(shown<QPushButton>(name), Qt::LeftButton);
    return true;
}

bool WindowRig::type(const QString& name, const QString& text) const {
    if (!eventually([&] { return shown<QLineEdit>(name); }))
        return false;
    shown<QLineEdit>(name)->setText(text);
    return true;
}

bool WindowRig::pickFile(const QString& path) const {
    if (!eventually([&] { return shown<QFileDialog>(); }))
        return false;
    shown<QFileDialog>()->setDirectory(QFileInfo(path).path());
    type("fileNameEdit", QFileInfo(path).fileName());
    static_cast<QDialog*>(shown<QFileDialog>())->accept();
    return !shown<QFileDialog>();
}

bool WindowRig::reads(const QString& label, const QString& part) const {
    if (eventually([&] { return shown<QLabel>(label) && shown<QLabel>(label)->text().contains(part); }))
        return true;
    qWarning() << label << "reads" << (shown<QLabel>(label) ? shown<QLabel>(label)->text() : QString());
    return false;
}

void WindowRig::choose(const QString& name, const QVariant& data) const {
    shown<QComboBox>(name)->setCurrentIndex(shown<QComboBox>(name)->findData(data));
}

NodeCard WindowRig::card(int node) const {
    const QList<NodeCard>& cards = window->findChild<RoleMap*>()->cards();
    const auto found = std::ranges::find(cards, node, &NodeCard::id);
    return found == cards.end() ? NodeCard() : *found;
}

} // namespace bd::test
