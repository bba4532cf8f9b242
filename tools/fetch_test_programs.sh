#!/bin/sh
# Fetches the browsers and PostgreSQL for the tests if they are missing, and says so if it cannot.
# With the argument `platforms`, it fetches Chromium 87 and Wine too.

has() { command -v "$1" >/dev/null 2>&1; }

has_chromium() {
    [ -n "${VIUDA_CHROMIUM:-}" ] || has chromium-headless-shell || has chromium || has chromium-browser
}

has_postgres() { has initdb || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1; }

from_debian() {
    has apt-get && [ "$(id -u)" = 0 ] && apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

lacking() {
    printf '\n*** %s is missing and could not be fetched. ITS TESTS WILL BE SKIPPED. ***\n\n' "$1" >&2
    status=1
}

status=0
has_chromium || from_debian chromium-headless-shell fonts-dejavu-core ||
    .venv/bin/playwright install chromium || lacking Chromium
has WebKitWebDriver && has Xvfb || from_debian webkit2gtk-driver xvfb || lacking WebKit
has firefox-esr || has firefox || from_debian firefox-esr || lacking Firefox
if [ "${1:-}" = platforms ]; then
    has wine && has x86_64-w64-mingw32-ld ||
        from_debian wine wine64 binutils-mingw-w64-x86-64 || lacking Wine
    has micromamba || lacking "micromamba, which fetches Python for Windows,"
    /usr/bin/python3 -c 'import PyQt5.QtWebEngineWidgets' 2>/dev/null ||
        from_debian python3-pyqt5.qtwebengine || lacking 'Chromium 87'
fi
has_postgres || from_debian postgresql || lacking PostgreSQL
exit $status
