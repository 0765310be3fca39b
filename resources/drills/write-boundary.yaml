version: 1
title: The write boundary
purpose: Where writes stop, what the caller is told, and how it gets all 240 settlements stored afterwards.
length: 35s
needs: [dedicated]
allow: [below-min-isr]
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: caller, acks: all, idempotent: true, rate: 20, config: {message.timeout.ms: 6000, request.timeout.ms: 2000}}
  # With no retries, the broker's own reason reaches the caller.
  - {name: strict, acks: all, idempotent: false, rate: 20, config: {retries: 0, request.timeout.ms: 2000}}
streams:
  - {name: settlements, count: 240}
predict:
  question: Min ISR is 2, and both followers are stopped. What is an idempotent producer with acks=all told?
  options: [That the write succeeded., That there are not enough replicas., Only that its time ran out.]
  answer: 3
steps:
  - wait: 2s
  - {send: settlements, count: 80, name: all-up, why: Every id and the final balances are already in the run file.}
  - {fault: stop, target: "follower:0", why: Two replicas in sync are still enough.}
  - await: failover
  - {send: settlements, count: 80, name: one-down}
  - {fault: stop, target: "follower:0", why: Now the leader would be the only one to have a new record.}
  - await: failover
  - {send: settlements, name: two-down, why: "The producer retries until its time is up, and the caller keeps each request."}
  - {send: settlements, again: failed, as: strict, name: reason, why: "With retries=0, the broker's answer comes through."}
  - heal: all
  - await: recovered
  - await: writes
  - {reconcile: settlements, name: before-retry, why: A failed send never counts as accepted.}
  - {send: settlements, again: failed, name: retry, why: Each request has the same business id as before.}
  - {reconcile: settlements, name: final}
expect:
  one-down.acked: 80
  two-down.acked: 0
  two-down.unknown: 80
  two-down.errors._MSG_TIMED_OUT: 80
  reason.acked: 0
  reason.errors.NOT_ENOUGH_REPLICAS: "> 0"
  before-retry.accepted: 160
  before-retry.kept: 80
  before-retry.wrong: "> 0"
  final.accepted: 240
  final.stored: 240
  final.lost: 0
  final.wrong: 0
  caller.lost: 0
assumptions:
  - claim: Writes stop as soon as a broker is down.
    disproved_by: {one-down.acked: "> 0"}
  - claim: The producer's error tells why a write failed.
    disproved_by: {two-down.unknown: "> 0", reason.rejected: "> 0"}
    instead: Treat a timeout as unknown, and alert on partitions below min ISR.
  - claim: Once the brokers are back, the books are right.
    disproved_by: {before-retry.missing: "> 0"}
    instead: Keep each request until it is acknowledged, retry it with the same id, and reconcile after an outage.
explain:
  - With two brokers down, {two-down.unknown} sends timed out. A timeout does not say whether the record was stored, so the caller kept them. The producer with retries=0 was told NOT_ENOUGH_REPLICAS {reason.errors.NOT_ENOUGH_REPLICAS} times.
  - When the brokers were back, {before-retry.missing} settlements were still missing. After the retry the log had {final.stored} of {final.events}, with {final.duplicated} duplicates.
