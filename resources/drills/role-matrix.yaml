version: 1
title: The role matrix
purpose: Every mix of controller, leader and coordinator on one lost node, and then two lost nodes.
length: 5m
needs: [lab, combined]
allow: [quorum-loss, below-min-isr, offline-partitions]
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: writer, acks: all, rate: 20}
consumers:
  - {name: billing}
predict:
  question: A node that holds some of the three roles dies. Which roles change hands?
  options: [All three., Just those that it held., The leader always; the others sometimes.]
  answer: 2
steps:
  - {arrange: standby, as: [follower]}
  - await: reads
  - {fault: kill, target: standby, name: follower-only}
  - await: failover
  - await: writes
  - heal: all
  - await: recovered

  - {arrange: standby, as: [leader]}
  - await: reads
  - {fault: kill, target: standby, name: leader}
  - await: failover
  - await: writes
  - heal: all
  - await: recovered

  - {arrange: standby, as: [follower, coordinator]}
  - await: reads
  - {fault: kill, target: standby, name: coordinator}
  - await: failover
  - await: writes
  - heal: all
  - await: recovered

  - {arrange: standby, as: [leader, coordinator]}
  - await: reads
  - {fault: kill, target: standby, name: leader+coordinator}
  - await: failover
  - await: writes
  - heal: all
  - await: recovered

  - {arrange: controller, as: [follower]}
  - await: reads
  - {fault: kill, target: controller, name: controller}
  - await: failover
  - await: writes
  - heal: all
  - await: recovered

  - {arrange: controller, as: [leader]}
  - await: reads
  - {fault: kill, target: controller, name: controller+leader}
  - await: failover
  - await: writes
  - heal: all
  - await: recovered

  - {arrange: controller, as: [follower, coordinator]}
  - await: reads
  - {fault: kill, target: controller, name: controller+coordinator}
  - await: failover
  - await: writes
  - heal: all
  - await: recovered

  - {arrange: controller, as: [leader, coordinator]}
  - await: reads
  - {fault: kill, target: controller, name: all-three}
  - await: failover
  - await: writes
  - heal: all
  - await: recovered

  - {arrange: controller, as: [leader, coordinator]}
  - await: reads
  - {fault: kill, target: [controller, standby], name: two-nodes, why: One voter of three can elect nobody.}
  - wait: 1s
  - {wait: 12s, name: two-lost, why: Every role stays with a dead node.}
  - heal: all
  - await: recovered
  - await: writes
expect:
  follower-only.elections: 0
  follower-only.controller_elections: 0
  follower-only.coordinator_moves: 0
  leader.elections: 1
  leader.controller_elections: 0
  leader.coordinator_moves: 0
  coordinator.elections: 0
  coordinator.controller_elections: 0
  coordinator.coordinator_moves: 1
  leader+coordinator.elections: 1
  leader+coordinator.controller_elections: 0
  leader+coordinator.coordinator_moves: 1
  controller.elections: 0
  controller.controller_elections: 1
  controller.coordinator_moves: 0
  controller+leader.elections: 1
  controller+leader.controller_elections: 1
  controller+leader.coordinator_moves: 0
  controller+coordinator.elections: 0
  controller+coordinator.controller_elections: 1
  controller+coordinator.coordinator_moves: 1
  all-three.elections: 1
  all-three.controller_elections: 1
  all-three.coordinator_moves: 1
  two-lost.acked: 0
  two-lost.leader_rank: 1
  two-lost.isr: 3
  writer.lost: 0
explain:
  - Each role moved just when its holder died. Even a node with none of them stalled the writes for {follower-only.write_stall}, as it was in the ISR. The leader cost {leader.write_stall}, and all three roles {all-three.write_stall}.
  - With two nodes lost, nothing moved, and {two-lost.acked} writes were acknowledged until they were back.
