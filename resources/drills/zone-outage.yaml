version: 1
title: A zone goes dark
purpose: A broker and a controller fall together, with their zone.
length: 45s
needs: [three-controllers]
topic: {partitions: 3, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: writer, acks: all, rate: 30}
consumers:
  - {name: billing}
predict:
  question: Replicas and controllers are spread over three zones. One zone is lost. What happens to writes?
  options: [A third of the partitions stay offline., "All pause, and all go on.", Nothing.]
  answer: 2
steps:
  - wait: 3s
  - {fault: kill, target: zone, name: outage, why: Each partition and the quorum have one member there.}
  - {await: failover, why: Two controllers of three are a majority.}
  - await: writes
  - {wait: 3s, name: two-zones, why: There is no replica left to spare.}
  - heal: all
  - await: recovered
expect:
  outage.elections: "> 0"
  two-zones.offline: 0
  two-zones.isr: 2
  two-zones.acked: "> 0"
  writer.lost: 0
explain:
  - Writes paused for {outage.write_stall} on every partition, since each had its leader or a follower in that zone. Then they went on with {two-zones.isr} replicas in sync.
  - With two zones, one of them would hold two replicas of three, and its loss would stop the writes.
