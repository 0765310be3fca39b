#include "core/report/exchange_formats.h"

#include "core/analysis/checks.h"
#include "core/analysis/traffic_series.h"
#include "core/base/text.h"
#include "core/report/findings.h"
#include "core/report/harm_words.h"
#include "core/report/json_report.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace bd {
namespace {

/// A spreadsheet would compute what starts like a formula. An apostrophe keeps it text.
QString csvText(QString text) {
    static const QRegularExpression formula(R"(\A[\s]*[=+\-@＝＋－＠]|\A[\t\r])");
    if (text.contains(formula))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

class CsvRows {
public:
    void add(int run, const QString& section, const QString& name, const QString& field, const QJsonValue& value) {
        if (value.isObject()) {
            const QJsonObject object = value.toObject();
            for (const QString& key : object.keys())
                add(run, section, name, field.isEmpty() ? key : field + '.' + key, object[key]);
        } else if (value.isArray()) {
            const QJsonArray array = value.toArray();
            for (qsizetype i = 0; i < array.size(); ++i) {
                const QJsonValue item = array[i];
                if (field.isEmpty())
                    add(run, section, item["name"].toString(item["id"].toString(asText(i + 1))), {}, item);
                else
                    add(run, section, name, field + '.' + asText(i + 1), item);
            }
        } else {
            const QString cell = value.isString() ? csvText(value.toString())
                                 : value.isNull() ? QString()
                                                  : QString(value.toJson());
            text += QStringList{asText(run), section, csvText(name), csvText(field), cell}.join(',') + "\r\n";
        }
    }

    // The mark is what makes a spreadsheet read UTF-8.
    QString text = QString(QChar::ByteOrderMark) + "run,section,name,field,value\r\n";
};

QString xmlText(QString text) {
    static const QRegularExpression barred(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return text.replace(barred, "?");
}

void writeSuite(QXmlStreamWriter& xml, const RunModel& run) {
    const QList<Check> checks = runChecks(run);
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", xmlText(run.start.title));
    xml.writeAttribute("tests", asText(checks.size()));
    xml.writeAttribute("failures", asText(std::ranges::count(checks, Verdict::Fail, &Check::verdict)));
    xml.writeAttribute("errors", asText(std::ranges::count(checks, Verdict::Inconclusive, &Check::verdict)));
    xml.writeAttribute("time", QString::number(toSeconds(run.now), 'f', 3));
    xml.writeAttribute("timestamp", runJson(run)["started"].toString().left(19));
    for (const Check& check : checks) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", xmlText(run.start.title));
        xml.writeAttribute("name", xmlText(check.title));
        if (check.verdict != Verdict::Pass) {
            xml.writeEmptyElement(check.verdict == Verdict::Fail ? "failure" : "error");
            xml.writeAttribute("type", verdictCode(check.verdict));
            xml.writeAttribute("message", xmlText(check.evidence));
        }
        xml.writeTextElement("system-out", xmlText(check.evidence));
        xml.writeEndElement();
    }
    QStringList lines = whatWasDone(run);
    if (const QString harm = harmBesideVerdict(run); !harm.isEmpty())
        lines << harm;
    for (const QList<Cell>& note : notesTable(run).rows)
        lines << note.first().text + ' ' + note.last().text;
    xml.writeTextElement("system-out", xmlText(lines.join('\n')));
    xml.writeEndElement();
}

} // namespace

QByteArray csvReport(const Runs& runs) {
    CsvRows rows;
    int number = 0;
    for (const RunModel* run : runs) {
        ++number;
        const QJsonObject document = runJson(*run);
        for (const QString& key : document.keys()) {
            const bool nested = document[key].isArray() || document[key].isObject();
            rows.add(number, nested ? key : "run", {}, nested ? QString() : key, document[key]);
        }
        for (qsizetype i = 0; i < std::ssize(run->producers); ++i) {
            for (const TrafficColumn& second : reduceTraffic(run->producers[i], {0s, run->now}, 1s)) {
                const auto millis = [&](Duration latency) {
                    return second.acknowledged > 0 ? QJsonValue(toSeconds(latency) * 1000) : QJsonValue();
                };
                rows.add(number, "second_" + asText(second.span.from / 1s), run->start.workload.producers[i].name, {},
                         QJsonObject{{"acked", second.acknowledged},
                                     {"median_ms", millis(second.median)},
                                     {"max_ms", millis(second.max)},
                                     {"errors", qRound((second.rejectedPerSecond + second.unknownPerSecond) *
                                                       toSeconds(second.span.length()))}});
            }
        }
    }
    return rows.text.toUtf8();
}

QByteArray junitReport(const Runs& runs) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeAttribute("name", "brokerdrill");
    for (const RunModel* run : runs)
        writeSuite(xml, *run);
    xml.writeEndDocument();
    return bytes;
}

} // namespace bd
