#!/bin/sh
# Makes keys whose certificates are out of date or from another CA, and a store with several keys.
# Argument: the lab's folder.
set -eu
cp "$1/ca.key" "$1/intermediate.pem" .
: >index
printf '%s\n' '[ca]' default_ca=own '[own]' database=index new_certs_dir=. rand_serial=yes default_md=sha256 \
    policy=any '[any]' commonName=supplied >ca.cnf
request() { openssl req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj "/CN=$1" -keyout "$1.pem" ${2:+"$2"}; }

# Arguments: its name, its start and its end.
dated() {
    request "$1" >unsigned
    openssl ca -batch -notext -config ca.cnf -cert ca.pem -keyfile ca.key -startdate "$2" -enddate "$3" -in unsigned -out signed
    cat signed >>"$1.pem"
}

dated expired 20200101000000Z 20210203040500Z
dated early 20990102030400Z 21000101000000Z
dated ending 20200101000000Z "$(date -u -d '10 days' +%Y%m%d%H%M%SZ)"
request foreign -x509 >signed
cat signed >>foreign.pem

for name in foreign expired client ending; do
    openssl pkcs12 -export -in $name.pem -name $name -passout pass:store-secret -out one.p12
    keytool -J-XX:TieredStopAtLevel=1 -importkeystore -srckeystore one.p12 -srcstorepass store-secret \
        -destkeystore four.p12 -deststorepass store-secret
    [ $name != client ] || cp four.p12 three.p12
done
