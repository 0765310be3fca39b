#include "ui/window/notice_board.h"

#include "ui/style/controls.h"

namespace bd {

NoticeBoard::NoticeBoard() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 0);
    column->setSpacing(4);
    hide();
}

void NoticeBoard::post(const QString& key, const Notice& notice) {
    if (m_notices.contains(key) && m_notices[key].second == notice.text + notice.actionText)
        return;
    withdraw(key);
    auto* box = new QFrame;
    setBox(box, notice.tone);
    auto* row = new QHBoxLayout(box);
    row->setContentsMargins(14, 6, 8, 6);
    QLabel* text = makeParagraph(notice.text);
    text->setObjectName("notice");
    row->addWidget(text, 1);
    if (notice.action) {
        QPushButton* button = makeButton(notice.actionText, "noticeAction", "small");
        connect(button, &QPushButton::clicked, this, notice.action);
        row->addWidget(button);
    }
    if (notice.dismissable) {
        QPushButton* button = makeButton(tr("Dismiss"), "dismiss", "small");
        connect(button, &QPushButton::clicked, this, [this, key] { withdraw(key); });
        row->addWidget(button);
    }
    layout()->addWidget(box);
    m_notices[key] = {box, notice.text + notice.actionText};
    show();
}

void NoticeBoard::withdraw(const QString& key) {
    if (QFrame* box = m_notices.take(key).first) {
        box->hide();
        box->deleteLater();
    }
    setVisible(!m_notices.isEmpty());
}

} // namespace bd
