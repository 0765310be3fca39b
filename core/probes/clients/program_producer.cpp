#include "core/probes/clients/producer_client.h"

namespace bd {
namespace {

class ProgramProducer : public ProducerClient {
public:
    explicit ProgramProducer(std::unique_ptr<LineClient> client) : m_client(std::move(client)) {}
    ~ProgramProducer() override { m_client->quit(); }

    void send(qint64 number, int partition, const QByteArray& value) override {
        m_client->say("send " + QByteArray::number(number) + ' ' + QByteArray::number(partition) + ' ' + value);
    }
    void begin() override { m_client->say("begin"); }
    void end(bool commit) override { m_client->say(commit ? "commit" : "abort"); }

    Result<QList<Answer>> poll(Duration timeout) override {
        BD_TRY(lines, m_client->listen(timeout));
        QList<Answer> answers;
        for (const LineClient::Words& words : std::as_const(lines)) {
            const auto name = [&](qsizetype at) { return QString::fromUtf8(words.value(at).left(60)); };
            const qint64 number = words.value(1).toLongLong();
            if (words[0] == "ack" && words.size() == 3)
                answers << Answer{number, Outcome::Acknowledged, {}, words[2].toLongLong()};
            else if ((words[0] == "rejected" || words[0] == "unknown") && words.size() == 3)
                answers << Answer{number, words[0] == "rejected" ? Outcome::Rejected : Outcome::Unknown, name(2)};
            else if (words[0] == "committed")
                answers << Answer{.outcome = Outcome::Acknowledged};
            else if (words[0] == "aborted" || words[0] == "indeterminate")
                answers << Answer{.outcome = words[0] == "aborted" ? Outcome::Rejected : Outcome::Unknown,
                                  .error = name(1)};
        }
        return answers;
    }

private:
    std::unique_ptr<LineClient> m_client;
};

} // namespace

Result<std::unique_ptr<ProducerClient>> openProgramProducer(const ClientStart& start, const QString& topic,
                                                            const std::stop_token& stop) {
    BD_TRY(client, LineClient::open(start, "producer", topic, stop));
    return std::make_unique<ProgramProducer>(std::move(client));
}

} // namespace bd
