#include "tests/support/browser.h"

#include "core/base/text.h"
#include "tests/support/rig.h"

#include <QUrl>

namespace bd::test {

Browser::Browser() {
    // It speaks on the descriptors 3 and 4. Its sandbox does not start as root.
    m_process.setStandardErrorFile(scratchPath("chromium.log"));
    m_process.start("sh", {"-c", R"(exec chromium "$@" 3<&0 4>&1 </dev/null >&2)", "sh", "--headless", "--no-sandbox",
                           "--remote-debugging-pipe", "--disable-gpu", "--disable-background-networking",
                           "--hide-scrollbars", "--user-data-dir=" + scratchPath("chromium")});
    const QJsonValue tab = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
    m_session = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}})["sessionId"].toString();
    for (const QString domain : {"Network", "Runtime", "Log"})
        call(domain + ".enable");
}

Browser::~Browser() {
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters) {
    QJsonObject command{{"id", ++m_commands}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        command["sessionId"] = m_session;
    m_process.write(QJsonDocument(command).toJson(QJsonDocument::Compact) + '\0');
    while (m_unread.contains('\0') || m_process.waitForReadyRead(120'000)) {
        m_unread += m_process.readAll();
        const qsizetype end = m_unread.indexOf('\0');
        if (end < 0)
            continue;
        const QJsonDocument message = QJsonDocument::fromJson(m_unread.first(end));
        m_unread.remove(0, end + 1);
        if (message["method"] == "Network.requestWillBeSent")
            requests << message["params"]["request"]["url"].toString();
        if (message["method"] == "Runtime.exceptionThrown" || message["method"] == "Log.entryAdded" ||
            message["error"].isObject())
            complaints << message.toJson(QJsonDocument::Compact);
        if (message["id"] == m_commands)
            return message["result"].toObject();
    }
    QTest::qFail(qUtf8Printable("Chromium did not answer " + method), __FILE__, __LINE__);
    return {};
}

bool Browser::open(const QString& path, int width, bool dark) {
    const bool phone = width < 600;
    call("Emulation.setDeviceMetricsOverride",
         {{"width", width}, {"height", 850}, {"deviceScaleFactor", 1}, {"mobile", phone}});
    call("Emulation.setEmulatedMedia",
         {{"features", QJsonArray{QJsonObject{{"name", "prefers-color-scheme"}, {"value", dark ? "dark" : "light"}}}}});
    evaluate("window.stale = true");
    call("Page.navigate", {{"url", QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded)}});
    return eventually([&] {
               return !complaints.isEmpty() || evaluate("!window.stale && document.readyState == 'complete' && "
                                                        "!document.querySelector('#player[hidden]')") == true;
           }) &&
           complaints.isEmpty();
}

QJsonValue Browser::evaluate(const QString& expression) {
    const QJsonValue answer =
        call("Runtime.evaluate", {{"expression", expression}, {"returnByValue", true}, {"awaitPromise", true}});
    if (answer["exceptionDetails"].isObject())
        complaints << expression + ": " + answer["result"]["description"].toString();
    return answer["result"]["value"];
}

QString Browser::text(const QString& selector) {
    return evaluate(fill("[...document.querySelectorAll('%1')].map(each => each.textContent).join('|')", selector))
        .toString();
}

void Browser::click(const QString& selector, double across) {
    const QJsonValue box = evaluate(fill(
        "{ const each = document.querySelector('%1'); each.scrollIntoView(); each.getBoundingClientRect().toJSON() }",
        selector));
    for (const char* type : {"mousePressed", "mouseReleased"})
        call("Input.dispatchMouseEvent", {{"type", type},
                                          {"button", "left"},
                                          {"clickCount", 1},
                                          {"x", box["x"].toDouble() + across * box["width"].toDouble()},
                                          {"y", box["y"].toDouble() + box["height"].toDouble() / 2}});
}

void Browser::press(const QString& key) {
    for (const char* type : {"keyDown", "keyUp"})
        call("Input.dispatchKeyEvent", {{"type", type}, {"key", key}});
}

QByteArray Browser::screenshot() {
    const QJsonObject clip{{"x", 0},
                           {"y", 0},
                           {"scale", 1},
                           {"width", evaluate("innerWidth")},
                           {"height", evaluate("Math.min(document.body.scrollHeight, 2400)")}};
    return QByteArray::fromBase64(
        call("Page.captureScreenshot", {{"clip", clip}, {"captureBeyondViewport", true}})["data"]
            .toString()
            .toLatin1());
}

} // namespace bd::test
