#include "core/report/client_advice.h"

#include "core/base/text.h"

namespace bd {
namespace {

constexpr Duration javaDeliveryTimeout = 120s;
constexpr Duration javaMaxBlock = 60s;
constexpr Duration libraryDeliveryTimeout = 300s;

QString millisLine(const QString& key, Duration time) {
    return fill("%1=%2", key, toMillis(time));
}

} // namespace

AdvisedSettings advisedSettings(const Advice& advice) {
    // Retries are named because some frameworks lower them.
    const QStringList common{"acks=all", "enable.idempotence=true", "retries=2147483647",
                             millisLine("request.timeout.ms", advice.requestTimeout),
                             millisLine("socket.connection.setup.timeout.ms", advice.socketTimeout)};
    // A default that is enough stays: giving up sooner would only turn a stall into errors.
    const QStringList java =
        common + QStringList{millisLine("delivery.timeout.ms", std::max(advice.deliveryTimeout, javaDeliveryTimeout)),
                             millisLine("max.block.ms", std::max(advice.deliveryTimeout, javaMaxBlock))};
    const QStringList library =
        common +
        QStringList{millisLine("socket.timeout.ms", advice.socketTimeout),
                    millisLine("message.timeout.ms", std::max(advice.deliveryTimeout, libraryDeliveryTimeout))};
    QStringList spring;
    for (const QString& line : java)
        spring << "spring.kafka.producer." +
                      (line.startsWith("acks=") || line.startsWith("retries=") ? line : "properties." + line);
    return {java.join('\n'), spring.join('\n'), library.join('\n')};
}

QString adviceSummary(const Advice& advice) {
    return joined(
        {fill(Text::tr(
                  "To survive a write gap of %1, producers need a delivery timeout of at least %2, and callers over "
                  "HTTP a timeout of at least %3. This is based on %n run(s).",
                  nullptr, advice.runs),
              formatDuration(advice.gap), formatDuration(advice.deliveryTimeout), formatDuration(advice.httpTimeout)),
         advice.deliveryTimeout <= javaDeliveryTimeout ? Text::tr("The clients' default delivery timeouts are enough.")
                                                       : Translatable()});
}

Table advisedSettingsTable(const Advice& advice) {
    Table table{.title = Text::tr("Producer settings to paste"),
                .header = {Text::tr("Client"), Text::tr("Settings")},
                .code = true};
    if (advice.runs == 0)
        return table;
    table.note = fill(
        Text::tr(
            "Use a block whole. Its request and socket timeouts are shorter than the defaults, so that a client "
            "leaves a silent broker after %1, and not after Java's 30 s or librdkafka's 60 s. Its delivery timeout "
            "is not shortened. It could go down to %2, which only buys an earlier error when Kafka stays away."),
        formatDuration(advice.socketTimeout), formatDuration(advice.deliveryTimeout));
    const AdvisedSettings settings = advisedSettings(advice);
    table.rows = {{QString("Java"), settings.java},
                  {QString("Spring Boot"), settings.spring},
                  {QString("librdkafka"), settings.librdkafka}};
    return table;
}

Table adviceTable(const Advice& advice) {
    Table table{.title = Text::tr("Timeout advice"),
                .header = {Text::tr("Java"), "librdkafka", Text::tr("Enough"), Text::tr("Arithmetic")}};
    if (advice.runs == 0) {
        table.note = Text::tr("No advice: it needs a stall from which the cluster recovered by itself.");
        return table;
    }
    table.note = fill(
        Text::tr(
            "Based on %n run(s). The longest write gap was %1, for a client with short timeouts. Other faults, or a "
            "busy cluster, can cause longer gaps.",
            nullptr, advice.runs),
        formatDuration(advice.gap));
    const auto row = [&](const QString& java, const QString& library, qint64 value, const QString& arithmetic) {
        table.rows << QList<Cell>{java, library, QString::number(value), arithmetic};
    };
    const QString delivery = formatDuration(advice.deliveryTimeout);
    row("request.timeout.ms", "request.timeout.ms", toMillis(advice.requestTimeout),
        fill(Text::tr("4 × the p99 latency before the fault (%1), and at least 4 s"),
             formatDuration(advice.usualLatency)));
    row(Text::tr("None: Java uses request.timeout.ms"), "socket.timeout.ms", toMillis(advice.socketTimeout),
        fill(Text::tr("The request timeout (%1) plus a margin of 1 s. The client waits this long for a broker that "
                      "does not answer"),
             formatDuration(advice.requestTimeout)));
    row("delivery.timeout.ms", "message.timeout.ms", toMillis(advice.deliveryTimeout),
        fill(Text::tr("At least 2 × %1 (write gap) + %2 (socket timeout), rounded up. Java refuses less than "
                      "request.timeout.ms + linger.ms"),
             formatDuration(advice.gap), formatDuration(advice.socketTimeout)));
    row("retries", "retries", advice.retries,
        fill(Text::tr("At least %1 ÷ a back-off of 100 ms. The default, no limit, is right"), delivery));
    row("–", "queue.buffering.max.messages", advice.records,
        fill(Text::tr("At least %1 records/s × %2; put in your own rate. Keep the default, 100000, if that is more"),
             formatCount(advice.rate), delivery));
    row("buffer.memory", "–", advice.records * advice.size,
        fill(Text::tr("At least %1 buffered records × %2 bytes. Keep the default, 32 MiB, if that is more"),
             formatCount(advice.records), advice.size));
    row(Text::tr("HTTP clients' timeout, in ms"), {}, toMillis(advice.httpTimeout),
        fill(Text::tr("%1 + 1 s, so that the HTTP client gets the result"), delivery));
    return table;
}

} // namespace bd
