version: 1
title: Java or librdkafka
purpose: Two client libraries with their own defaults meet the same silent leader.
length: 1m30s
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: java, client: java, rate: 10}
  - name: librdkafka
    rate: 10
    config: {socket.timeout.ms: 60000, request.timeout.ms: 30000, socket.connection.setup.timeout.ms: 30000}
  - {name: tuned, rate: 10}
predict:
  question: The leader goes silent. Which client, with its default settings, writes again first?
  options: [The Java client., librdkafka., Both at once.]
  answer: 1
steps:
  - wait: 3s
  - {fault: isolate, target: "leader:0", name: silence, why: "Its packets vanish. Unlike a crash, that closes no connection."}
  - await: failover
  - await: writes
  - heal: all
expect:
  java.write_gap: "> 25s"
  librdkafka.write_gap: "> java.write_gap"
  tuned.write_gap: "< java.write_gap"
  java.lost: 0
  librdkafka.lost: 0
explain:
  - The Java client waited {java.write_gap} for the silent broker, as request.timeout.ms says. librdkafka waited {librdkafka.write_gap}, as socket.timeout.ms says. With short timeouts it took {tuned.write_gap}.
