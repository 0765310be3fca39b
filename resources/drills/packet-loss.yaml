version: 1
title: A network that loses packets
purpose: One packet in ten is dropped at the leader. Nothing fails, and everything is slow.
length: 30s
allow: [below-min-isr] # the guard assumes the worst: that the followers fall behind
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: writer, acks: all, rate: 50}
predict:
  question: The leader's network drops one packet in ten. What happens to records?
  options: [About one in ten is lost., Some are stored twice., "None is lost, but they take longer."]
  answer: 3
steps:
  - {wait: 5s, name: calm}
  - {fault: loss, target: "leader:0", percent: 10, name: lossy, why: "TCP sends each lost packet again, after 200 ms or more, and all that follows it waits."}
  - {wait: 10s, name: slow, title: Watch the writes stutter., why: "With acks=all, each write crosses this network four times or more.", show: producers}
  - heal: all
  - await: recovered
  - await: writes
expect:
  slow.acked: "> 0"
  slow.write_stall: "> calm.write_stall"
  writer.lost: 0
  writer.duplicated: 0
explain:
  - Writes stalled for up to {slow.write_stall} at a time, and {writer.lost} records were lost. Lost packets cost time, and not records.
  - Heartbeats are small and usually get through, so the cluster can keep such a leader for as long as the trouble lasts. Alert on latency.
