#include "core/report/host_mask.h"

#include "core/journal/event_codec.h"

#include <QHostAddress>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

namespace bd {
namespace {

class HostMask {
public:
    void learn(const RunModel& run) {
        for (const TimedRoles& seen : run.history) {
            for (const NodeRoles& node : seen.roles.nodes) {
                know(node.address.host);
                know(node.controllerAddress.host);
            }
        }
        for (const FaultRecord& fault : run.faults)
            know(Endpoint::parse(fault.plan.host.section('@', -1), 22).value_or(Endpoint()).host);
        for (const ProducerSpec& producer : run.start.workload.producers)
            know(QUrl(producer.request.url).host());
    }

    Event::Body masked(const Event::Body& body) {
        const QJsonValue json = masked(QJsonDocument::fromJson(encodeEvent(body)).object());
        return decodeEvent(eventType(body), json.toJson()).value();
    }

    Annotations masked(const Annotations& annotations) {
        return decodeAnnotations(masked(QJsonDocument::fromJson(encodeAnnotations(annotations)).object()).toJson())
            .value_or(Annotations());
    }

private:
    void know(const QString& host) {
        if (!host.isEmpty() && !m_hosts.contains(host.toLower()))
            m_hosts << host.toLower();
    }

    /// A known host, its first label alone, another host of its domain, or an address.
    qsizetype indexOf(const QString& word) {
        const QString name = word.toLower();
        const auto shortened = std::ranges::find_if(m_hosts, [&](const QString& host) {
            return host == name || (host.startsWith(name + '.') && name.size() > 3 &&
                                    name.contains(QRegularExpression("[a-z].*[\\d-]")));
        });
        if (shortened != m_hosts.end())
            return shortened - m_hosts.begin();
        const auto neighbour = [&](const QString& host) {
            return host.count('.') > 1 && QHostAddress(host).isNull() && name.endsWith('.' + host.section('.', -2));
        };
        static const QRegularExpression dashed(R"(\A(ip|ec2)(-\d+){4})");
        const bool address = name.contains(dashed) || ((name.count('.') == 3 || name.count(':') > 1) &&
                                                       name.size() > 2 && !QHostAddress(name).isNull());
        if (!address && std::ranges::none_of(m_hosts, neighbour))
            return -1;
        know(name);
        return m_hosts.size() - 1;
    }

    QString masked(const QString& text) {
        static const QRegularExpression word(
            R"((?<![\w:])(?:[0-9A-Fa-f]{0,4}:){2,7}[0-9A-Fa-f]{0,4}(?![\w.])|\w(?:[\w.-]*\w)?)");
        QString result;
        qsizetype copied = 0;
        for (const auto& match : word.globalMatch(text)) {
            if (const qsizetype index = indexOf(match.captured()); index >= 0) {
                result += text.mid(copied, match.capturedStart() - copied) + "host-" + QString::number(index + 1);
                copied = match.capturedEnd();
            }
        }
        return result + text.mid(copied);
    }

    QJsonValue masked(const QJsonValue& value) {
        if (value.isString())
            return masked(value.toString());
        if (value.isArray()) {
            QJsonArray array;
            for (const QJsonValue item : value.toArray())
                array << masked(item);
            return array;
        }
        QJsonObject object = value.toObject();
        for (auto each = object.begin(); each != object.end(); ++each)
            each.value() = masked(QJsonValue(each.value()));
        return value.isObject() ? object : value;
    }

    QStringList m_hosts;
};

} // namespace

std::vector<RunModel> maskHosts(const std::vector<const RunModel*>& runs) {
    HostMask mask;
    for (const RunModel* run : runs)
        mask.learn(*run);
    std::vector<RunModel> copies;
    for (const RunModel* run : runs) {
        RunModel& copy = copies.emplace_back();
        for (const Event& event : run->events)
            copy.apply(Event{event.at, mask.masked(event.body)});
        for (const auto& [at, roles] : run->history)
            copy.apply(Event{at, mask.masked(Event::Body(RolesSeen{roles}))});
        copy.now = run->now;
        copy.cluster = run->cluster;
        copy.annotations = mask.masked(run->annotations);
        copy.damage = run->damage;
        copy.producers = run->producers;
        copy.consumers = run->consumers;
        copy.logEnds = run->logEnds;
        copy.watches = run->watches;
    }
    return copies;
}

} // namespace bd
