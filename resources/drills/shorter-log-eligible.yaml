version: 1
title: The same, with eligible leader replicas
purpose: From Kafka 4.1, a broker that did not shut down cleanly is not trusted to have the whole log.
length: 1m
needs: [lab, dedicated, eligible-leaders]
allow: [below-min-isr, offline-partitions]
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: writer, acks: all, idempotent: false, rate: 20, config: {retries: 0, request.timeout.ms: 2000}}
predict:
  question: Both followers stop, and then the leader loses power. It returns first, with a shorter log. What happens?
  options: ["It leads again, and the followers cut their logs to match.", The partition waits for a follower that has every record.]
  answer: 2
steps:
  - wait: 4s
  - {fault: stop, target: "follower:0", why: Two replicas in sync are still enough.}
  - await: failover
  - {fault: stop, target: "follower:0", why: It has every acknowledged record. From now on writes are refused.}
  - await: failover
  - {fault: power-cut, target: "leader:0", for: 2s, why: The last replica in the ISR loses the last thirty seconds of its log.}
  - {wait: 8s, title: The old leader is back., show: leaders}
  - {wait: 2s, name: back, title: "Who leads now?", show: leaders}
  - heal: all
  - await: recovered
  - await: writes
expect:
  back.offline: 1
  writer.lost: 0
explain:
  - The controller knew that the old leader had crashed, and waited for the follower that had stopped last. So {writer.lost} acknowledged records were lost.
