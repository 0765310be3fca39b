#include "tests/support/shops.h"

#include "core/base/text.h"

namespace bd::test {

QString shopsOnTrial(const QStringList& bugs) {
    QStringList topics;
    QString apps;
    QString requests;
    QString pipelines;
    for (const QString& bug : bugs) {
        topics << bug + "-orders" << bug + "-invoices";
        apps +=
            fill("  - {name: %1-shop, command: ['{shop}'], env: {SHOP_BUG: %1, SHOP_KAFKA: '{java-settings}', "
                 "SHOP_ORDERS: '{topic:%1-orders}', SHOP_INVOICES: '{topic:%1-invoices}', SHOP_GROUP: '{group}-%1', "
                 "SHOP_PORT: '{port:%1}'}}\n",
                 bug);
        requests +=
            fill("  - {name: %1-http, url: 'http://localhost:{port:%1}/orders', body: '{id}', topic: %1-orders, "
                 "rate: 3, grace: 2s}\n",
                 bug);
        pipelines += fill(
            "  - {name: %1, app: %1-shop, in: %1-orders, out: %1-invoices, rate: 20, patience: 20s, grace: 5s}\n", bug);
    }
    return scratchFile("shops.yaml", fill("version: 1\ntopics: [%1]\napps:\n%2requests:\n%3pipelines:\n%4",
                                          topics.join(", "), apps, requests, pipelines)
                                         .toUtf8());
}

Ran runTrial(const QString& file, const QStringList& options) {
    return cli(QStringList{"trial", file, "--cluster", "lab", "--yes", "--json"} + options);
}

QJsonValue itemNamed(const QJsonValue& list, const QString& name) {
    for (const QJsonValue item : list.toArray()) {
        if (item["name"] == name)
            return item;
    }
    QTest::qFail(qUtf8Printable("Nothing is named " + name), __FILE__, __LINE__);
    return {};
}

QStringList foundIn(const Ran& trial, const QString& round) {
    const QJsonValue result = itemNamed(trial["rounds"], round);
    QStringList found;
    for (const char* list : {"pipelines", "requests"}) {
        for (const QJsonValue probe : result[list].toArray()) {
            for (const char* field : {"lost", "duplicated", "stuck"}) {
                if (probe[field] != 0)
                    found << probe["name"].toString() + ' ' + field;
            }
        }
    }
    return found;
}

} // namespace bd::test
