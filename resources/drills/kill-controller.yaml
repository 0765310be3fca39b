version: 1
title: Kill the controller
purpose: The node that decides everything dies, and clients do not notice.
length: 35s
allow: [quorum-loss]
topic: {partitions: 1, replicas: 2, config: {min.insync.replicas: 1}}
producers:
  - {name: writer, acks: all, rate: 20}
consumers:
  - {name: billing}
predict:
  question: The active controller is killed. What happens to writes?
  options: [They stop until there is a controller again., They pause briefly., Nothing.]
  answer: 3
steps:
  - {arrange: controller, as: [], why: Otherwise its other roles would hide this one.}
  - await: reads
  - wait: 2s
  - {fault: kill, target: controller, name: crash, why: No record passes through the controller.}
  - {wait: 10s, name: without, why: "A standby takes over if there is one, or under ZooKeeper another broker. The leaders carry on either way."}
  - await: failover
  - {heal: all, why: "With no controller, the next broker to fail would not be replaced."}
  - await: recovered
expect:
  crash.elections: 0
  without.acked: "> 0"
  without.write_stall: "< 2s"
  writer.lost: 0
explain:
  - In ten seconds without that controller, {without.acked} writes were acknowledged and {without.read} records read. Leaders need the controller only when something has to change.
  - "New controllers elected: {crash.controller_elections}. A single controller has no standby, which is why clusters run three."
