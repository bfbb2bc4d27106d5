#!/usr/bin/env bash
# press_keys.sh STARWAKE MOD SCREENSHOT_FOLDER, under an X server: plays from the title screen with real keys,
# takes two screenshots, and ends the game with SIGTERM. The exit status is the game's.
set -eu
"$1" --mod "$2" &
game=$!
shots=$3
trap 'kill "$game" 2>/dev/null || true' EXIT

screenshot() {
    xdotool key F12
    timeout 30 bash -c 'until [ "$(ls "$0" 2>/dev/null | wc -l)" -ge "$1" ]; do sleep 0.1; done' "$shots" "$1"
    mv -n "$(ls -t "$shots"/* | head -n 1)" "$shots/$1.png"
}

window=$(timeout 30 xdotool search --sync --onlyvisible --name '^Starwake$')
xdotool windowfocus --sync "$window" sleep 0.5 key Return sleep 2
screenshot 1
xdotool keydown Left keydown z sleep 3 keyup Left keyup z sleep 1
screenshot 2
kill -TERM "$game"
wait "$game"
