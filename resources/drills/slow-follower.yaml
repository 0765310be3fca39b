version: 1
title: A follower that falls behind
purpose: A live follower lags, leaves the ISR, and is passed over in the election.
length: 1m15s
needs: [separate-quorum]
allow: [below-min-isr]
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: safe, acks: all, rate: 5}
  - {name: busy, acks: 1, rate: 20}
predict:
  question: The follower that is next in line is alive, but far behind. The leader dies. Who takes over?
  options: [The one that is next in line., The other follower., Nobody.]
  answer: 2
steps:
  - wait: 2s
  - fault: cut-peers
    target: "follower:0"
    from: "leader:0"
    direction: out
    name: starved
    why: It cannot fetch from the leader, but its heartbeats still reach the controller.
  - {await: failover, why: "The leader puts up with it for replica.lag.time.max.ms, 30 s by default."}
  - await: writes
  - {wait: 3s, name: behind, why: "It is up and registered, and no longer in sync."}
  - {fault: kill, target: "leader:0", name: crash, why: Only a replica in the ISR is sure to have every acknowledged record.}
  - {await: writes, why: "The slow follower can fetch from the new leader, and catches up."}
  - {wait: 1s, name: afterwards}
  - heal: all
  - await: recovered
expect:
  behind.brokers: ">= 3"
  behind.isr: 2
  behind.lag: "> 0"
  afterwards.leader_rank: 3
  safe.lost: 0
explain:
  - The follower was {behind.lag} records behind, while all {behind.brokers} brokers counted as alive. Being alive and being in sync are judged apart, the one by the controller and the other by the leader.
  - The new leader is number {afterwards.leader_rank} in the replica list. Number 2 was passed over.
  - From Kafka 4.1, an eligible leader replica can be elected too. That is one that left the ISR while it fell below min ISR, which this follower did not.
