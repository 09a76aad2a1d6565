#!/usr/bin/env bash
# Install what is committed, from its git URL into a new environment outside the checkout, with all its dependencies.
# Then make a world from a prompt, a map and, unless the install is the light one, a video, and step an environment.
set -euo pipefail

usage="usage: try-install.sh PYTHON full|light"
python=${1:?$usage} kind=${2:?$usage}
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset PYTHONPATH
url="git+file://$root@$(git -C "$root" rev-parse HEAD)"
[ "$kind" = full ] || url+="#subdirectory=light"

cd "$scratch"
"$python" -m venv env
env/bin/pip install --quiet --no-compile "$url"
du --summarize --si env
env/bin/pip install --quiet --no-compile gymnasium

export VIPSCENE_HOME=$scratch/home
env/bin/vipscene generate "A bedroom with a desk" --seed 1 --tasks pointnav=3 --out prompt
env/bin/vipscene generate --from prompt/map.yaml --seed 1 --out map
env/bin/python - <<'PYTHON'
import gymnasium

environment = gymnasium.make("vipscene_gym:vipscene/PointNav-v0", worlds="prompt", sensors=("lidar",))
environment.reset(seed=0)
print("A step gives", list(environment.step(environment.action_space.sample())[0]))
PYTHON
if [ "$kind" = full ]; then
    env/bin/python "$root/examples/walkthrough.py" walk.mp4
    env/bin/vipscene generate --from walk.mp4 --seed 1 --out video
fi
