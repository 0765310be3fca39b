#!/bin/sh
# Starts one of Kafka's own tools from the lab's jars, as the script of the same name in a Kafka download does.
# "lab exec" has it on the PATH under each of these names.
case ${0##*/} in
kafka-configs.sh) class=kafka.admin.ConfigCommand ;;
kafka-console-consumer.sh) class=org.apache.kafka.tools.consumer.ConsoleConsumer ;;
kafka-console-producer.sh) class=org.apache.kafka.tools.ConsoleProducer ;;
kafka-consumer-groups.sh) class=org.apache.kafka.tools.consumer.group.ConsumerGroupCommand ;;
kafka-get-offsets.sh) class=org.apache.kafka.tools.GetOffsetShell ;;
kafka-leader-election.sh) class=org.apache.kafka.tools.LeaderElectionCommand ;;
kafka-log-dirs.sh) class=org.apache.kafka.tools.LogDirsCommand ;;
kafka-metadata-quorum.sh) class=org.apache.kafka.tools.MetadataQuorumCommand ;;
kafka-reassign-partitions.sh) class=org.apache.kafka.tools.reassign.ReassignPartitionsCommand ;;
kafka-topics.sh) class=org.apache.kafka.tools.TopicCommand ;;
*) exit 127 ;;
esac
tools=$(dirname "$0")
login=-Djava.security.krb5.conf=$tools/../krb5.conf
[ ! -e "$tools/../java-options" ] || login=$(cat "$tools/../java-options")
exec "$(cat "$tools/java-path")" "$login" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Dorg.slf4j.simpleLogger.defaultLogLevel=error \
    -cp "$(cat "$tools/class-path")" "$class" "$@"
