# shellcheck shell=bash
# A virtual display with the game on it, for the scripts that measure and record it.

need_packages xvfb xdotool mesa-vulkan-drivers libvulkan1 libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 "$(alsa_package)"

if [ -z "${WARDROOM:-}" ]; then
  cargo build --locked --release
  WARDROOM="${CARGO_TARGET_DIR:-target}/release/wardroom"
fi
WORK=$(mktemp -d)
export WARDROOM_DATA_DIR="$WORK/data" LANGUAGE=en
mkdir "$WARDROOM_DATA_DIR"
echo '{"format": 1, "name": "Ann", "level": "impossible"}' >"$WARDROOM_DATA_DIR/profile.json"
echo '{"format": 1, "players": [{"name": "Ann", "introduced": true}]}' >"$WARDROOM_DATA_DIR/progress.json"

Xvfb -displayfd 3 -screen 0 1280x720x24 -fbdir "$WORK" -nolisten tcp -noreset 3>"$WORK/display" &
SERVER=$!
trap 'kill $SERVER ${GAME:-} 2>/dev/null; wait; rm -rf "$WORK"' EXIT
until [ -s "$WORK/display" ]; do sleep 0.1; done
DISPLAY=":$(cat "$WORK/display")"
export DISPLAY
unset WAYLAND_DISPLAY

# The processor time that the game uses in so many seconds, in hundredths of a second.
ticks_in() {
  local before
  before=$(awk '{ print $14 + $15 }' "/proc/$GAME/stat")
  sleep "$1"
  awk -v before="$before" '{ print $14 + $15 - before }' "/proc/$GAME/stat"
}

rest() {
  until [ "$(ticks_in 0.3)" -eq 0 ]; do :; done
}

launch() {
  "$WARDROOM" "$@" >"$WORK/output" 2>/dev/null &
  GAME=$!
  xdotool search --sync --onlyvisible --name Wardroom windowmove 0 0 windowfocus
  rest
}

close() {
  kill "$GAME"
  wait "$GAME" || true
  GAME=
}

keys() {
  local key
  for key in "$@"; do
    xdotool key "$key"
    rest
  done
}

click() {
  xdotool mousemove "$1" "$2" sleep 0.2 click 1
  rest
}
