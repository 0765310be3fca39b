#pragma once

#include <QFileDialog>

#include <functional>

namespace bd {

/// Opens a file dialog that does not block. With a `suffix`, it is for saving.
void chooseFile(QWidget* parent, const QString& title, const QString& start, const QString& filter,
                const QString& suffix, const std::function<void(const QString&)>& use);

} // namespace bd
