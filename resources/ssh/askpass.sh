#!/bin/sh
# ssh calls this with a question, which goes to brokerdrill through a pipe in the folder BROKERDRILL_LOGIN.
[ "${SSH_ASKPASS_PROMPT:-}" != none ] || exit 0 # only a notice, such as to touch a security key
printf '%s\0' "$1" >"$BROKERDRILL_LOGIN/question"
IFS= read -r answer <"$BROKERDRILL_LOGIN/answer"
printf '%s\n' "$answer"
