#!/bin/sh
# Installs the programs that the tests drive, where apt can. Elsewhere it names those that are missing.
set -eu
PATH="$PATH:/usr/sbin"

missing=""
need() {
    package=$1
    shift
    for program in "$@"; do
        command -v "$program" >/dev/null 2>&1 && return
    done
    missing="$missing $package"
}
need chromium-headless-shell chromium-headless-shell chromium chromium-browser google-chrome chrome
need npm npm
need nginx-light nginx
need caddy caddy
need docker-compose docker-compose
need pgbouncer pgbouncer
need redis-server redis-server valkey-server
need postgresql /usr/lib/postgresql/*/bin/initdb initdb
[ -n "$missing" ] || exit 0

as_root=""
[ "$(id -u)" = 0 ] || as_root="sudo -n"
if command -v apt-get >/dev/null 2>&1 && $as_root true 2>/dev/null; then
    echo "Installing$missing..."
    $as_root apt-get update -qq
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing >/dev/null
else
    echo "The tests use these programs, which are not installed:$missing" >&2
fi
