#pragma once

#include "core/report/wording.h"

#include <QMap>
#include <QWidget>

class QFrame;

namespace bd {

/// Messages across the top of the window. They block nothing, and stay until they are dismissed or withdrawn.
class NoticeBoard : public QWidget {
    Q_OBJECT

public:
    struct Notice {
        QString text;
        Tone tone = Tone::Bad;
        bool dismissable = true;
        QString actionText;
        std::function<void()> action;
    };

    NoticeBoard();

    /// Replaces the notice with that key.
    void post(const QString& key, const Notice& notice);
    void withdraw(const QString& key);
    QStringList keys() const { return m_notices.keys(); }

private:
    QMap<QString, std::pair<QFrame*, QString>> m_notices;
};

} // namespace bd
