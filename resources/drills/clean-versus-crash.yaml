version: 1
title: A clean stop, and a crash
purpose: SIGTERM beside kill -9, on the same leader.
length: 1m
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: writer, acks: all, rate: 40}
predict:
  question: A leader is stopped with SIGTERM, and later killed with kill -9. Which stalls the writes for longer?
  options: ["SIGTERM: shutting down takes time.", "kill -9: nobody is told.", They are about the same.]
  answer: 2
steps:
  - wait: 3s
  - {fault: stop, target: "leader:0", name: clean, why: The broker asks the controller to move its leaderships before it goes.}
  - await: failover
  - await: writes
  - heal: all
  - await: recovered
  - {elect: preferred, why: "The same broker leads again, so that the two can be compared."}
  - wait: 3s
  - {fault: kill, target: "leader:0", name: crash, why: The controller learns of this only from the heartbeats that stay away.}
  - await: failover
  - await: writes
  - heal: all
  - await: recovered
expect:
  clean.elections: 1
  crash.elections: 1
  crash.election_gap: "> clean.election_gap"
  crash.write_stall: "> clean.write_stall"
  writer.lost: 0
explain:
  - After SIGTERM there was a new leader in {clean.election_gap}; after kill -9, in {crash.election_gap}. Electing is quick both times. Finding out is what takes long.
  - So a rolling restart says little about how a cluster takes a crash.
