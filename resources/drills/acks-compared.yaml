version: 1
title: acks=0, 1 and all
purpose: Three producers go through one fault. Two of them really lose records.
length: 40s
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: acks-0, acks: 0, rate: 20}
  - {name: acks-1, acks: 1, rate: 20}
  - {name: acks-all, acks: all, rate: 20}
predict:
  question: The leader is cut off from the cluster, but its clients still reach it. Who loses records?
  options: [Nobody., Only acks=0., acks=0 and acks=1., All three.]
  answer: 3
steps:
  - {wait: 3s, title: Three producers write to one leader., why: "acks=0 waits for nobody, acks=1 for the leader, and acks=all for the whole ISR.", show: producers}
  - fault: cut-peers
    target: "leader:0"
    name: split
    title: Cut the leader off from the cluster, but not from its clients.
    why: It goes on taking writes, which no follower can fetch.
  - {await: failover, title: Wait for a new leader., why: The controller elects one. The old leader does not hear of it., show: leaders}
  - {wait: 4s, title: Two brokers now believe that they lead., why: The two logs now hold different records at the same offsets., show: logs}
  - {heal: all, why: "The old leader learns that it is a follower, and cuts its log back to match."}
  - await: recovered
  - await: writes
expect:
  acks-0.missing: "> 0"
  acks-1.lost: "> 0"
  acks-all.lost: 0
explain:
  - acks=1 lost {acks-1.lost} records that it had been told were stored. acks=0 is missing {acks-0.missing}, and was never told anything.
  - acks=all lost {acks-all.lost}. The cut-off leader could not acknowledge its writes, so it waited {acks-all.write_gap} and sent them again to the new one.
  - Java's client has used acks=all and idempotence by default since Kafka 3.0. librdkafka has acks=all too, but idempotence off, so what it sends again can be stored twice.
