#!/bin/sh
start="$(cd "$(dirname "$0")" && pwd)/starter/start.sh"

# A file manager may run this with no window, where nobody would see a question or a failure.
if [ ! -t 0 ] && [ ! -p /dev/stdin ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in "gnome-terminal --" "ptyxis --" "kgx --" "konsole -e" "xfce4-terminal -x" \
        "mate-terminal -x" "x-terminal-emulator -e" "xterm -e"; do
        command -v "${terminal% *}" >/dev/null && exec $terminal sh "$start" "$@"
    done
fi
exec sh "$start" "$@"
