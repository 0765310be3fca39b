version: 1
title: The tombstone and the rebuild
purpose: A view that is built from a compacted topic forgets a deleted customer only if the build is quick enough.
length: 35s
topic: {partitions: 1}
streams:
  # A build uses up its topic's old values, so each has its own. In both, CUST-0001 has two values and then a tombstone.
  - name: for-quick
    events: preferences
    count: 30
    config: &compacted
      cleanup.policy: compact
      delete.retention.ms: 20000
      segment.ms: 1000
      min.cleanable.dirty.ratio: 0.01
  - {name: for-slow, events: preferences, count: 30, config: *compacted}
predict:
  question: A build has read a customer's values, and then takes longer than delete.retention.ms to reach the deletion. What does the view hold?
  options: [Nothing of that customer., "The customer's last value, for good.", Nothing. The build fails.]
  answer: 2
steps:
  - {send: for-quick, why: One customer has two values and then a tombstone.}
  - {send: for-slow}
  - rebuild: for-quick
    pause: compacted
    name: quick
    why: It reads the customer's values, waits until the cleaner is seen to have removed them, and reads on.
  - rebuild: for-slow
    pause: purged
    name: slow
    why: This one waits until the tombstone has gone too, which takes delete.retention.ms.
  - {rebuild: for-slow, name: afresh, why: A build that begins now meets neither the values nor the tombstone.}
expect:
  quick.cleaned: "> 0"
  quick.build_time: "< quick.tombstone_time"
  quick.tombstones: 1
  quick.ghosts: 0
  quick.wrong: 0
  slow.build_time: "> slow.tombstone_time"
  slow.tombstones: 0
  slow.ghosts: 1
  slow.wrong: 1
  afresh.ghosts: 0
assumptions:
  - claim: Reading a compacted topic from its start always gives the current state.
    disproved_by: {slow.ghosts: "> 0"}
    instead: Set delete.retention.ms above the slowest rebuild, and throw away a build that took longer.
explain:
  - The quick build took {quick.build_time}, against a delete.retention.ms of {quick.tombstone_time}. The cleaner removed {quick.cleaned} records meanwhile, but the build still met the tombstone, and had {quick.ghosts} deleted customers left.
  - The slow one took {slow.build_time}, read {slow.tombstones} tombstones, and kept {slow.ghosts}. No later record will tell it of that deletion.
