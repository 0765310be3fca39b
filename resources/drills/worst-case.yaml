version: 1
title: The worst case
purpose: One node is controller, leader and coordinator, and dies.
length: 45s
needs: [lab, controller-on-broker]
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: writer, acks: all, rate: 20}
consumers:
  - {name: billing}
predict:
  question: The node that dies is controller, leader and coordinator. Which role is filled first?
  options: [The leader., The controller., The coordinator.]
  answer: 2
steps:
  - {arrange: controller, as: [leader, coordinator], why: Sooner or later this happens by chance.}
  - await: reads
  - {fault: kill, target: controller, name: crash, why: The node that would notice a dead leader is the one that died.}
  - {await: failover, why: "First there must be a new controller. Only that can elect a leader."}
  - await: writes
  - await: reads
  - heal: all
  - await: recovered
expect:
  crash.controller_elections: 1
  crash.elections: 1
  crash.coordinator_moves: 1
  writer.lost: 0
explain:
  - The new leader came after {crash.election_gap}. Writes stalled for {crash.write_stall}, and commits for {crash.commit_stall}.
  - Under KRaft, the controller's own election comes first, and then a whole broker session, which it starts afresh. Under ZooKeeper, one session ends for both roles.
  - Even so, {writer.lost} records were lost. Set timeouts for this case.
