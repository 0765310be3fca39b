# shellcheck shell=sh
# Steps of the AWS faults. They run on the operator's machine, through the operator's own "aws" program.

export AWS_PAGER=

# Arguments: a network interface, then the security groups that it must have, sorted.
groups_are() {
    interface=$1
    shift
    attached=$(timeout 10 aws ec2 describe-network-interfaces --network-interface-ids "$interface" \
        --query 'NetworkInterfaces[].Groups[].GroupId' --output text) || return 4
    [ "$(printf '%s\n' "$attached" | tr '\t' '\n' | sort | xargs)" = "$*" ]
}

# Runs "aws fis start-experiment", and keeps the experiment's id for the steps below. Statuses 252 to 254 say that it did
# not start; after any other failure the request may have got through.
keep_experiment() {
    : >unsure
    timeout 30 "$@" --query experiment.id --output text >experiment
    status=$?
    case $status in 0 | 252 | 253 | 254) rm unsure ;; esac
    return $status
}

# Asks again after such a failure. With the same client token, AWS answers with the experiment that it has started.
if_unsure() { [ ! -e unsure ] || "$@"; }

# Runs "aws fis stop-experiment" for that experiment.
on_experiment() { [ ! -s experiment ] || timeout 30 "$@" --id "$(cat experiment)"; }

# Arguments: the states of which the experiment must be in one. With no experiment, it counts as stopped.
experiment_is() {
    state=stopped
    [ ! -e unsure ] || state=unknown
    if [ -s experiment ]; then
        state=$(on_experiment aws fis get-experiment --query experiment.state.status --output text) || return 4
    fi
    case " $* " in *" $state "*) ;; *) echo "The experiment is $state." && return 1 ;; esac
}
