# shellcheck shell=sh disable=SC2154 # root is set by the console, and now by read_clock
# What the console runs to start a warden and to talk to it. Each call is short, and may be repeated.

lease_length=1000

put() { printf '%s\n' "$2" >"$1.$$" && mv "$1.$$" "$1"; }

warden_runs() { ! flock -n . true; }

# Under systemd the warden gets a scope of its own, or logind could end it, and a restarted broker, with the SSH login.
start_warden() {
    scope=
    if [ -d /run/systemd/system ] && [ "$(id -u)" -eq 0 ] && systemd-run --scope --quiet true 2>/dev/null; then
        scope="systemd-run --scope --quiet --description=brokerdrill"
    fi
    # shellcheck disable=SC2086 # plain words
    setsid -f $scope sh "$PWD/warden.sh" warden </dev/null >/dev/null 2>&1
}

report() {
    sed 's/^/event /' events
    [ ! -s cause ] || sed 's/^/detail /' cause
    if reached undo-failed && [ -s detail ]; then sed 's/^/detail /' detail; fi
    echo "hold $(cat hold)"
    if warden_runs; then echo "warden yes"; fi
    read_clock
    # A lease further ahead than one can be is from before a reboot.
    left=$(($(cat lease) - now))
    if [ "$left" -gt 0 ] && [ "$left" -le "$lease_length" ]; then echo "leased yes"; fi
    echo "now $now"
}

# Makes the fault's folder and goes there. It fails if the folder exists, as it does once the fault was called off.
claim() {
    umask 077
    { [ -d "$root" ] || mkdir -p "$root"; } && mkdir "$root/$1" && cd "$root/$1" && : >>events && echo 0 >lease && echo 0 >hold
}

# Arguments: the fault's id, how long to hold, then the name and content of each of its files.
launch() {
    claim "$1" || return
    echo "$2" >hold || return # no warden reads it yet
    shift 2
    while [ $# -gt 0 ]; do
        printf '%s' "$2" >"$1" || return
        shift 2
    done
    read_clock
    echo $((now + lease_length)) >lease && start_warden || return
    limit=$((now + 200))
    until reached applied || reached undoing || [ "$now" -ge "$limit" ]; do
        sleep 0.03
        read_clock
    done
    report
}

# Arguments: the fault's id, "renew", "watch" or "heal", and how long to hold in all.
tend() {
    umask 077
    if ! cd "$root/$1" 2>/dev/null; then
        # Leave a mark, so that a launch that is still on its way finds itself called off.
        claim "$1" && note unknown && report
        return
    fi
    read_clock
    case $2 in
    renew)
        put lease $((now + lease_length))
        reached undoing || put hold "$3"
        ;;
    heal) reached healed || : >heal ;;
    esac
    if [ -e warden.sh ] && reached begun && ! warden_runs && ! reached healed; then start_warden; fi
    report
}

forget() { rm -rf "${root:?}/${1:?}"; }

list_faults() {
    for folder in "$root"/*/; do
        [ -r "$folder/facts" ] || continue
        (
            cd "$folder" || exit
            # shellcheck source=/dev/null
            . ./facts
            printf 'fault %s %s %s %s %s\n' "$id" "$kind" "$node" "$cluster_id" "$cluster"
            report
        )
    done
}
