#!/bin/sh
# Makes keys in the current folder, and starts several sshd on loopback for the user "tester". Runs in a mount namespace of
# its own. Argument: that user's password.
set -eu
mkdir 'with space'
for key in host plain pinned certified stranger authority 'with space/key' key-tester-2201; do
    ssh-keygen -q -N '' -t ed25519 -f "$key"
done
for number in 1 2 3 4 5 6 7; do ssh-keygen -q -N '' -t ed25519 -f "crowd$number"; done
ssh-keygen -q -N 'open sesame' -t ed25519 -f locked
ssh-keygen -q -s authority -I old -n tester -V -2d:-1d certified.pub && mv certified-cert.pub expired.cert
ssh-keygen -q -s authority -I good -n tester certified.pub
cp certified bare
cp certified-cert.pub good.cert
printf '[127.0.0.1]:* %s\n' "$(cat host.pub)" | tee 'with space/known' >known
printf '[127.0.0.1]:* %s\n' "$(cat stranger.pub)" >changed

mount -t tmpfs -o mode=755 tmpfs /run
mkdir /run/sshd
cat plain.pub pinned.pub locked.pub 'with space/key.pub' key-tester-2201.pub >/run/authorized
{ cat /etc/passwd && echo "tester:$(openssl passwd -6 "$1"):4242:4242::/:/bin/sh"; } >/run/passwd
mount --bind /run/passwd /etc/passwd

serve() {
    port=$1
    shift
    "$(command -v sshd)" -f /dev/null -h "$PWD/host" -E "$PWD/$port.log" -o "ListenAddress=127.0.0.1:$port" -o PidFile=none \
        -o StrictModes=no -o AuthorizedKeysFile=/run/authorized -o "TrustedUserCAKeys=$PWD/authority.pub" "$@"
    until ss -Hltn "sport = $port" | grep -q .; do sleep 0.05; done
}
serve 2201 -o AuthenticationMethods=publickey
serve 2202 -o AuthenticationMethods=publickey,keyboard-interactive -o UsePAM=yes
serve 2203 -o AuthenticationMethods=publickey -o MaxStartups=1
serve 2204 -o AuthenticationMethods=publickey -o KexAlgorithms=sntrup761x25519-sha512@openssh.com
serve 2205 -o AuthenticationMethods=password
