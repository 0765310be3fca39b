version: 1
title: An eligible leader replica
purpose: From Kafka 4.1, a replica outside the ISR can win a clean election.
length: 50s
needs: [dedicated, eligible-leaders]
allow: [below-min-isr, offline-partitions]
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: strict, acks: all, idempotent: false, rate: 20, config: {retries: 0, request.timeout.ms: 2000}}
predict:
  question: Min ISR is 2, and unclean election is off. Both followers stop in turn, and the leader dies. Can the follower that stopped last take over?
  options: ["No: it is not in the ISR.", "Yes, and no acknowledged record is lost."]
  answer: 2
steps:
  - wait: 2s
  - {fault: stop, target: "follower:0", why: Two replicas in sync are still enough.}
  - await: failover
  - wait: 3s
  - {fault: stop, target: "follower:0", name: last, why: "Below min ISR the high watermark stands still, so this replica keeps every committed record."}
  - await: failover
  - {wait: 3s, name: remembered, title: The controller remembers it as eligible., show: isr}
  - {fault: kill, target: "leader:0", title: Kill the leader., why: The ISR is now empty.}
  - {heal: "victim:last", why: "Before Kafka 4.1, the partition would stay offline until the old leader was back."}
  - await: failover
  - {wait: 5s, name: elected, title: It leads., why: "It is alone, so writes with acks=all are still refused.", show: leaders}
  - heal: all
  - await: recovered
  - await: writes
expect:
  remembered.eligible: 1
  elected.leader_rank: 3
  strict.lost: 0
explain:
  - A replica that was not in the ISR became leader, and {strict.lost} acknowledged records were lost.
  - That promise is for acks=all. Records that the lone leader had accepted with acks=1 would have been lost in this clean election.
