# shellcheck shell=sh disable=SC2154 # own_network and helper are among the fault's "facts"
# Steps of the faults that filter or shape traffic. A check returns 4 when it could not look.

# For a broker with a network of its own, as in a container. Rules go in there, where its traffic is plain input and
# output, and not on the host, where a published port is forwarded past INPUT. The warden holds it open as descriptor 7.
in_broker_network() {
    if network_gone; then
        case $1 in ip*tables* | nft | tc) ;; *) return 1 ;; esac
    else
        nsenter -n/proc/self/fd/7 "$@"
    fi
}

# It went with its container, rules and all.
network_gone() {
    if [ -n "$helper" ]; then helper_and_container_ended; else [ -n "$own_network" ] && [ ! -e /proc/self/fd/7 ]; fi
}

# Arguments: how many seconds to wait for the lock, and the iptables command. Sets "rules". A true listing names the
# built-in chains; iptables can exit with 0 without one, as when it cannot read a table that nft has changed.
list_rules() {
    lock_wait=$1
    shift
    rules=$("$@" -w "$lock_wait" -S) || return 4
    case $rules in *"-P INPUT"*) ;; *) echo "The firewall's rules could not be listed. $rules" >&2 && return 4 ;; esac
}

# Arguments: our chains' common prefix, and the iptables command.
rules_gone() {
    prefix=$1
    shift
    network_gone && return
    list_rules 5 "$@" || return
    case $rules in *"$prefix"*) echo "The rules of $prefix are still there." && return 1 ;; esac
}

# With the same arguments, removes whatever is left of our chains and of the rules that jump to them.
remove_remaining_rules() {
    prefix=$1
    shift
    list_rules 5 "$@" || return
    case $rules in *"$prefix"*) ;; *) return 0 ;; esac
    for word in "$@"; do
        shift
        case $word in iptables | ip6tables) set -- "$@" "$word-restore" ;; *) set -- "$@" "$word" ;; esac
    done
    {
        echo '*filter'
        printf '%s\n' "$rules" | sed -n "/ -j $prefix-/s/^-A/-D/p"
        printf '%s\n' "$rules" | sed -n "s/^-N \($prefix-.*\)/-F \1\n-X \1/p"
        echo COMMIT
    } | "$@" -w 5 --noflush
}

# Arguments: our chains' common prefix, the number of rules that name them, and the iptables command. A rule that was
# put in front of ours and accepts packets would end the fault as surely as a flush.
rules_intact() {
    prefix=$1
    expected=$2
    shift 2
    list_rules 1 "$@" || return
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
    if [ "$expected" = 0 ] && network_gone; then return 0; fi
    listing=$("$@") || return 4
    [ "$(printf '%s\n' "$listing" | grep -cF -e "$pattern")" -eq "$expected" ]
}
