#include "core/config/jaas.h"
#include "core/config/properties.h"
#include "tests/support/parsers.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace bd;
using namespace bd::test;

/// Seeded, so a failure comes back on every run.
class ParsersTest : public QObject {
    Q_OBJECT

    QString awkwardText() {
        const QString letters = QString::fromUtf8("ab=: \t\\\"'#!;\n\r/*u0é密");
        QString text;
        for (int left = m_random.bounded(1, 12); left > 0; --left)
            text += letters[m_random.bounded(letters.size())];
        return text;
    }

    QRandomGenerator m_random{20};

private slots:
    void damagedInputsAreTakenOrRefused() {
        for (const QByteArray& seed : parserSeeds()) {
            QVERIFY2(feedParser(seed), seed.toHex().constData());
            int refused = 0;
            for (int round = 0; round < 200; ++round) {
                QByteArray input = seed;
                for (int edits = m_random.bounded(1, 4); edits > 0 && input.size() > 1; --edits)
                    input.replace(m_random.bounded(1, int(input.size())), m_random.bounded(3),
                                  QByteArray(m_random.bounded(3), char(m_random.generate())));
                refused += feedParser(input) ? 0 : 1;
            }
            QVERIFY2(refused > 0, seed.toHex().constData());
        }
    }

    void propertiesReadWhatJavaWrites() {
        const auto escaped = [this](const QString& text) {
            QString out;
            for (const QChar each : text) {
                out += each > '~' || each < ' '  ? QString("\\u%1").arg(int(each.unicode()), 4, 16, QChar('0'))
                       : each.isLetterOrNumber() ? QString(each)
                                                 : '\\' + QString(each);
                out += m_random.bounded(6) == 0 ? "\\\r\n   " : "";
            }
            return out;
        };
        for (int round = 0; round < 500; ++round) {
            const QString key = awkwardText();
            const QString value = awkwardText();
            const QString line = escaped(key) + QStringList{"=", " : ", ":"}[round % 3] + escaped(value);
            const auto read = parseJavaProperties("# comment \\\n" + line);
            VERIFY_OK(read);
            QCOMPARE(read->size(), 1);
            QCOMPARE(read->first().key, key);
            QCOMPARE(read->first().value, value);
        }
    }

    void jaasReadsAnyQuotedText() {
        for (int round = 0; round < 500; ++round) {
            const QString secret = awkwardText();
            const QString quoted = QString(secret).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
            const auto entry = parseJaas("m required password=\"" + quoted + "\" username=u;");
            VERIFY_OK(entry);
            QCOMPARE(entry->options, (Settings{{"password", secret}, {"username", "u"}}));
        }
    }
};

BD_SUITE(ParsersTest);
#include "parsers_test.moc"
