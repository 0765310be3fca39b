#pragma once

#include <QJsonObject>
#include <QProcess>

namespace bd::test {

/// One tab of a real Chromium, driven through its debugging protocol on a pipe.
class Browser {
public:
    Browser();
    ~Browser();

    /// The result of a command of that protocol. A failure fails the test.
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    /// Opens a file on a screen of that width, and waits until its player, if it has one, is there.
    bool open(const QString& path, int width = 1280, bool dark = false);
    QJsonValue evaluate(const QString& expression);
    QString text(const QString& selector);
    /// At a share of the element's width.
    void click(const QString& selector, double across = 0.5);
    void press(const QString& key);
    QByteArray screenshot();

    /// Every address that the tab has asked for.
    QStringList requests;
    /// Exceptions, and what the page's security policy has blocked.
    QStringList complaints;

private:
    QProcess m_process;
    QByteArray m_unread;
    QString m_session;
    int m_commands = 0;
};

} // namespace bd::test
