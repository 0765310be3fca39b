#include "ui/window/dialog_prompter.h"

#include "ui/style/controls.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>

#include <future>

namespace bd {
namespace {

using Answer = std::promise<std::optional<QString>>;

QDialog* makeDialog(QWidget* window, const QString& question, bool secret, const std::shared_ptr<Answer>& answer) {
    auto* dialog = new QDialog(window);
    dialog->setObjectName("prompt");
    dialog->setWindowTitle(secret ? DialogPrompter::tr("Password") : DialogPrompter::tr("SSH host key"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(560);
    auto* field = new QLineEdit(dialog);
    field->setEchoMode(QLineEdit::Password);
    field->setAccessibleName(question);
    field->setVisible(secret);
    QPushButton* no = makeButton(DialogPrompter::tr("Cancel"), "cancel");
    QPushButton* yes =
        makeButton(secret ? DialogPrompter::tr("Continue") : DialogPrompter::tr("Trust this key"), "accept", "primary");
    (secret ? yes : no)->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(no);
    buttons->addWidget(yes);
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(10);
    column->addWidget(makeParagraph(question));
    column->addWidget(field);
    column->addLayout(buttons);
    QObject::connect(no, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(yes, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(
        dialog, &QDialog::finished, dialog,
        [answer, field](int result) {
            answer->set_value(result == QDialog::Accepted ? std::optional(field->text()) : std::nullopt);
        },
        Qt::SingleShotConnection);
    return dialog;
}

} // namespace

std::optional<QString> DialogPrompter::secret(const QString& question, const std::stop_token& stop) {
    return ask(question, true, stop);
}

bool DialogPrompter::agrees(const QString& question, const std::stop_token& stop) {
    return ask(question, false, stop).has_value();
}

std::optional<QString> DialogPrompter::ask(const QString& question, bool secret, const std::stop_token& stop) {
    const auto answer = std::make_shared<Answer>();
    const auto dialog = std::make_shared<QPointer<QDialog>>(); // touched on the GUI thread only
    auto given = answer->get_future();
    QMetaObject::invokeMethod(
        this,
        [=, this] {
            *dialog =
                makeDialog(QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_window.data(),
                           question, secret, answer);
            (*dialog)->show();
        },
        Qt::QueuedConnection);
    while (given.wait_for(50ms) != std::future_status::ready) {
        if (stop.stop_requested()) {
            QMetaObject::invokeMethod(this, [dialog] { delete dialog->data(); }, Qt::QueuedConnection);
            return std::nullopt;
        }
    }
    return given.get();
}

} // namespace bd
