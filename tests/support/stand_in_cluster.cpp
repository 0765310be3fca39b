#include "tests/support/stand_in_cluster.h"

#include "core/base/text.h"
#include "core/kafka/wire/requests.h"
#include "core/kafka/wire/wire_format.h"
#include "core/run/open_cluster.h"
#include "tests/support/rig.h"

#include <netinet/in.h>
#include <poll.h>

namespace bd::test {

StandInCluster::StandInCluster(int brokers, int partitions) : m_topics(partitions / 10) {
    for (int id = 0; id < brokers; ++id) {
        const int listener = m_listeners.emplace_back(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)).get();
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* plain = reinterpret_cast<sockaddr*>(&address);
        if (bind(listener, plain, size) != 0 || listen(listener, 16) != 0 || getsockname(listener, plain, &size) != 0)
            qFatal("The stand-in cannot listen");
        m_ports << ntohs(address.sin_port);
    }
    m_everything = metadata(m_topics);
    m_atStart = {metadata(0), m_everything};
    m_thread = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

Cluster StandInCluster::cluster() const {
    ScriptedPrompter nobody;
    return openCluster({.name = "stand-in", .bootstrap = {{"127.0.0.1", m_ports.last()}}}, nobody).value();
}

void StandInCluster::fence(int broker, bool answers) {
    const std::scoped_lock lock(m_mutex);
    m_dead << broker;
    if (answers)
        m_stale << broker;
    m_everything = metadata(m_topics);
}

QByteArray StandInCluster::metadata(int topics) const {
    WireWriter reply;
    const auto ids = [&](const QList<int>& list) {
        reply.count(list.size());
        for (const int id : list)
            reply.number(id);
    };
    const int brokers = int(m_ports.size());
    reply.number(0).count(brokers - m_dead.size());
    for (int id = 0; id < brokers; ++id) {
        if (!m_dead.contains(id))
            reply.number(id).string("127.0.0.1").number(m_ports[id]).string(asText(id % 3));
    }
    reply.string("stand-in").number(brokers - 1).count(topics);
    for (int topic = 0; topic < topics; ++topic) {
        reply.number<qint16>(0)
            .string(topic + 1 < topics ? fill("topic-%1", topic) : offsetsTopic)
            .number<qint8>(topic + 1 == topics)
            .count(10);
        for (int partition = 0; partition < 10; ++partition) {
            const int first = topic * 10 + partition;
            const QList<int> replicas{first % brokers, (first + 1) % brokers, (first + 2) % brokers};
            QList<int> isr = replicas;
            isr.removeIf([&](int id) { return m_dead.contains(id); });
            reply.number<qint16>(0)
                .number(partition)
                .number(isr.value(0, -1))
                .number(int(isr.isEmpty() ? replicas.size() : replicas.indexOf(isr.first()))); // the epoch only rises
            for (const QList<int>& list : {replicas, isr, {}})
                ids(list);
        }
    }
    return reply.bytes();
}

QByteArray StandInCluster::answer(int broker, QByteArrayView request) {
    WireReader reader(request);
    const auto key = ApiKey(reader.number<qint16>());
    reader.skip(2);
    const QByteArray correlation = WireWriter().number(reader.number<qint32>()).bytes();
    reader.string();
    const std::scoped_lock lock(m_mutex);
    if (m_dead.contains(broker) && !m_stale.contains(broker))
        return {};
    // Without DescribeQuorum it passes for a cluster under ZooKeeper.
    if (key == ApiKey::ApiVersions)
        return correlation + WireWriter()
                                 .number<qint16>(0)
                                 .count(1)
                                 .number(qint16(ApiKey::Metadata))
                                 .number<qint16>(0)
                                 .number<qint16>(7)
                                 .bytes();
    if (key == ApiKey::ListGroups)
        return correlation +
               WireWriter().number<qint16>(0).count(1).string(fill("group-%1", broker)).string("consumer").bytes();
    if (key != ApiKey::Metadata)
        return {};
    const bool topics = reader.number<qint32>() != 0;
    return correlation + (m_stale.contains(broker) ? m_atStart.at(topics ? 1 : 0)
                          : topics                 ? m_everything
                                                   : metadata(0));
}

void StandInCluster::serve(const std::stop_token& stop) {
    std::vector<pollfd> watched;
    watched.reserve(m_listeners.size());
    for (const FileDescriptor& listener : m_listeners)
        watched.push_back({listener.get(), POLLIN});
    std::map<int, std::pair<FileDescriptor, int>> connections; // with their brokers
    while (!stop.stop_requested()) {
        poll(watched.data(), watched.size(), 50);
        for (size_t i = 0; i < watched.size(); ++i) {
            const int descriptor = watched[i].fd;
            if (std::exchange(watched[i].revents, 0) == 0)
                continue;
            if (i < m_listeners.size()) {
                watched.push_back({accept4(descriptor, nullptr, nullptr, SOCK_CLOEXEC), POLLIN});
                connections[watched.back().fd] = {FileDescriptor(watched.back().fd), int(i)};
                continue;
            }
            // A request is small, and comes in one piece.
            std::array<char, 4096> request{};
            const ssize_t size = recv(descriptor, request.data(), request.size(), 0);
            QByteArray reply =
                size > 4 ? answer(connections[descriptor].second, {request.data() + 4, size - 4}) : QByteArray();
            if (!reply.isEmpty())
                reply.prepend(WireWriter().number(qint32(reply.size())).bytes());
            bytesSent += reply.size();
            if (reply.isEmpty() || send(descriptor, reply.constData(), reply.size(), MSG_NOSIGNAL) < 0) {
                connections.erase(descriptor);
                watched[i].fd = -1;
            }
        }
        std::erase_if(watched, [](const pollfd& each) { return each.fd < 0; });
    }
}

} // namespace bd::test
