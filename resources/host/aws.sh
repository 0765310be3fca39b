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

# Runs "aws fis start-experiment", and keeps the experiment's id for the steps below.
keep_experiment() { timeout 30 "$@" --query experiment.id --output text >experiment; }

# Runs "aws fis stop-experiment" for that experiment.
on_experiment() { [ ! -s experiment ] || timeout 30 "$@" --id "$(cat experiment)"; }

# Arguments: the states of which the experiment must be in one. With no experiment, it counts as stopped.
experiment_is() {
    state=stopped
    if [ -s experiment ]; then
        state=$(on_experiment aws fis get-experiment --query experiment.state.status --output text) || return 4
    fi
    case " $* " in *" $state "*) ;; *) echo "The experiment is $state." && return 1 ;; esac
}
