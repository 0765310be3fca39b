#!/bin/sh
# On a lab node: writes the settings of one more broker, and a script that starts it, to /run/extra.
# Arguments: its id, its port, the address that it advertises, and the folder of the Kafka jars.
set -eu
mkdir -p /run/extra/jars "/run/extra/a folder"
mountpoint -q /run/extra/jars || mount --bind "$4" /run/extra/jars
own=$(readlink "/proc/$(pgrep -o java)/cwd")
cd "/run/extra/a folder"
rm -rf data
sed -e "s/^node.id=.*/node.id=$1/" -e "s/^listeners=.*/listeners=PLAINTEXT:\/\/:$2/" -e 's/^broker.rack=.*/broker.rack=x/' \
    -e "s/^advertised.listeners=.*/advertised.listeners=PLAINTEXT:\/\/$3/" "$own/server.properties" >server.properties
java="java -Xmx256m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp /run/extra/jars/\*"
eval "$java" kafka.tools.StorageTool format -t "$(sed -n 's/^cluster.id=//p' "$own/data/meta.properties")" -c server.properties
printf '#!/bin/sh\ncd "%s" && exec %s kafka.Kafka server.properties >>kafka.log 2>&1 </dev/null\n' "$PWD" "$java" >../start
chmod +x ../start
: >kafka.log
chown -R 4242 .
