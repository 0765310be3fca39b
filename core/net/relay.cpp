#include "core/net/relay.h"

#include "core/net/tcp.h"

#include <QTcpSocket>

namespace bd {

Relay::Relay(const Sockets& sockets, const Endpoint& target) {
    m_server.setListenBacklogSize(512);
    m_server.listen(QHostAddress::LocalHost);
    QObject::connect(&m_server, &QTcpServer::pendingConnectionAvailable, &m_server, [this, sockets, target] {
        QTcpSocket* near = m_server.nextPendingConnection();
        QObject::connect(near, &QTcpSocket::disconnected, near, &QObject::deleteLater);
        auto socket = connectTcp(*sockets, target, Deadline::in(100ms));
        if (!socket) {
            near->close();
            return;
        }
        auto* far = new QTcpSocket(near);
        far->setSocketDescriptor(socket->release());
        near->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        QObject::connect(near, &QIODevice::readyRead, far, [near, far] { far->write(near->readAll()); });
        QObject::connect(far, &QIODevice::readyRead, near, [near, far] { near->write(far->readAll()); });
        QObject::connect(far, &QTcpSocket::disconnected, near, &QTcpSocket::disconnectFromHost, Qt::QueuedConnection);
    });
}

} // namespace bd
