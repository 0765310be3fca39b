version: 1
title: One copy, or three
purpose: The same crash twice, first with one replica and then with three.
length: 1m
# New replicas lift the cap on min ISR before they have caught up.
allow: [offline-partitions, below-min-isr]
topic: {partitions: 1, replicas: 1, config: {min.insync.replicas: 2}}
producers:
  - {name: writer, acks: all, rate: 20}
predict:
  question: A partition has one replica, and its broker crashes. Two other brokers are healthy. What happens to writes?
  options: [Another broker takes them., They wait until that broker is back.]
  answer: 2
steps:
  - wait: 2s
  - {fault: kill, target: "leader:0", name: one-copy, why: This broker has the only copy of the log.}
  - await: failover
  - {wait: 3s, name: offline, why: "The other brokers are healthy, but have nothing to serve."}
  - {heal: all, why: Only this broker's disk can bring the partition back.}
  - await: recovered
  - await: writes
  - {replicate: topic, copies: 3, why: "Two more brokers copy the log, and join the ISR."}
  - wait: 2s
  - {fault: kill, target: "leader:0", name: three-copies, why: The same crash. Now two followers have every record.}
  - await: failover
  - await: writes
  - {wait: 3s, name: carried-on, why: "The broker is still dead, and writes go on."}
  - heal: all
  - await: recovered
expect:
  one-copy.offline: 1
  offline.acked: 0
  three-copies.elections: 1
  carried-on.acked: "> 0"
  writer.lost: 0
explain:
  - With one copy, writes stood still for {one-copy.write_stall}, which is as long as the broker stayed away. Had its disk died, the records would be gone.
  - With three, they paused for {three-copies.write_stall}, and went on while the broker was still dead.
