version: 1
title: A hasty roll
purpose: The next broker is stopped as soon as the last one's port is open, before it has caught up.
length: 1m
needs: [lab, separate-quorum]
allow: [below-min-isr, offline-partitions]
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: writer, acks: all, idempotent: false, rate: 100, size: 2000, config: {retries: 0, request.timeout.ms: 1000}}
predict:
  question: A restarted broker listens on its port again. Is it safe to stop the next one?
  options: ["Yes: it is up.", "No: it may still be copying what it has missed."]
  answer: 2
steps:
  - wait: 2s
  - {fault: throttle, target: "leader:0", rate: 5mbit, title: Slow the leader's network down., why: "A real broker has gigabytes to copy. This makes a few megabytes take as long."}
  - {fault: stop, target: "follower:0", for: 15s, name: first, why: It is started again as soon as this step is over.}
  - {fault: stop, target: "follower:0", name: second, title: Stop the other follower at once., why: "The first one's port is open, which is all that many scripts wait for."}
  - {wait: 3s, name: alone, title: The leader is alone in the ISR., show: isr}
  - heal: all
  - await: recovered
  - await: writes
expect:
  second.isr: 1
  writer.errors.NOT_ENOUGH_REPLICAS: "> 0"
  writer.lost: 0
explain:
  - The ISR fell to {second.isr}, and {writer.rejected} writes were refused, although two brokers were running all the time.
  - An open port says nothing about the log. Wait until no partition is under-replicated, as the step "roll" does.
