# shellcheck shell=sh
# Steps of the faults that filter, shape or disconnect traffic. A check returns 4 when it could not look.

# For a broker with a network of its own, as in a container. Rules go in there, where its traffic is plain input and
# output, and not on the host, where a published port is forwarded past INPUT. The warden holds it open as descriptor 7.
in_broker_network() {
    if [ -e /proc/self/fd/7 ]; then
        nsenter --net=/proc/self/fd/7 "$@"
    else
        case $1 in iptables | ip6tables | nft | tc) ;; *) return 1 ;; esac # it went with its container, rules and all
    fi
}

# Arguments: our chains' common prefix, the number of rules that name them, and the iptables command. A rule that was
# put in front of ours and accepts packets would end the fault as surely as a flush.
rules_intact() {
    prefix=$1
    expected=$2
    shift 2
    rules=$("$@" -w 1 -S) || return 4
    printf '%s\n' "$rules" | awk -v prefix="$prefix" -v expected="$expected" '
        $1 != "-A" { next }
        index($0, prefix) { found++; if ($2 in accepts) overtaken = 1; next }
        / -j ACCEPT/ { accepts[$2] }
        END { exit (found == expected && !overtaken) ? 0 : 1 }'
}

# Arguments: a number, a pattern, and a command whose output must hold that many lines with the pattern.
lines_with() {
    expected=$1
    pattern=$2
    shift 2
    listing=$("$@") || return 4
    [ "$(printf '%s\n' "$listing" | grep -cF -e "$pattern")" -eq "$expected" ]
}

# Arguments: the engine, the container, the network, and the address that it must have there, if any.
container_on() {
    # shellcheck disable=SC2016 # a Go template
    networks=$(timeout 10 "$1" inspect --format '{{range $name, $n := .NetworkSettings.Networks}}{{$name}} {{$n.IPAddress}}{{println}}{{end}}' "$2") ||
        return 4
    if [ -n "${4:-}" ]; then
        printf '%s\n' "$networks" | grep -qxF -e "$3 $4"
    else
        printf '%s\n' "$networks" | sed 's/ [^ ]*$//' | grep -qxF -e "$3"
    fi
}

container_off() {
    container_on "$@"
    case $? in 0) return 1 ;; 1) return 0 ;; *) return 4 ;; esac
}
