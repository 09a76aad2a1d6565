#!/bin/sh
# Install Gazebo Harmonic, with its Python bindings, from conda-forge into a folder. A second run does nothing.
set -eu

[ $# -eq 1 ] || { echo "usage: $0 DIR" >&2; exit 2; }
packages="gz-sim8 gz-tools2 gz-math7-python python=3.11"
stamp="$1/.vipscene-packages"

[ "$(cat "$stamp" 2>/dev/null)" != "$packages" ] || exit 0
command -v micromamba >/dev/null || { echo "$0: micromamba is not on PATH" >&2; exit 3; }
case $1 in /*) prefix=$1 ;; *) prefix=$PWD/$1 ;; esac
if [ -d "$prefix/conda-meta" ]; then verb=install; else verb=create; fi
# shellcheck disable=SC2086
micromamba "$verb" --yes --prefix "$prefix" --override-channels --channel conda-forge $packages
echo "$packages" >"$stamp"
