# shellcheck shell=sh disable=SC2154 # main_classes is set in processes.sh
# Tells the console what a host is like, as "key value" lines. It changes nothing.

namespace() { readlink "/proc/$1/ns/$2"; }

cgroup() { sed -n 's/^0:://p' "/proc/$1/cgroup"; }

# Only the settings that name ports and timeouts are printed: the file may hold secrets.
describe_settings() {
    { cat "$(settings_file "$1")" && echo && tr '\0' '\n' <"/proc/$1/cmdline"; } 2>/dev/null | tr -d '\r' | sed -nE \
        's/^\s*((advertised\.)?listeners|inter\.broker\.listener\.name|controller\.quorum\.(voters|bootstrap\.servers)|zookeeper\.(connect|session\.timeout\.ms))\s*[=:]\s*/setting \1 /p'
}

describe_container() {
    [ "$(namespace "$1" mnt)" != "$(namespace self mnt)" ] || return 0
    for engine in docker podman; do
        have $engine || continue
        timeout 5 $engine ps --quiet --no-trunc 2>/dev/null |
            xargs -r timeout 5 $engine inspect --format '{{.Id}} {{.State.Pid}} {{.HostConfig.AutoRemove}}' 2>/dev/null |
            while read -r container first removed; do
                [ "$(namespace "$first" mnt)" = "$(namespace "$1" mnt)" ] || continue
                echo "container $engine $container $removed"
                # Only a container that ends with its broker is sure to bring it back by starting.
                case $([ "$(stat_field "$1" 2)" != "$first" ] || cat "/proc/$first/comm") in
                docker-init | podman-init | catatonit | dumb-init | tini) ;;
                *) [ "$1" = "$first" ] || echo "obstacle outlived" ;;
                esac
            done
    done
}

# Whatever would start the broker again, or must be asked to.
describe_supervisor() {
    parent=$(stat_field "$1" 2)
    parent_name=$(cat "/proc/$parent/comm" 2>/dev/null)
    [ "$parent" -le 1 ] || echo "parent $parent_name"
    if [ -d /run/systemd/system ]; then
        unit=$(timeout 5 systemctl status --no-pager --lines=0 "$1" 2>/dev/null | head -n 1 | grep -oE '[^ ]+\.service' | head -n 1)
        # A broker started by hand from cron or SSH is in their unit, without being what the unit runs.
        case $([ -z "$unit" ] || timeout 5 systemctl show --property=MainPID --value -- "$unit") in
        "$1") echo "unit $unit" ;;
        "$parent") case $parent_name in sh | bash | dash | *.sh) echo "unit $unit" ;; esac ;;
        esac
    fi
    program=$(environment_value "$1" SUPERVISOR_PROCESS_NAME)
    [ -z "$program" ] || echo "supervisord $(environment_value "$1" SUPERVISOR_GROUP_NAME):$program"
    if grep -q kubepods "/proc/$1/cgroup"; then echo "parent kubelet"; fi
}

# What stands in the way of starting the process again as it was.
describe_obstacles() {
    kill -0 "$1" 2>/dev/null || echo "obstacle signal"
    [ -r "$(settings_file "$1")" ] || echo "obstacle settings"
    [ -x "$(readlink "/proc/$1/exe" | sed 's/ (deleted)$//')" ] || echo "obstacle program"
    for kind in mnt pid net; do
        [ "$(namespace "$1" $kind)" = "$(namespace self $kind)" ] || echo "obstacle namespace"
    done
}

describe_network() {
    enter=
    if [ "$(namespace "$1" net)" != "$(namespace self net)" ]; then
        echo "own-network yes"
        enter="nsenter --net=/proc/$1/ns/net"
    fi
    # Listing proves the rights, and changes nothing. Status 4 is a lock that someone else holds for now.
    for tool in iptables ip6tables; do
        have $tool-restore || continue
        said=$($enter $tool -w 1 -S INPUT 2>&1) || case $said in *xtables\ lock*) ;; *) continue ;; esac
        echo "usable $tool"
    done
    if $enter nft list tables >/dev/null 2>&1; then echo "usable nft"; fi
    if grep -q . "/proc/$1/net/if_inet6" 2>/dev/null; then echo "ipv6 yes"; fi
    $enter ip -o address show up scope global 2>/dev/null | awk '{ print "device", $2 }' | sort -u
    $enter tc qdisc show 2>/dev/null | awk '$3 != "0:" && $3 != "ffff:" { print "qdisc", $5, $2, $3 }'

    # Other Java programs that share its network may talk to the same ports.
    grep -lx java /proc/[0-9]*/comm 2>/dev/null | cut -d / -f 3 | while read -r other; do
        if [ "$other" != "$1" ] && [ "$(namespace "$other" net)" = "$(namespace "$1" net)" ]; then
            role=$(if [ -n "$(identity "$other")" ]; then echo broker; else echo java; fi)
            echo "neighbour $role $(status_field "$other" Uid | cut -f 2) $(cgroup "$other")"
            sockets "$other" | sed -n 's/^listen /neighbour-listens /p'
        fi
    done
}

# Arguments: the node's id, then host names to resolve as this host does.
inspect() {
    wanted=$1
    shift
    echo "user $(id -u)"
    for tool in flock setsid setpriv prlimit nsenter timeout tc ss supervisorctl; do
        have $tool || echo "missing $tool"
    done
    [ -w /run ] || echo "obstacle run"
    for name in "$@"; do
        timeout 2 getent ahosts -- "$name" | while read -r address kind _; do
            [ "$kind" != STREAM ] || printf 'address %s %s\n' "$address" "$name"
        done
    done
    for pid in $(kafka_pids); do
        [ -r "/proc/$pid/fd" ] || echo "obstacle hidden"
        found=$(identity "$pid")
        [ -n "$found" ] || continue
        echo "kafka $pid $found"
        [ "${found% *}" = "$wanted" ] || continue
        sockets "$pid" | sed "s/^/of $pid /"
        {
            echo "started $(stat_field "$pid" 20)"
            echo "state $(stat_field "$pid" 1)"
            echo "owner $(status_field "$pid" Uid | cut -f 2)"
            echo "cgroup $(cgroup "$pid")"
            describe_settings "$pid"
            describe_container "$pid"
            describe_supervisor "$pid"
            describe_obstacles "$pid"
            describe_network "$pid"
        } | sed "s/^/of $pid /"
    done
}
