#!/usr/bin/env bash
# Build the wheel, install it in a new environment outside the checkout, and make a world from a prompt and a video,
# and one with a category and a kind of room that are added from outside it.
#
# The dependencies are borrowed from .venv, since installing them again takes minutes and gigabytes.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset PYTHONPATH
packages() { "$1/bin/python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))'; }

# From a copy: setuptools leaves a folder build/, whose stale files would enter the next wheel.
mkdir "$scratch/source"
(cd "$root" && cp -a pyproject.toml light requirements-footage.txt README.md LICENSE sim_export vipscene_core vipscene_gym vipscene_ros "$scratch/source")
cd "$scratch"
"$root/.venv/bin/pip" wheel --quiet --no-deps ./source
"$root/.venv/bin/python" -m venv --without-pip env
"$root/.venv/bin/pip" --python env/bin/python install --quiet --no-deps ./vipscene-*.whl
for package in sim_export vipscene_core vipscene_gym vipscene_ros; do
    diff --recursive --brief --exclude __pycache__ --exclude scripts "source/$package" "$(packages env)/$package"
done
rm -r source
packages "$root/.venv" >"$(packages env)/dependencies.pth"

export VIPSCENE_HOME=$scratch/home
env/bin/vipscene generate "A bedroom with a desk" --seed 1 --out prompt
env/bin/python "$root/examples/walkthrough.py" walk.mp4
env/bin/vipscene generate --from walk.mp4 --seed 1 --out video

mkdir "$VIPSCENE_HOME/catalogue"
cp "$root/examples/robot_bay.yaml" "$VIPSCENE_HOME/catalogue"
env/bin/vipscene generate "A robot bay with three signal beacons" --seed 1 --out own
env/bin/python - <<'PYTHON'
import json

scene = json.load(open("own/scene.json"))
assets = [each["asset"] for each in scene["objects"] if each["category"] == "signal beacon"]
assert scene["rooms"][0]["kind"] == "robot bay", scene["rooms"]
assert assets == ["builtin/signal_beacon/plain"] * 3, assets
PYTHON
