# shellcheck shell=sh disable=SC2154 # the variables in the fault's "facts"
# The warden: one detached process for each fault, which applies it and later undoes it. Since it alone does both, an
# apply can never come after its undo. It needs nobody: it undoes the fault when asked to, when its time is up, when the
# console stops renewing the lease, and when the fault turns out not to hold.
#
# In the fault's folder:
#   facts                  variables that describe the fault
#   prepare, apply         steps before the effect, and the effect itself
#   verify, holds          checks that it took effect, and that it still holds
#   undo, restored         steps that may all be repeated, and the check that reads them back
#   lease, hold            written by the console: when to give up on it, and how long to hold
#   heal, asked            empty: the order to undo now, and the mark that it came from the fault's own run
#   lock1, lock2...        see locks.sh
#   events, cause, detail  written here: "STAGE TIME REASON" lines, why the fault failed, and why its undo does
# Times are hundredths of a second since boot, which no change of the clock can move.

read_clock() {
    read -r uptime _ </proc/uptime
    now=${uptime%.*}${uptime#*.}
}

note() {
    read_clock
    echo "$1 ${3:-$now} ${2:--}" >>events
}

# Without starting a program, which would make a timed undo late.
reached() {
    while read -r stage _; do
        [ "$stage" != "$1" ] || return 0
    done <events
    return 1
}

# Runs a step of the undo only if the fault got as far as its effect.
once_applied() { if reached applying; then "$@"; fi; }

stage_time() { awk -v stage="$1" '$1 == stage { print $2; exit }' events; }

steps() {
    # shellcheck source=/dev/null
    (. "./$1") >output 2>&1
}

give_up() {
    tail -n 5 output >cause
    note failed "$1"
    reason=failure
    return 1
}

inflict() {
    if [ -n "$broker_pid" ] && ! same_process "$broker_pid" "$broker_started"; then
        echo "Process $broker_pid is no longer the broker that was inspected." >output
        give_up changed
        return
    fi
    # The undo goes by these notes, so nothing is done that could not be noted.
    [ ! -s prepare ] || note preparing || give_up prepare || return
    steps prepare || give_up prepare || return
    if [ -e heal ]; then return 1; fi
    note applying || give_up apply || return
    applied=$now
    steps apply || give_up apply || return
    note applied - "$applied"
}

# Returns when it is time to undo, with the reason set unless it was an order.
hold_fault() {
    verified=
    next_check=0
    while :; do
        read -r lease <./lease
        read -r hold <./hold
        read_clock
        left=$((hold > 0 ? applied + hold - now : 1000000))
        if [ -z "$verified" ] && steps verify; then
            verified=yes
            note verified
            continue
        fi
        if [ -e heal ]; then return; fi
        if [ "$left" -le 0 ]; then reason=deadline && return; fi
        if [ "$now" -ge "$lease" ]; then reason=lease && return; fi
        if [ -z "$verified" ] && [ "$now" -ge $((applied + settle)) ]; then
            give_up verify
            return
        fi
        # A check just before the deadline could make the undo late.
        if [ -n "$verified" ] && [ "$now" -ge "$next_check" ] && [ "$left" -gt 50 ]; then
            next_check=$((now + check_every))
            steps holds
            case $? in 0 | 4) continue ;; *) reason=${natural_end:-ended-early} && return ;; esac
        fi
        if [ "$left" -lt 10 ]; then sleep "0.0$left"; else sleep 0.1; fi
    done
}

# The console puts this behind each step of the undo. The first error is the cause; later ones tend to follow from it.
step_failed() {
    complaint=${complaint:-$(head -n 5 output)}
    complaint=${complaint:-A step of the undo ended with status $1.}
}

undo_once() {
    # An operator's undo may do harm where nothing was done.
    reached preparing || reached applying || return 0
    # shellcheck source=/dev/null
    said=$(complaint= && . ./undo; printf %s "$complaint")
    if [ -s restored ]; then
        steps restored && return
        said=${said:-$(tail -n 3 output)}
    elif [ -z "$said" ]; then
        return 0
    fi
    printf '%s\n' "$said" >detail
    return 1
}

# Tries for about ten minutes, since what is in the way is often a lock, or a session that has yet to end.
restore() {
    if [ -z "$reason" ]; then
        if [ -e asked ]; then reason=asked; else reason=outside; fi
    fi
    reached undoing || note undoing "$reason"
    attempt=1
    until undo_once; do
        [ "$attempt" -ne 3 ] || note undo-failed
        [ "$attempt" -lt "${1:-120}" ] || return 1
        sleep $((attempt < 3 ? 1 : 5))
        attempt=$((attempt + 1))
    done
    # That a process has ended can be told even now, if the undo came before its shutdown was through.
    if [ -n "$lasting" ] && reached applied && ! reached verified && steps verify; then note verified; fi
    note healed
    for file in *; do
        case $file in facts | events | cause | lease | hold | lock*) ;; *) rm -f "$file" ;; esac
    done
}

# Holds the broker's own network open as descriptor 7. The network can outlive the broker, and our rules with it.
hold_network() {
    if same_process "$broker_pid" "$broker_started"; then
        exec 7<"/proc/$broker_pid/ns/net"
        stat -L -c %d:%i /proc/self/fd/7 >network
    elif [ -s network ]; then
        place=$(stat -L -c '%d:%i %n' /proc/[0-9]*/ns/net /run/netns/* /run/docker/netns/* 2>/dev/null |
            sed -n "s/^$(cat network) //p" | head -n 1)
        [ -z "$place" ] || exec 7<"$place"
    fi
}

enter_fault() {
    umask 077
    cd "$1" || exit
    # shellcheck source=/dev/null
    . ./facts
    reason=
    [ -z "$own_network" ] || hold_network
}

# A warden that finds a fault already begun replaces one that died, and only undoes.
warden() {
    enter_fault "$1"
    take_lock || exit 0
    trap ': >heal' TERM INT HUP
    if reached healed; then exit 0; fi
    if ! reached begun; then
        note begun || exit
        inflict && hold_fault
    fi
    restore
}

# For a person at the host's own prompt.
undo_by_hand() {
    enter_fault "$1"
    : >heal
    for _ in $(seq 100); do
        if take_lock; then
            reached healed || restore 3
            break
        fi
        sleep 0.2
    done
    if reached healed; then echo "The fault is undone."; else
        echo "The fault is not undone yet. The steps are in $PWD/undo. Last said:"
        cat detail 2>/dev/null
        return 1
    fi
}
