# shellcheck shell=sh disable=SC2154 # the variables in the fault's "facts", and now
# Steps of the faults that end or stop a process. They run in the fault's folder.

process_gone() { ! same_process "$1" "$broker_started"; }

until_gone() { until process_gone "$1"; do sleep 0.05; done; }

is_paused() { same_process "$1" "$broker_started" && [ "$(stat_field "$1" 1)" = T ]; }

broker_unchanged() { same_process "$broker_pid" "$broker_started"; }

not_paused() { ! is_paused "$1"; }

# Runs a command only if the pid still is the broker's, so that a signal never reaches a later owner of the pid.
if_same_process() { if broker_unchanged; then "$@"; fi; }

# Notes what is needed to know the broker again, even before it has opened its data.
remember_broker() {
    cat "/proc/$1/cmdline" >cmdline
    kafka_pids >known_pids
}

# Runs the operator's start command, which may or may not stay in the foreground.
from_command() { (cd / && umask 022 && exec setsid sh -c -- "$1") </dev/null >/dev/null 2>&1 & }

# Prints the pid of this node's broker: one that has opened its data, or a new process with the same arguments.
running_broker() {
    for pid in $(kafka_pids); do
        case $(identity "$pid") in
        "$node $cluster_id" | "$node -") ;;
        "") if grep -qx "$pid" known_pids || ! cmp -s cmdline "/proc/$pid/cmdline"; then continue; fi ;;
        *) continue ;;
        esac
        echo "$pid"
        return 0
    done
    return 1
}

broker_absent() { ! running_broker >/dev/null; }

# Waits up to $1 seconds for a broker to run.
await_broker() {
    read_clock
    limit=$((now + $1 * 100))
    while broker_absent; do
        read_clock
        [ "$now" -lt "$limit" ] || return 1
        sleep 0.1
    done
}

# Waits for the old process to end, then until $2 seconds have passed since. A clean shutdown can take minutes and is
# never cut short. After the operator's own stop command, the wait ends at the time in "give_up_at".
await_exit() {
    reached applying || return 0
    until process_gone "$1"; do
        read_clock
        if [ -e give_up_at ] && [ "$now" -ge "$(cat give_up_at)" ]; then return 0; fi
        sleep 0.05
    done
    await_grace "${2:-0}" broker_absent
}

# Waits until $1 seconds have passed since the broker was seen to be gone, for as long as the command behind it succeeds.
await_grace() {
    read_clock
    exited=$(stage_time verified)
    [ "${exited:=$now}" -le "$now" ] || exited=0 # from before a reboot
    limit=$((exited + $1 * 100))
    shift
    while [ "$now" -lt "$limit" ] && "$@"; do
        sleep 0.2
        read_clock
    done
}

another_fault_starts_a_broker() {
    for mark in ../*/starting; do
        if [ "$mark" != "../$id/starting" ] && holder_lives "$mark"; then return 0; fi
    done
    return 1
}

# Runs a command that starts the broker, unless one runs already. Two faults must not start the same broker at once, so
# each makes its mark before it looks for the other's.
start_unless_running() {
    reached applying || return 0
    (
        while :; do
            rm -f starting
            mark_as_ours starting
            another_fault_starts_a_broker || break
            rm -f starting
            sleep "0.$(($$ % 90 + 10))"
        done
        if broker_absent; then "$@" && await_broker 30; fi
    )
}

# Succeeds once the broker listens on port $1 and is still there a second later. Recovering large logs takes long, so
# this waits for as long as the process lives.
await_listening() {
    reached applying || return 0
    while pid=$(running_broker); do
        if sockets "$pid" | grep -qx "listen $(printf %04X "$1")"; then
            sleep 1
            [ "$(running_broker)" != "$pid" ] || return 0
        fi
        sleep 0.2
    done
    echo "The broker is not running. Its own log should say why."
    return 1
}

# Runs the profile's stop command. Whatever its status, it may or may not have begun a shutdown, unless it was not found.
operators_stop() {
    read_clock
    echo $((now + settle)) >give_up_at
    operators_command 300 "$1"
    status=$?
    case $status in 126 | 127) echo 0 >give_up_at ;; esac
    return $status
}

# Runs the operator's own command $2 for at most $1 seconds, as it would run from a prompt.
operators_command() { (cd / && umask 022 && exec timeout -k 1 "$1" sh -c -- "$2"); }

# Checks that the file which holds a unit down has taken effect.
unit_stays_down() { lines_with 1 Restart=no systemctl show --property=Restart -- "$1"; }

# Runs "supervisorctl stop", which waits for the process to end, but returns once a frozen broker has been sent its signal.
ask_supervisord() {
    timeout 10 "$@" >/dev/null 2>&1 &
    while kill -0 $! 2>/dev/null && broker_unchanged && ! status_field "$broker_pid" ShdPnd | grep -q '[^0]'; do
        sleep 0.01
    done
}
