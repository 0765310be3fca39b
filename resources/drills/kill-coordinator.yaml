version: 1
title: Kill the group's coordinator
purpose: A broker with no part in the topic dies. Only the consumer group feels it.
length: 35s
topic: {partitions: 1, replicas: 2, config: {min.insync.replicas: 1}}
producers:
  - {name: writer, acks: all, rate: 20}
consumers:
  - {name: billing}
predict:
  question: The broker that coordinates the consumer group is killed. It holds no replica of the topic. What stalls?
  options: [Writes., Reads., The commits of offsets., Nothing.]
  answer: 3
steps:
  - arrange: coordinator
    as: [coordinator]
    why: Otherwise its other roles would hide this one.
  - await: reads
  - wait: 2s
  - fault: kill
    target: coordinator
    name: crash
    why: It leads the partition of __consumer_offsets in which this group's offsets are kept.
  - {await: failover, why: The consumer goes on fetching from the topic's leader.}
  - {await: reads, why: The new leader of that partition loads the offsets and takes the group over.}
  - heal: all
  - await: recovered
expect:
  crash.coordinator_moves: 1
  crash.elections: 0
  crash.commit_stall: "> 2s"
  crash.write_stall: "< 2s"
  writer.lost: 0
explain:
  - Commits stalled for {crash.commit_stall}. The longest gap in writes was {writer.write_gap}, and in reads {billing.read_gap}.
  - Had the consumer crashed in that time, its successor would have read those records again.
