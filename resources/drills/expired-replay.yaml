version: 1
title: The expired replay
purpose: A consumer was paused for longer than the retention. No reset brings the records back; a snapshot may.
length: 20s
topic: {partitions: 1}
streams:
  - {name: settlements, count: 240, groups: [books, archive]}
predict:
  question: Retention has removed records that a paused consumer had not read. What happens when it starts again?
  options: [It stops with an error., It gets them after a reset to offset 0., It goes on without them.]
  answer: 3
steps:
  - {send: settlements, count: 80}
  - {consume: books, why: Then it is paused.}
  - {snapshot: books, name: monday}
  - {send: settlements, count: 80}
  - {consume: archive, why: A second group keeps reading.}
  - {expire: settlements, retention: 3s, name: retention, why: "Three seconds stand in for a week. Afterwards the topic gets its own retention back."}
  - {send: settlements, count: 20}
  - {consume: archive}
  - {snapshot: archive, name: friday, why: It reaches 20 records into what is left of the log.}
  - {send: settlements}
  - {consume: books, name: resumed, why: "Its offset is no longer in the log, so auto.offset.reset=earliest applies."}
  - {preview: books, offset: 0, name: to-zero}
  - {execute: books}
  - {consume: books, name: after-reset}
  - {restore: monday, name: too-old}
  - {restore: friday, name: restored, why: The snapshot holds the ids that it has applied.}
expect:
  retention.first_offset: 160
  resumed.gone: 80
  resumed.wrong: "> 0"
  to-zero.gone: 160
  after-reset.first_offset: 160
  after-reset.wrong: "> 0"
  too-old.gone: 80
  too-old.wrong: "> 0"
  restored.gone: 0
  restored.repeated: 20
  restored.twice: 0
  restored.wrong: 0
assumptions:
  - claim: A consumer that has caught up has read everything.
    disproved_by: {resumed.gone: "> 0"}
    instead: Alert before a group's offset falls behind the start of the log.
  - claim: We can always replay from offset 0.
    disproved_by: {after-reset.first_offset: "> 0"}
  - claim: Any snapshot will do.
    disproved_by: {too-old.gone: "> 0"}
    instead: Take snapshots more often than the retention period, with their offsets, and check those against the log before a restore.
explain:
  - The paused group went on without {resumed.gone} settlements, and had {resumed.wrong} balances wrong. After a reset to offset 0, its first record was still the one at offset {after-reset.first_offset}.
  - The older snapshot left a hole of {too-old.gone} records. The newer one overlapped the log by {restored.repeated}, of which {restored.twice} were applied twice, and had {restored.wrong} balances wrong.
