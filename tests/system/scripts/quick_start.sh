#!/bin/sh
# Starts a cluster of its own on localhost, by hand, as Kafka's quick start does: node 11 with the controller, and broker 12.
# Argument: the class path.
set -eu
cd "$HOME"
for id in 11 12; do
    roles=broker listeners=PLAINTEXT://localhost:90$id
    [ $id != 11 ] || roles=broker,controller listeners=$listeners,CONTROLLER://localhost:9013
    printf '%s\n' "node.id=$id" "process.roles=$roles" "listeners=$listeners" "log.dirs=$HOME/data-$id" \
        controller.listener.names=CONTROLLER controller.quorum.voters=11@localhost:9013 \
        broker.session.timeout.ms=3000 broker.heartbeat.interval.ms=500 >$id.properties
    # shellcheck disable=SC2016 # for the inner shell
    CLASSPATH=$1 setsid -f sh -c '$0 kafka.tools.StorageTool format -t 5L6g3nShT-eMCtK--X86sw -c "$1" && exec $0 kafka.Kafka "$1"' \
        "java -Xmx256m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData" $id.properties >$id.log 2>&1 </dev/null
done
