import json
import math
import shutil
import subprocess
import sys

import pytest

import sim_export
import vipscene_core
from sim_export.reading import read_world


@pytest.fixture
def bedroom(layout_file, box):
    return layout_file(
        box("bed", (2, 1.6, 1), (1, 2)),
        box("nightstand", (0.4, 0.45, 0.55), (0.2, 0.95)),
        box("table lamp", (0.2, 0.2, 0.4), (0.2, 0.95, 0.55)),
        box("chair", (0.45, 0.45, 0.9), (3, 3), 1),
        box("rug", (1, 2, 0.01), (3, 2)),
        box("mirror", (0.03, 0.5, 0.8), (4.98, 2, 1.1), math.pi),
    )


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "report.html")
    return {path.relative_to(folder): path.read_bytes() for path in files}


def command(*arguments, **options):
    words = [sys.executable, "-m", "vipscene_core.cli", *map(str, arguments)]
    return subprocess.run(words, capture_output=True, text=True, check=False, **options)


def test_the_command_writes_a_folder_that_is_still_certified_after_it_is_moved(bedroom, tmp_path):
    run = command("generate", "--from", bedroom.name, "--out", "a/b", cwd=tmp_path)
    assert (run.returncode, run.stdout.splitlines()[0]) == (0, "Certified: 6 of 6 objects kept")
    folder = shutil.move(tmp_path / "a" / "b", tmp_path / "moved")
    names = "layout.json scene.json world.sdf world.urdf models certificate.json preview.png ATTRIBUTION.md map.yaml"
    assert set(names.split()) <= {path.name for path in folder.iterdir()}
    assert f"Seed: {json.loads((folder / 'scene.json').read_text())['seed']}" in run.stdout
    again = sim_export.certify(folder)
    assert again.certified and again.files == json.loads((folder / "certificate.json").read_text())["files"]


def test_the_same_request_gives_the_same_bytes_on_any_number_of_threads(tmp_path, monkeypatch):
    for threads in ("1", "2"):
        monkeypatch.setenv("OMP_NUM_THREADS", threads)
        monkeypatch.setenv("PYTHONHASHSEED", threads)
        assert command("generate", "a kitchen with a table", "--seed", 5, "--out", tmp_path / threads).returncode == 0
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--from", "absent.json"], "absent.json: No such file"),
        (["--from", "absent.mp4"], "absent.mp4"),
        (["   "], "the prompt is empty"),
        (["a kitchen", "--bodies", "soft"], "bodies should be 'mixed', 'static' or 'dynamic'"),
        (["a kitchen", "--room-size", "big"], "room_size"),
        (["a kitchen", "--robot-radius", "nan"], "robot_radius should be a finite number"),
    ],
)
def test_bad_input_gives_status_2_and_one_message_and_writes_nothing(tmp_path, arguments, cause):
    run = command("generate", *arguments, "--out", "a/b", cwd=tmp_path)
    assert (run.returncode, run.stdout, len(run.stderr.splitlines())) == (2, "", 1)
    assert cause in run.stderr and not list(tmp_path.iterdir())


def test_the_package_imports_with_the_standard_library_alone():
    code = "import sys, vipscene_core, vipscene_core.result; print({'numpy', 'pydantic', 'torch'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(
    ("bodies", "free"),
    [
        ("static", set()),
        ("mixed", {"nightstand_1", "table_lamp_1", "chair_1"}),
        ("dynamic", {"bed_1", "nightstand_1", "table_lamp_1", "chair_1"}),
    ],
)
def test_bodies_decides_what_is_free(make_world, bedroom, bodies, free):
    world = read_world(make_world(source=bedroom, bodies=bodies).world_sdf).world
    assert {model.name for model in world.models if not model.fixed} == free


def test_a_scene_file_gives_the_same_objects_again(make_world, bedroom):
    first = make_world(source=bedroom)
    assert make_world(source=first.folder / "scene.json", seed=2).objects == first.objects


def test_the_scene_says_what_stands_in_for_what_the_library_lacks(make_world, layout_file, box):
    boxes = [box("zither <&>", (0.4, 0.9, 0.3), (1, 1)), box("gothic chair", (0.5, 0.5, 1), (3, 1))]
    result = make_world(source=layout_file(*boxes, box("couch", (0.9, 2, 0.8), (3, 3))))
    assert [(each["category"], each["used"]) for each in result.scene["substituted"]] == [
        ("zither <&>", "a plain box of its size"),
        ("gothic chair", "the nearest kind, chair"),
    ]


def test_a_layout_of_which_nothing_fits_is_no_success(make_world, layout_file, box):
    result = make_world(source=layout_file(box("object", (9, 9, 1), (2, 2))))
    assert (result.exit_status, result.dropped) == (1, ["object_1"])


def test_progress_can_cancel_and_nothing_is_left(bedroom, tmp_path):
    def cancel(stage, done):
        if stage == "export":
            raise InterruptedError

    with pytest.raises(InterruptedError):
        vipscene_core.generate(source=bedroom, out=tmp_path / "world", progress=cancel)
    assert list(tmp_path.iterdir()) == [bedroom]


def test_a_world_from_a_prompt_is_made_without_loading_torch(tmp_path):
    code = (
        "import sys, vipscene_core\n"
        "made = vipscene_core.generate('a bed and a chair', out=sys.argv[1], seed=0, formats='sdf')\n"
        "print(made.certified, 'torch' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", code, tmp_path / "world"], capture_output=True, text=True)
    assert ran.stdout.split() == ["True", "False"], ran.stderr


def test_a_door_beside_a_sharp_corner_stays_in_its_room(tmp_path):
    outline = [[-1, -3], [2.65, -3], [2.65, 1.1], [-0.63, 1.1], [-0.63, -1.88]]
    room = {"outline": outline, "openings": [{"kind": "door", "position": [-0.86, -2.59]}]}
    (tmp_path / "layout.json").write_text(json.dumps({"rooms": [room], "objects": []}))
    assert vipscene_core.generate(source=tmp_path / "layout.json", out=tmp_path / "world", formats="sdf").certified
