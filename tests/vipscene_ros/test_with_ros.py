"""Runs the suites in with_ros/ in ROS's Python, against the package as colcon built it."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT, SUITES = Path(__file__).parents[2], Path(__file__).parent / "with_ros"


def _absent(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


@pytest.mark.parametrize("suite", ["node", "launch", "spawning", "episodes"])
def test_in_ros(suite, tmp_path):
    path = f"{ROOT / '.gazebo' / 'bin'}:{os.environ['PATH']}"
    if (run := ROOT / ".venv-ros" / "run").exists():
        python = [run, "python3"]
    elif find_spec("rclpy") and find_spec("vipscene"):
        python = ["/usr/bin/python3"]
    else:
        _absent("the ROS 2 package is not built: run tools/setup-ros.sh .venv-ros")
    if suite in ("spawning", "episodes") and not shutil.which("gz", path=path):
        _absent("Gazebo is not installed: run tools/setup-gazebo.sh")
    own = {
        "PATH": path,
        "VIPSCENE_PYTHON": sys.executable,
        "ROS_HOME": str(tmp_path),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    own["PYTHONPATH"] = os.pathsep.join(filter(None, [str(SUITES), os.environ.get("PYTHONPATH")]))
    options = [
        "-c",
        os.devnull,
        "--noconftest",
        "-p",
        "plugin",
        "-p",
        "no:cacheprovider",
        f"--basetemp={tmp_path / 'own'}",
    ]
    done = subprocess.run(
        [*python, "-m", "pytest", *options, "--tb=short", SUITES / f"check_{suite}.py"],
        cwd=tmp_path,
        env=os.environ | own,
        timeout=900,
        check=False,
    )
    assert done.returncode == 0, "see the captured output"
