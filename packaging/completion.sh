# shellcheck shell=bash
# Completion for bash, and for zsh after "bashcompinit". It asks the program itself for commands, options and drills.

_brokerdrill() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} program=${COMP_WORDS[0]} words=
    local -a command=("${COMP_WORDS[1]}")
    [ "${command[0]}" != lab ] || [ "$COMP_CWORD" -le 2 ] || command+=("${COMP_WORDS[2]}")
    [[ ${command[0]} != -* ]] || command=()

    if [ "$before" = --cluster ]; then
        words="lab $(find "${XDG_CONFIG_HOME:-$HOME/.config}/brokerdrill/clusters" -name '*.yaml' -exec basename -s .yaml {} + 2>/dev/null)"
    elif [ "$before" = --lang ]; then
        words="en de zh_CN"
    elif [[ $word == -* ]]; then
        words=$("$program" "${command[@]}" --help 2>/dev/null | grep -o -- '--[a-z][a-z-]*' | sort -u)
    elif [ "$COMP_CWORD" -eq 1 ]; then
        words=$("$program" --help | sed -n 's/^  brokerdrill \([a-z][a-z-]*\) .*/\1/p')
    elif [ "$before" = lab ] && [ "$COMP_CWORD" -eq 2 ]; then
        words="up down reset fetch status exec classpath"
    elif [ "$before" = run ] || [ "$before" = trial ]; then
        words=$("$program" drills | tail -n +2 | cut -d ' ' -f 1)
    fi
    # shellcheck disable=SC2207 # the words have no spaces, and zsh has no mapfile
    COMPREPLY=($(compgen -W "$words" -- "$word"))
}

complete -o default -F _brokerdrill brokerdrill
