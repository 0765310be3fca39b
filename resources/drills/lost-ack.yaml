version: 1
title: The lost acknowledgement
purpose: A batch that is sent again is stored twice, unless the producer is idempotent. After a restart, even that does not help.
length: 20s
topic: {partitions: 1, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  # With the default socket timeout, TCP would deliver the late answer, and nothing would be sent again.
  - {name: plain, idempotent: false, rate: 20, config: &hasty {socket.timeout.ms: 2000, message.timeout.ms: 3600000}}
  - {name: idempotent, idempotent: true, rate: 20, config: *hasty}
streams:
  - {name: by-plain, count: 60}
  - {name: by-idempotent, count: 60}
predict:
  question: An application with an idempotent producer restarts, and sends a settlement that it was not sure of. What catches the duplicate?
  options: [The broker., The producer., Only a consumer that knows the settlement's id.]
  answer: 3
steps:
  - wait: 2s
  - {send: by-plain, count: 40, as: plain}
  - {send: by-idempotent, count: 40, as: idempotent}
  - {fault: drop-replies, target: "leader:0", why: "The leader stores what it gets, but its answers are thrown away."}
  - {send: by-plain, as: plain, receipts: later}
  - {send: by-idempotent, as: idempotent, receipts: later}
  - {wait: 5s, why: Both producers give up on their connections.}
  - {heal: all, why: They connect again and repeat what was not acknowledged.}
  - await: recovered
  - {collect: by-plain, name: plain-receipts}
  - {collect: by-idempotent, name: idempotent-receipts}
  - {reconcile: by-plain, name: plain-log}
  - {reconcile: by-idempotent, name: idempotent-log, why: The broker knows each batch by its producer's id and a sequence number.}
  - send: by-idempotent
    again: last
    as: idempotent
    restarted: true
    why: As an application would that died before it had noted the receipts. Its new producer has a new id.
  - {reconcile: by-idempotent, name: after-restart}
expect:
  plain.duplicated: "> 0"
  idempotent.duplicated: 0
  plain-receipts.acked: 20
  plain-log.duplicated: "> 0"
  idempotent-receipts.resent: "> 0"
  idempotent-log.stored: 60
  idempotent-log.duplicated: 0
  after-restart.duplicated: 20
  after-restart.wrong_without_ids: "> 0"
  after-restart.wrong: 0
assumptions:
  - claim: One acknowledgement means one record.
    disproved_by: {plain-receipts.acked: 20, plain-log.duplicated: "> 0"}
    instead: Turn idempotence on in every producer.
  - claim: An idempotent producer rules out duplicates.
    disproved_by: {after-restart.duplicated: "> 0"}
    instead: Give each event a business id, and have consumers apply each id once.
explain:
  - Both producers sent records again, {plain-receipts.resent} and {idempotent-receipts.resent}. The plain one left {plain-log.duplicated} duplicate settlements, and the idempotent one {idempotent-log.duplicated}.
  - The restarted producer left {after-restart.duplicated}, for Kafka took it for another. Applied blindly, they make {after-restart.wrong_without_ids} balances wrong; applied once for each business id, {after-restart.wrong}.
