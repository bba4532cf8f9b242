#!/bin/sh
# Starts Viuda on macOS or Linux, installing it first if need be. start-windows.bat is its twin.

here=$(cd "$(dirname "$0")" && pwd)
case $(uname) in
Darwin) program="$HOME/Library/Application Support/viuda-program" ;;
*) program="${XDG_DATA_HOME:-$HOME/.local/share}/viuda-program" ;;
esac
environment="$program/environment"
python="$environment/bin/python"

language=${LANGUAGE:-${LC_ALL:-${LC_MESSAGES:-${LANG:-en}}}}
language=${language%%[_.:@-]*}
grep -q "^$language\." "$here/words.txt" || language=en

say() { sed -n "s/^$language\.$1=//p" "$here/words.txt"; }

# The window closes with this script, so a failure waits until it has been read.
give_up() {
    echo
    say "$1"
    [ "$1" != not_installed ] || echo "    $program"
    say close
    read -r _
    exit 1
}

find_python() {
    for name in python3.14 python3.13 python3.12 python3.11 python3; do
        found=$(command -v "$name") || continue
        # On a Mac this one is too old, or only offers to install the developer tools.
        [ "$(uname) $found" != "Darwin /usr/bin/python3" ] || continue
        "$found" -I "$here/suitable.py" >/dev/null 2>&1 && return
    done
    return 1
}

download() {
    if command -v curl >/dev/null; then curl -fL --progress-bar -o "$2" "$1"; else wget -O "$2" "$1"; fi
}

fetch_python() {
    say ask
    echo "    $program"
    say confirm
    read -r answer || answer=n
    case $answer in "" | [yYsSjJ]*) ;; *) give_up declined ;; esac
    say fetching
    mkdir -p "$program" &&
        download https://astral.sh/uv/install.sh "$program/install-uv.sh" &&
        UV_UNMANAGED_INSTALL="$program/uv" sh "$program/install-uv.sh" &&
        UV_PYTHON_INSTALL_DIR="$program/python" "$program/uv/uv" venv \
            --no-project --no-cache --managed-python --python 3.13 --seed "$environment"
}

if ! "$python" -I -c "import pip" >/dev/null 2>&1; then
    rm -rf "$environment"
    if find_python; then "$found" -I -m venv "$environment"; else fetch_python; fi ||
        give_up not_installed
fi
"$python" -I -X utf8 "$here/install.py" "$language" || give_up not_installed

say starting
# Ctrl-C is for the server, which stops by itself.
trap : INT
"$python" -I -m viuda serve --offer-restore "$@"
case $? in 0 | 130 | 143) ;; *) give_up stopped ;; esac
