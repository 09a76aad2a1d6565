#!/bin/sh
# Install those of the named Debian or Ubuntu packages that are missing. Elsewhere, say what is needed and go on.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "Without apt-get, install your system's equivalents yourself: $*" >&2
    exit 0
fi

missing=
for package; do
    [ "$(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

as_root=
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "Without root, going on. If a later step fails, have these installed:$missing" >&2
        exit 0
    fi
    as_root=sudo
fi
echo "Installing$missing" >&2
$as_root apt-get update -qq
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends $missing >/dev/null
