#!/usr/bin/env bash
# check.sh BIN CASE tries one way of connecting, in network namespaces of its own.
set -euo pipefail
bin=$1 case=$2
if [[ ${3-} != inside ]]; then
    options=()
    [[ $case != upnp ]] || options=(--upnp)
    [[ $case != carrier ]] || options=(--upnp --wan 100.64.0)
    exec "$(dirname "$0")/../../tools/namespaces" "${options[@]}" "$0" "$bin" "$case" inside
fi
# This fails outside the namespaces.
ip netns exec alice true
cd /run
fail() { echo "Failed: $1" && tail -n 30 ./*.log && exit 1; }

# expect NAME TEXT waits for the text in that log.
expect() {
    for _ in {1..300}; do
        grep -qs -- "$2" "$1.log" && return
        sleep 0.1
    done
    fail "$1 did not say: $2"
}
start() { ip netns exec "$1" "$bin/test_online" "${@:2}" 2>"$1.log" & }
code_of() { expect "$1" ^SWK >&2 && grep -m 1 ^SWK "$1.log"; }
mappings() { ip netns exec router1 nft list chain inet filter prerouting_miniupnpd | grep -c dnat || true; }

case $case in
    upnp)
        start alice host && first=$!
        expect alice "has opened a port"
        # Anna wants the same port, and has to take another.
        start anna host && second=$!
        expect anna "has opened a port"
        [[ $(mappings) == 2 ]] || fail "there are not two mappings"
        for host in alice anna; do
            start bob join "$(code_of $host)" && wait $!
            expect bob Echoed
        done
        kill "$first" "$second" && wait "$first" "$second"
        [[ $(mappings) == 0 ]] || fail "the ports were not given back"
        ;;
    carrier)
        # Some releases of miniupnpd withhold such an address.
        start alice host
        expect alice "provider shares\|has no public address"
        [[ $(mappings) == 0 ]] || fail "a port was opened to no purpose"
        cat alice.log
        ;;
    relay)
        "$bin/starwake" relay --listen 11.0.0.1:0 >relay.log 2>&1 &
        relay=$!
        expect relay 11.0.0.1:
        start alice host "$(grep -o -m 1 '11.0.0.1:[0-9]*' relay.log)"
        expect alice "No router answered"
        start bob join "$(code_of alice)"
        expect bob "Connected through the relay"
        expect bob Echoed
        kill "$relay"
        wait "$relay" || fail "the relay did not stop cleanly"
        ;;
    neither)
        start alice host
        expect alice "No router answered"
        start bob join "$(code_of alice)"
        expect bob "only a local address"
        ;;
    lan)
        start alice host
        start anna browse
        expect anna "Found Alice"
        expect anna Echoed
        word=$(grep -o 'the word .*' anna.log)
        expect alice "Anna has $word"
        ;;
    *) fail "there is no case $case" ;;
esac
