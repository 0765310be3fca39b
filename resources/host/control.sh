# shellcheck shell=sh disable=SC2154 # root is set by the console, and now by read_clock
# What the console runs to start a warden and to talk to it. Each call is short, and may be repeated.
#
# A fault begins as a reservation: its whole folder, under a hidden name. Other consoles count it from then on, and a
# console looks for their faults only after it has reserved its own, so of two at least one sees the other. Launching
# renames the folder, which either happens or does not.

lease_length=1000

put() { printf '%s\n' "$2" >"$1.$$" && mv "$1.$$" "$1"; }

# Whether more than $1 ticks of the lease are left. One that is further ahead than it can be is from before a reboot.
leased() {
    read_clock
    left=$(($(cat lease) - now))
    [ "$left" -gt "$1" ] && [ "$left" -le "$lease_length" ]
}

# Under systemd the warden gets a scope of its own, or logind could end it, and a restarted broker, with the SSH login.
start_warden() {
    scope=
    if [ -d /run/systemd/system ] && [ "$(id -u)" -eq 0 ] && systemd-run --scope --quiet true 2>/dev/null; then
        scope="systemd-run --scope --quiet --description=brokerdrill"
    fi
    # shellcheck disable=SC2086 # plain words
    (setsid $scope sh "$PWD/warden.sh" warden </dev/null >/dev/null 2>&1 &)
}

report() {
    sed 's/^/event /' events
    [ ! -s cause ] || sed 's/^/detail /' cause
    if reached undo-failed && [ -s detail ]; then sed 's/^/detail /' detail; fi
    echo "hold $(cat hold)"
    if leased 0; then echo "leased yes"; fi
    echo "now $now"
}

# It is renamed first, so that a launch gets all of it or nothing.
drop_reservation() {
    [ ! -d "$root/.reserved-$1" ] || mv "$root/.reserved-$1" "$root/.dropped-$1" 2>/dev/null
    rm -rf "$root/.dropped-$1"
}

drop_lapsed_reservations() {
    for folder in "$root"/.reserved-*; do
        if [ -s "$folder/lease" ] && ! (cd "$folder" && leased 0); then drop_reservation "${folder##*/.reserved-}"; fi
    done
}

# The first note also takes the room that the later ones need.
write_fault() {
    read_clock
    echo $((now + lease_length)) >lease && echo 0 >hold && : >output && : >events && note reserved || return
    while [ $# -gt 0 ]; do
        printf '%s' "$2" >"$1" || return
        shift 2
    done
}

# Arguments: the fault's id, then the name and content of each of its files.
reserve() {
    umask 077
    reserved=$1
    shift
    drop_lapsed_reservations
    mkdir -p "$root/.reserved-$reserved" && cd "$root/.reserved-$reserved" && write_fault "$@" && return
    drop_reservation "$reserved"
    echo "The fault could not be written to $root. Check the free space there." >&2
    return 1
}

# Once it has lapsed, another console may have gone ahead without counting it. The lease is overwritten in place, which
# needs no free space.
keep_reservation() {
    if cd "$root/.reserved-$1" 2>/dev/null && leased 100; then
        echo $((now + lease_length)) 1<>lease
    else
        echo "The host heard nothing of the console for too long before the fault. Inject it again." >&2
        return 1
    fi
}

# Arguments: the fault's id, and how long to hold.
launch() {
    if [ -d "$root/$1" ]; then
        cd "$root/$1" || return
    else
        keep_reservation "$1" && echo "$2" 1<>hold && mv "$PWD" "$root/$1" && cd "$root/$1" && start_warden || return
    fi
    read_clock
    limit=$((now + 350))
    until reached applied || reached undoing || [ "$now" -ge "$limit" ]; do
        sleep 0.05
        read_clock
    done
    reached begun || { echo "The script that applies the fault did not start." >&2 && return 1; }
    report
}

# Arguments: the fault's id; "renew", "watch", "heal" from the fault's own run, or "sweep" from anyone else; and how long
# to hold in all.
tend() {
    umask 077
    # A launch that is still on its way will find itself called off.
    [ -d "$root/$1" ] || drop_reservation "$1"
    read_clock
    if ! cd "$root/$1" 2>/dev/null; then
        printf 'event unknown %s -\nnow %s\n' "$now" "$now"
        return
    fi
    case $2 in
    renew)
        put lease $((now + lease_length))
        reached undoing || put hold "$3"
        ;;
    heal) reached healed || [ -e heal ] || { : >asked && : >heal; } ;;
    sweep) reached healed || : >heal ;;
    esac
    if ! reached healed && ! warden_runs; then
        if reached begun; then
            start_warden
        elif [ -e heal ]; then
            # Its launch died. Nothing was done, and with this note nothing will be.
            (take_lock && ! reached begun && note healed)
        fi
    fi
    report
}

forget() {
    drop_reservation "$1"
    rm -rf "${root:?}/${1:?}"
}

describe_fault() {
    [ -r "$1/facts" ] || return 0
    (
        cd "$1" 2>/dev/null || exit 0
        # shellcheck source=/dev/null
        . ./facts
        printf 'fault %s %s %s %s %s\n' "$id" "$kind" "$node" "$cluster_id" "$cluster"
        printf 'damage %s\n' "${damage:-}"
        report
    )
}

list_faults() {
    for folder in "$root"/*/; do describe_fault "$folder"; done
}

# In this order, one that is launched meanwhile is listed twice, and never missed.
list_reservations_and_faults() {
    for folder in "$root"/.reserved-*; do describe_fault "$folder"; done
    list_faults
}

sweep_list() {
    drop_lapsed_reservations
    list_faults
}
