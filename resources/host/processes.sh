# shellcheck shell=sh
# Finding Kafka's processes through /proc alone. Part of every script that is sent to a host.
# Like the others, it uses only what BusyBox has too.

export LC_ALL=C PATH="$PATH:/usr/local/sbin:/usr/sbin:/sbin"
main_classes='(/.*/)?kafka\.Kafka|kafka\.docker\.KafkaDockerWrapper|io\.confluent\.support\.metrics\.SupportedKafka'

have() { command -v "$1" >/dev/null 2>&1; }

# Field $2 of /proc/$1/stat, counted from the state. The name before it may hold spaces and brackets.
stat_field() { sed 's/.*) //' "/proc/$1/stat" 2>/dev/null | cut -d ' ' -f "$2"; }

status_field() { sed -n "s/^$2:[[:space:]]*//p" "/proc/$1/status"; }

# Whether pid $1 still is the process that started at tick $2. A zombie counts until its last thread has gone.
# It starts no program, since a fault waits for it.
same_process() {
    { read -r fields <"/proc/$1/stat"; } 2>/dev/null || return 1
    # shellcheck disable=SC2086 # plain words
    set -- "$2" ${fields##*) }
    [ "${21}" = "$1" ] && [ "$2 ${19}" != "Z 1" ]
}

arguments_of() { tr '\0' '\n' <"/proc/$1/cmdline"; }

kafka_pids() {
    grep -lE "$main_classes" /proc/[0-9]*/cmdline | cut -d / -f 3 | while read -r candidate; do
        if arguments_of "$candidate" | grep -qxE "$main_classes"; then echo "$candidate"; fi
    done
} 2>/dev/null

# Prints "DESCRIPTOR -> TARGET" for each file that a process has open.
open_files() {
    # shellcheck disable=SC2012 # a broker has too many for one readlink each
    ls -ln "/proc/$1/fd" 2>/dev/null | sed -n 's/^[^>]* \([0-9]* -> \)/\1/p'
}

# Prints "NODE CLUSTER" for a Kafka process, from the data folder that it holds open. That holds however it was
# configured, and rules out a launcher that merely has the class among its arguments.
identity() {
    open_files "$1" | grep -E '/(\.lock|__cluster_metadata-0/.*\.log)$' | while read -r descriptor _; do
        folder=$(readlink "/proc/$1/fd/$descriptor" | sed -e 's|/\.lock$||' -e 's|/__cluster_metadata-0/.*||')
        awk -F = '/^(node|broker)\.id=/ { node = $2 } /^cluster\.id=/ { cluster = $2 }
            END { if (node != "") print node, (cluster == "" ? "-" : cluster) }' \
            "/proc/$1/root$folder/meta.properties" 2>/dev/null
    done | head -n 1
}

# Prints "listen PORT" for each listener of a process and "talks ADDRESS PORT" for each connection that it opened,
# in the kernel's hexadecimal; and "neighbour client UID" for each user whose programs talk to those same ports.
sockets() {
    {
        open_files "$1" | sed -n 's/.* -> socket:\[\(.*\)\]$/\1/p'
        cat "/proc/$1/net/tcp" "/proc/$1/net/tcp6"
    } 2>/dev/null | awk 'NF == 1 { own[$1]; next }
        $10 in own { split($2, near, ":"); if ($4 == "0A") listens[near[2]]; else far[$2 " " $3]; next }
        $4 == "01" && $10 != 0 { split($3, remote, ":"); others[remote[2] " " $8] }
        END {
            for (port in listens) print "listen", port
            for (pair in far) { split(pair, part, "[: ]"); if (!(part[2] in listens)) { print "talks", part[3], part[4]; used[part[4]] } }
            for (pair in others) { split(pair, part, " "); if (part[1] in used) print "neighbour client", part[2] }
        }'
}

environment_value() { tr '\0' '\n' <"/proc/$1/environ" | sed -n "s/^$2=//p" | head -n 1; }

# The path of the settings file of a Kafka process, as we can reach it.
settings_file() {
    # The native image has "start --config" in front of it.
    file=$(arguments_of "$1" | grep -vxE 'start|--config' | grep -A 1 -xE "$main_classes" | sed -n 2p)
    case $file in
    /*) printf '%s\n' "/proc/$1/root$file" ;;
    *) printf '%s\n' "/proc/$1/cwd/$file" ;;
    esac
}
