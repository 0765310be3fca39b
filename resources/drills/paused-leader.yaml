version: 1
title: A leader that pauses
purpose: A short freeze and a long one, as from garbage collection or a stalled virtual machine.
length: 40s
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: writer, acks: all, rate: 20}
predict:
  question: The leader freezes for one second, and later for longer than its session. When is a new leader elected?
  options: [Both times., Only the second time., Never.]
  answer: 2
steps:
  - wait: 2s
  - {fault: pause, target: "leader:0", for: 1s, name: brief, title: Freeze the leader for one second., why: "Its connections stay open, and nothing is answered."}
  - await: writes
  - wait: 2s
  - {fault: pause, target: "leader:0", name: long, title: Freeze it until the cluster reacts., why: From outside this looks like the short pause. Only time tells them apart.}
  - await: failover
  - await: writes
  - {heal: all, why: "It wakes up as leader, learns that it is not, and follows."}
  - await: recovered
expect:
  brief.elections: 0
  long.elections: 1
  writer.lost: 0
  writer.duplicated: 0
explain:
  - The short pause stalled writes for {brief.write_stall}, with no election. After the long one there was a new leader in {long.election_gap}.
  - A shorter broker.session.timeout.ms finds a dead broker sooner, and turns more pauses into elections.
