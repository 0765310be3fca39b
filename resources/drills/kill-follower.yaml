version: 1
title: Kill a follower
purpose: No leader fails and nobody is elected, yet writes with acks=all stall.
length: 35s
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: acks-all, acks: all, rate: 20}
  - {name: acks-1, acks: 1, rate: 20}
consumers:
  - {name: billing}
predict:
  question: A follower is killed, and the leader is well. Who notices?
  options: [Nobody., Every producer., "Producers with acks=all, and consumers."]
  answer: 3
steps:
  - wait: 3s
  - fault: kill
    target: "follower:0"
    name: crash
    why: It stays in the ISR until the cluster gives up on it, and the high watermark waits for the whole ISR.
  - {await: failover, why: The leader's log grows past the high watermark.}
  - await: writes
  - {wait: 2s, why: Two replicas are enough for min ISR 2.}
  - heal: all
  - await: recovered
expect:
  crash.elections: 0
  acks-all.write_gap: "> 2s"
  acks-1.write_gap: "< acks-all.write_gap"
  billing.read_gap: "> 2s"
  acks-all.lost: 0
explain:
  - There was no election. Still, acks=all waited {acks-all.write_gap} for the dead follower to leave the ISR, and the consumer waited {billing.read_gap}, since it reads only up to the high watermark.
  - The longest gap for acks=1 was {acks-1.write_gap}. It asks the leader alone.
