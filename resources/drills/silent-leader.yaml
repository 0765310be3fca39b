version: 1
title: The silent leader
purpose: An election of seconds that a client with default timeouts feels for a minute, beside a tuned one.
length: 1m30s
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - name: default
    rate: 10
    config: {socket.timeout.ms: 60000, request.timeout.ms: 30000, socket.connection.setup.timeout.ms: 30000}
  - name: tuned
    rate: 10
    config: {socket.timeout.ms: 5000, request.timeout.ms: 4000}
predict:
  question: The leader's network goes silent, and a new leader is elected within ten seconds. When does a librdkafka producer with default settings write again?
  options: [Right after the election., After about a minute., Only once the old leader is back.]
  answer: 2
steps:
  - wait: 3s
  - {fault: isolate, target: "leader:0", name: silence, why: "Its packets vanish. Unlike a crash, that closes no connection."}
  - await: failover
  - {await: writes, why: There is a new leader. The default client is still waiting for the old one's answer.}
  - fault: cut-peers
    target: "victim:silence"
    why: We want to ask the old leader what it believes, without letting it hear the news.
  - {heal: "victim:silence", why: Clients can reach it again. The cluster still cannot.}
  - {wait: 6s, name: asked, why: Nobody has been able to tell it otherwise.}
  - heal: all
  - await: recovered
  - await: writes
expect:
  silence.elections: 1
  default.write_gap: "> 45s"
  tuned.write_gap: "< 30s"
  asked.claimants: 2
  default.lost: 0
  tuned.lost: 0
explain:
  - The election took {silence.election_gap}. The tuned client stalled for {tuned.write_gap}, and the default one for {default.write_gap}, because only socket.timeout.ms makes it give up on a silent broker.
  - "{asked.claimants} brokers believed that they led. With acks=all that does no harm, since the old one has no followers to confirm a write."
  - These producers are librdkafka's. Java's client gives up on a silent broker after request.timeout.ms, which is 30 s by default.
