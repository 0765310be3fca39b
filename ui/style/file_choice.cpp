#include "ui/style/file_choice.h"

namespace bd {

void chooseFile(QWidget* parent, const QString& title, const QString& start, const QString& filter,
                const QString& suffix, const std::function<void(const QString&)>& use) {
    auto* dialog = new QFileDialog(parent, title, start, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(suffix.isEmpty() ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    dialog->setFileMode(suffix.isEmpty() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    dialog->setDefaultSuffix(suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use);
    dialog->show(); // not modal: Heal must stay within reach
}

} // namespace bd
