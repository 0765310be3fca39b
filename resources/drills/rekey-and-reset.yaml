version: 1
title: Rekey and reset
purpose: One tenant overloads one partition. Move to a better key, prove the copy, and replay a narrow range safely.
length: 15s
topic: {partitions: 1}
streams:
  - {name: by-tenant, count: 600, skew: 80%, key: tenant, partitions: 6, groups: [old-billing]}
  - {name: by-invoice, shadows: by-tenant, key: invoice, partitions: 6, groups: [billing]}
predict:
  question: One tenant owns 80% of the writes, and the key is the tenant. How long do three consumers take to catch up?
  options: [A third of what one takes., Nearly as long as one takes., As long as the average partition takes.]
  answer: 2
steps:
  - {send: by-tenant}
  - {consume: old-billing, members: 3, work: 5ms, name: skewed, why: Each partition is read by one member only.}
  - {shadow: by-invoice, why: "Order matters within an invoice, so the invoice is the smallest key that keeps it."}
  - {match: by-invoice, name: cutover, why: "If one invoice differs, a cutover is not safe, and the run fails."}
  - {consume: billing, members: 3, work: 5ms, stay: true, name: spread, why: This is the cutover. The members stay.}
  - {preview: billing, back: 20, partitions: [0], why: Say that a bug has mishandled the last 20 settlements of one partition.}
  - {execute: billing, name: too-early, why: The members are still there.}
  - {leave: billing}
  - {preview: billing, back: 20, partitions: [0], name: proposed, why: "The old offsets go into the run file, so they can be put back."}
  - {execute: billing, name: reset}
  - {consume: billing, members: 1, name: cohort, why: "One member first, so that a mistake stays small."}
  - {reconcile: by-invoice, name: final}
expect:
  skewed.hottest_share: ">= 80%"
  spread.hottest_share: "< 35%"
  spread.hottest_time: "< skewed.hottest_time"
  cutover.mismatched: 0
  too-early.refused: 1
  reset.moved: 1
  cohort.read: 20
  cohort.repeated: 20
  cohort.twice: 0
  cohort.wrong: 0
  final.stored: 600
assumptions:
  - claim: The average shows how busy the partitions are.
    disproved_by: {skewed.hottest_share: "> 50%"}
    instead: Watch the busiest partition, and key by the smallest thing whose order matters.
  - claim: A consumer meets each settlement once.
    disproved_by: {cohort.repeated: "> 0"}
    instead: Before a reset, stop the group, record its offsets, and make sure that it can take a replay.
explain:
  - Keyed by tenant, the average partition took {skewed.average_time}, but one had {skewed.hottest_share} of the writes and took {skewed.hottest_time}. Keyed by invoice, the busiest had {spread.hottest_share} and took {spread.hottest_time}.
  - Of {cutover.subjects} invoices, {cutover.mismatched} differed before the cutover. The reset made one member read {cohort.read} settlements again, and by their ids it applied {cohort.twice} of them twice.
