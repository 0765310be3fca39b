version: 1
title: The assignment race
purpose: Why a new consumer misses the record that was sent just after it began to listen.
length: 1m
topic: {partitions: 1}
producers:
  - {name: writer, rate: 2}
consumers:
  - {name: bystander}
predict:
  question: A test starts a consumer with auto.offset.reset=latest, and then sends a record. Which call makes sure that it arrives?
  options: [subscribe., assign., Neither.]
  answer: 3
steps:
  - race: subscribe
    reset: latest
    name: subscribe-latest
    why: The call returns at once. Joining the group and looking up the end of the log come later.
  - race: assign
    reset: latest
    name: assign-latest
    why: There is no group to join, but the end of the log is still looked up later.
  - {race: subscribe, reset: earliest, name: subscribe-earliest, why: The start of the log does not move.}
  - {race: assign, reset: earliest, name: assign-earliest}
  - say: Start from the earliest offset, or wait until the consumer knows its offset. Having the assignment is not yet that.
expect:
  subscribe-latest.sent_before: 5
  subscribe-latest.sent_after: "> 0"
  subscribe-latest.sent_ready: 0
  assign-latest.sent_before: 5
  assign-latest.sent_after: "> 0"
  assign-latest.sent_ready: 0
  subscribe-earliest.sent_before: 0
  subscribe-earliest.sent_after: 0
  subscribe-earliest.sent_ready: 0
  assign-earliest.sent_before: 0
  assign-earliest.sent_after: 0
  assign-earliest.sent_ready: 0
explain:
  - With latest, a record sent right after the call was missed {subscribe-latest.sent_after} times of {subscribe-latest.trials} with subscribe, and {assign-latest.sent_after} with assign. The consumers were ready after {subscribe-latest.ready} and {assign-latest.ready}.
  - Waiting for the assignment still missed {subscribe-latest.sent_assigned} and {assign-latest.sent_assigned}. "Latest" means the end of the log when the consumer gets round to asking.
