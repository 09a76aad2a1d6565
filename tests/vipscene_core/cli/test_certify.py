import json
import subprocess
import sys

import pytest
from PIL import Image

from sim_export.folder import write_sdf
from tests.sim_export.worlds import room, thing


def vipscene(*arguments, python=()):
    command = [sys.executable, *python, "-m", "vipscene_core.cli", "certify", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.fixture
def faulty(tmp_path):
    write_sdf(room(thing("crate", (1, 1, 0)), thing("box", (1, 1, 0.297))), tmp_path)
    return tmp_path


def test_a_faulty_world_gets_status_1_a_table_and_a_picture(faulty):
    done = vipscene(faulty, "--picture", faulty / "faults.png")
    assert done.returncode == 1 and "box and crate: penetrate (3.0 mm)" in done.stdout
    assert Image.open(faulty / "faults.png").width > 1000


def test_json_is_all_that_is_printed_and_waivers_count(faulty):
    done = vipscene(faulty / "world.sdf", "--json", "--waive", "crate,box", "--robot-radius", "0.3")
    assert (done.returncode, json.loads(done.stdout)["certified"], done.stderr) == (0, True, "")


def test_a_layout_is_judged_without_torch(tmp_path):
    bed = {"category": "bed", "size": [2, 1.6, 0.6], "position": [0, 0, 0], "yaw": 0}
    (tmp_path / "l.json").write_text(
        json.dumps({"objects": [bed], "rooms": [{"outline": [[-2, -2], [6, -2], [-2, 6]]}]})
    )
    done = vipscene(tmp_path / "l.json", python=("-X", "importtime"))
    assert done.returncode == 0 and "shapely" in done.stderr and "torch" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["gone.sdf"], "gone.sdf"), ([".", "--waive", "a"], "comma"), ([".", "--robot-radius", "nan"], "nan")],
)
def test_bad_input_gets_status_2_and_one_line(faulty, arguments, cause):
    done = vipscene(faulty / arguments[0], *arguments[1:])
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1) and cause in done.stderr
