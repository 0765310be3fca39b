version: 1
title: A rolling restart
purpose: Every node is restarted in turn, each once the one before it is back in sync. Clients should hardly notice.
length: 1m30s
allow: [quorum-loss] # a roll takes this only where no order avoids it, as with a single controller
topic: {config: {min.insync.replicas: 2}}
producers:
  - {name: writer, acks: all, rate: 300}
consumers:
  - {name: reader}
predict:
  question: Each broker is shut down cleanly, one after the other. What does a producer with acks=all see?
  options: [An error for each broker., A pause as long as each restart., "Short pauses, and no error."]
  answer: 3
steps:
  - wait: 5s
  - {roll: all, name: roll, why: "A broker hands its partitions over before it goes. The next one waits until it is back in every ISR."}
  - await: writes
expect:
  roll.nodes: "> 0"
  writer.rejected: 0
  writer.lost: 0
  writer.duplicated: 0
explain:
  - Restarting {roll.nodes} nodes took {roll.took}. The longest stall in writes was {roll.write_stall}, and {writer.rejected} were refused.
