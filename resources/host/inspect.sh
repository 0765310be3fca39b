# shellcheck shell=sh disable=SC2154 # main_classes is set in processes.sh
# Tells the console what a host is like, as "key value" lines. It changes nothing.

namespace() { readlink "/proc/$1/ns/$2"; }

cgroup() { sed -n 's/^0:://p' "/proc/$1/cgroup"; }

# Only the settings that name listeners and timeouts are printed: the file may hold secrets.
describe_settings() {
    keys='(advertised\.)?listeners|inter\.broker\.listener\.name|listener\.security\.protocol\.map|controller\.listener\.names'
    keys="$keys|controller\\.quorum\\.(voters|bootstrap\\.servers)|zookeeper\\.(connect|session\\.timeout\\.ms)"
    { cat "$(settings_file "$1")" && echo && arguments_of "$1"; } 2>/dev/null | tr -d '\r\134' |
        sed -nE "s/^[[:space:]]*($keys)[[:space:]]*[=:][[:space:]]*/setting \\1 /p"
}

# Arguments: the broker, and its container's main process. An init passes signals on, and ends with the broker. A shell
# may do neither, but starts the broker again. Of anything else, nothing is sure.
describe_main_process() {
    [ "$1" != "$2" ] || return 0
    case $([ "$(stat_field "$1" 2)" != "$2" ] || cat "/proc/$2/comm") in
    docker-init | podman-init | catatonit | dumb-init | tini) ;;
    sh | bash | dash | ash | *.sh) echo "obstacle wrapped" ;;
    *) echo "obstacle outlived" ;;
    esac
}

describe_container() {
    [ "$(namespace "$1" mnt)" != "$(namespace self mnt)" ] || return 0
    for engine in docker podman; do
        have $engine || continue
        timeout 10 $engine ps --quiet --no-trunc 2>/dev/null |
            xargs -r timeout 10 $engine inspect --format '{{.Name}} {{.State.Pid}} {{.HostConfig.AutoRemove}}' 2>/dev/null |
            while read -r container first removed; do
                [ "$(namespace "$first" mnt)" = "$(namespace "$1" mnt)" ] || continue
                echo "container $engine ${container#/} $removed $first"
                describe_main_process "$1" "$first"
            done
    done
}

describe_unit() {
    echo "unit $1"
    timeout 10 systemctl show --property=Restart,RestartForceExitStatus,NeedDaemonReload,Transient -- "$1" | sed -nE \
        -e 's/^(Restart=([^n]|n[^o])|RestartForceExitStatus=.).*/unit-restarts yes/p' \
        -e 's/^NeedDaemonReload=yes/obstacle reload/p' -e 's/^Transient=yes/obstacle transient/p'
}

