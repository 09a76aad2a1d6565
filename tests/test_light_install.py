"""The light install, tried by hiding from a process all that it lacks. tools/try-install.sh makes real ones."""

import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
LACKING = [
    "av",
    "huggingface_hub",
    "openvino",
    "pillow_heif",
    "pycolmap",
    "rosbags",
    "timm",
    "torch",
    "torchvision",
    "transformers",
]
HIDING = f"import sys; sys.modules.update(dict.fromkeys({LACKING})); "
COMMAND = HIDING + "from vipscene_core.cli import main; main()"


def vipscene(folder, *arguments):
    command = [sys.executable, "-c", COMMAND, *arguments]
    return subprocess.run(command, capture_output=True, text=True, cwd=folder, check=False)


def test_both_installs_are_the_same_package():
    full, light = (tomllib.loads((ROOT / folder / "pyproject.toml").read_text()) for folder in ("", "light"))
    for key in ("name", "version", "license", "requires-python", "scripts"):
        assert light["project"][key] == full["project"][key]
    assert light["project"]["optional-dependencies"].items() <= full["project"]["optional-dependencies"].items()
    full, light = full["tool"]["setuptools"], light["tool"]["setuptools"]
    assert light["package-data"] == full["package-data"]
    assert light["packages"]["find"]["include"] == full["packages"]["find"]["include"]


def test_the_nodes_worker_checks_a_goal(tmp_path):
    code = (
        HIDING + "from vipscene_core.worker.calls import check; print(check(None, prompt='a den', out='out', seed=4))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True) == "4\n"


def test_it_makes_and_certifies_a_world_and_says_what_footage_needs(tmp_path):
    made = vipscene(tmp_path, "generate", "a room with a table", "--tasks", "objectnav=1", "--out", "world")
    assert made.returncode == 0, made.stderr
    assert vipscene(tmp_path, "certify", "world").returncode == 0
    assert "The light install" in vipscene(tmp_path, "doctor").stdout
    refused = vipscene(tmp_path, "generate", "--from", "world/preview.png", "--out", "other")
    assert (refused.returncode, "which the light install lacks" in refused.stderr) == (3, True)
