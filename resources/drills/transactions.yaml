version: 1
title: Kill the transaction coordinator
purpose: Transactions stay whole through the loss of their coordinator, and aborted ones stay unseen.
length: 45s
topic: {partitions: 3, replicas: 3, config: {min.insync.replicas: 2}}
producers:
  - {name: payments, rate: 50, transaction: 10, abort_every: 5}
consumers:
  - {name: committed, config: {isolation.level: read_committed}}
  - {name: uncommitted, config: {isolation.level: read_uncommitted}}
predict:
  question: The transaction coordinator dies in the middle of a transaction. What can a reader with read_committed see of it?
  options: [A part., All or nothing.]
  answer: 2
steps:
  - wait: 5s
  - {fault: kill, target: transaction-coordinator, for: 12s}
  - await: recovered
  - await: writes
expect:
  payments.lost: 0
  payments.partial: 0
  payments.aborted: "> 0"
  payments.rejected_stored: 0
  uncommitted.read: "> committed.read"
explain:
  - "{payments.committed} transactions were committed and {payments.aborted} aborted. Commits stopped for {payments.write_gap}, and none can be read in part."
  - The reader with read_committed got {committed.read} records. The other got {uncommitted.read}, because it sees aborted ones too.