# Arguments: the broker, and its "group:program". The supervisorctl that belongs to its supervisord is beside that, and
# needs the same settings.
describe_supervisord() {
    echo "supervisord $2"
    wanted_program=$2
    daemon=$1
    while [ "${daemon:-0}" -gt 1 ] && ! arguments_of "$daemon" | grep -qE '(^|/)supervisord$'; do
        daemon=$(stat_field "$daemon" 2)
    done
    set -- "$(arguments_of "$daemon" | sed -n 's|^\(/.*\)/supervisord$|\1/supervisorctl|p' | head -n 1)"
    [ -x "$1" ] || set -- supervisorctl
    settings=$(arguments_of "$daemon" | sed -nE -e '/^(-[a-z]?c|--configuration)$/{n;p;}' -e 's/^--configuration=//p')
    case $settings in
    /*) set -- "$1" -c "$settings" ;;
    ?*) set -- "$1" -c "$(readlink "/proc/$daemon/cwd")/$settings" ;;
    esac
    if timeout 10 "$@" status "$wanted_program" 2>/dev/null | grep -qE 'RUNNING|STARTING'; then printf 'supervisorctl %s\n' "$@"; fi
}

# Whatever would start the broker again, or must be asked to.
describe_supervisor() {
    parent=$(stat_field "$1" 2)
    parent_name=$(cat "/proc/$parent/comm" 2>/dev/null)
    [ "$parent" -le 1 ] || echo "parent $parent_name"
    if [ -d /run/systemd/system ]; then
        unit=$(timeout 10 systemctl status --no-pager --lines=0 "$1" 2>/dev/null | head -n 1 | grep -oE '[^ ]+\.service' | head -n 1)
        # A broker started by hand from cron or SSH is in their unit, without being what the unit runs.
        case $([ -z "$unit" ] || timeout 10 systemctl show --property=MainPID --value -- "$unit") in
        "$1") describe_unit "$unit" ;;
        "$parent") case $parent_name in sh | bash | dash | *.sh) describe_unit "$unit" ;; esac ;;
        esac
    fi
    program=$(environment_value "$1" SUPERVISOR_PROCESS_NAME)
    [ -z "$program" ] || describe_supervisord "$1" "$(environment_value "$1" SUPERVISOR_GROUP_NAME):$program"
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

# What can be done to a network. The arguments, if any, run a command in it.
describe_network_tools() {
    # Listing proves the rights, and changes nothing. Status 4 is a lock that someone else holds for now.
    for tool in iptables ip6tables; do
        have $tool-restore || continue
        said=$("$@" $tool -w 1 -S INPUT 2>&1) || case $said in *xtables\ lock*) ;; *) continue ;; esac
        echo "usable $tool"
    done
    if "$@" nft list tables >/dev/null 2>&1; then echo "usable nft"; fi
    have ss || echo "missing ss"
    tc -V 2>/dev/null | grep -q iproute2 || echo "missing tc" # BusyBox's can only list
    "$@" ip -o address show up scope global 2>/dev/null | awk '{ print "device", $2 }' | sort -u
    "$@" tc qdisc show 2>/dev/null | awk '$3 != "0:" && $3 != "ffff:" { print "qdisc", $5, $2, $3 }'
}

describe_network() {
    if [ "$(namespace "$1" net)" = "$(namespace self net)" ]; then
        describe_network_tools
    else
        echo "own-network yes"
        describe_network_tools nsenter "-n/proc/$1/ns/net"
    fi

    # Other Java programs that share its network may talk to the same ports.
    grep -lx java /proc/[0-9]*/comm 2>/dev/null | cut -d / -f 3 | while read -r other; do
        if [ "$other" != "$1" ] && [ "$(namespace "$other" net)" = "$(namespace "$1" net)" ]; then
            role=$(if [ -n "$(identity "$other")" ]; then echo broker; else echo java; fi)
            echo "neighbour $role $(status_field "$other" Uid | cut -f 2) $(cgroup "$other")"
            sockets "$other" | sed -n 's/^listen /neighbour-listens /p'
        fi
    done
}

describe_process() {
    sockets "$1"
    echo "started $(stat_field "$1" 20)"
    echo "state $(stat_field "$1" 1)"
    echo "owner $(status_field "$1" Uid | cut -f 2)"
    echo "cgroup $(cgroup "$1")"
    if grep -q . "/proc/$1/net/if_inet6" 2>/dev/null; then echo "ipv6 yes"; fi
    describe_settings "$1"
}

addresses_of() {
    if have getent; then
        timeout 2 getent ahosts -- "$1" | awk '$2 == "STREAM" { print $1 }'
        return
    fi
    case $1 in *:*) echo "$1" && return ;; *[!0-9.]*) ;; *) echo "$1" && return ;; esac
    sed 's/#.*//' /etc/hosts | awk -v name="$1" '{ for (i = 2; i <= NF; i++) if ($i == name) print $1 }' | grep . ||
        timeout 2 nslookup "$1" 2>/dev/null | awk '/^Name:/ { answer = 1 } answer && /^Address:/ { print $2 }'
}

# Arguments: the node's id, then host names to resolve as this host does.
inspect() {
    wanted=$1
    shift
    for tool in setsid nsenter timeout; do
        have $tool || echo "missing $tool"
    done
    [ -z "${needs_root:-}" ] || [ -w /run ] || echo "obstacle run"
    for name in "$@"; do
        addresses_of "$name" | while read -r address; do printf 'address %s %s\n' "$address" "$name"; done
    done
    for pid in $(kafka_pids); do
        [ -r "/proc/$pid/fd" ] || echo "obstacle hidden"
        found=$(identity "$pid")
        [ -n "$found" ] || continue
        echo "kafka $pid $found"
        [ "${found% *}" = "$wanted" ] || continue
        {
            describe_process "$pid"
            describe_container "$pid"
            describe_supervisor "$pid"
            describe_obstacles "$pid"
            describe_network "$pid"
        } | sed "s/^/of $pid /"
    done
}

# The same from inside a container. Even root cannot see another user's open files there, so it names the broker's user.
inspect_inside() {
    for pid in $(kafka_pids); do
        found=$(identity "$pid")
        if [ -z "$found" ]; then
            readlink "/proc/$pid/exe" >/dev/null ||
                echo "ask-as $(status_field "$pid" Uid | cut -f 2):$(status_field "$pid" Gid | cut -f 2)"
            continue
        fi
        echo "kafka $pid $found"
        { describe_process "$pid" && describe_main_process "$pid" 1; } | sed "s/^/of $pid /"
    done
}
