"""What version 0.1.0 stored opens whole, and the paths that its manual names can be imported."""

import ast
import json
import pkgutil
import tarfile
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

import sim_export
import vipscene_core
from sim_export.folder import write_world
from sim_export.reading import read_world
from tests.disks import contents
from vipscene_core.assets.library import Library
from vipscene_core.batch.run import run_batch
from vipscene_core.judging import judge
from vipscene_core.worker.client import read_result

RELEASED = {
    "vipscene_core": ["generate"],
    "vipscene_core.observe": ["observe"],
    "vipscene_core.judging": ["judge"],
    "vipscene_core.layout": ["Item", "Layout", "Room"],
    "vipscene_core.assets.builtin": ["build", "entries"],
    "vipscene_core.shell": ["build_shell"],
    "sim_export": ["certify"],
    "sim_export.folder": ["write_world"],
    "sim_export.reading": ["read_world"],
    "sim_export.render": ["Camera", "studio"],
    "sim_export.pose": ["vec3"],
    "sim_export.world": ["Model"],
}
RELEASED_FOR_ROS = {"vipscene_ros.client": ["OpenGoal", "SceneClient"], "vipscene_ros.messages": ["pose"]}
"""They import only in ROS's Python, where the node's tests do so."""


@pytest.fixture
def stored(tmp_path, monkeypatch):
    with tarfile.open(Path(__file__).with_name("stored.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    monkeypatch.setenv("VIPSCENE_HOME", str(tmp_path / "home"))
    return tmp_path


def test_the_released_paths_are_in_place():
    for module, names in RELEASED.items():
        assert all(callable(pkgutil.resolve_name(f"{module}:{name}")) for name in names)
    for module, names in RELEASED_FOR_ROS.items():
        defined = ast.parse(Path(find_spec(module).origin).read_bytes()).body
        assert set(names) <= {getattr(each, "name", None) for each in defined}


def assert_same_objects(found, expected, keys=("category", "support")):
    for one, other in zip(found, expected, strict=True):
        assert [one[key] for key in keys if key in other] == [other[key] for key in keys if key in other]
        for key in ("size", "position", "yaw"):
            assert one[key] == pytest.approx(other[key], abs=0.005)


def test_a_world_is_certified_and_converted(stored):
    result = read_result(stored / "world")
    assert (result.exit_status, result.seed, result.message) == (0, 3, "Certified: 2 of 2 objects kept")
    world = read_world(result.folder, visuals=True).world
    assert {model.name for model in world.models} == {"shell", "table_1", "book_1"}
    assert all(model.links[0].visuals and model.links[0].colliders for model in world.models)
    write_world(world, stored / "copy")
    for path in (result.folder, result.world_urdf, stored / "copy"):
        certificate = sim_export.certify(path).as_json()
        assert certificate["certified"] and certificate["objects"] == result.certificate["objects"]


def test_a_world_is_made_again_from_its_scene_and_overwritten(stored):
    before = read_result(out := stored / "world")
    (out / "notes.txt").write_text("mine")
    after = vipscene_core.generate(source=out / "scene.json", out=out, overwrite=True, seed=4, formats="sdf")
    assert after.exit_status == 0 and read_result(out).seed == 4
    assert_same_objects(after.objects, before.objects, ("id", "category", "support", "asset", "finish"))
    assert after.scene["rooms"][0]["outline"] == before.scene["rooms"][0]["outline"]
    assert (out / "notes.txt").read_text() == "mine" and not (out / "world.urdf").exists()
    assert "Zoë's workshop" in (out / "ATTRIBUTION.md").read_text()


@pytest.mark.parametrize("name", ["layout.json", "world/layout.json"])
def test_a_layout_is_certified_and_made_into_a_world(stored, name):
    assert judge(stored / name).certified
    result = vipscene_core.generate(source=stored / name, out=stored / "new", seed=3, formats="sdf")
    assert result.exit_status == 0
    assert_same_objects(result.objects, json.loads((stored / name).read_text())["objects"])


def test_a_library_builds_its_models_and_once_opened_outlives_its_index(stored):
    added = json.loads((stored / "added.json").read_text())
    for _ in range(2):
        library = Library()
        entries = [record.entry for record in library.index.records()]
        for entry, expected in zip(entries, added, strict=True):
            assert (expected | {"size": tuple(expected["size"])}).items() <= asdict(entry).items()
            (link,) = library.build(entry, entry.size).links
            assert link.colliders and np.ptp(link.visuals[0].vertices, axis=0) == pytest.approx(entry.size, abs=1e-4)
        (library.index.folder / "index.sqlite").write_bytes(b"")


def test_a_killed_batch_resumes_and_leaves_its_finished_worlds_untouched(stored):
    out = stored / "batch"
    before = {world: contents(world) for world in out.glob("*-00000?")}
    times = {file: file.stat().st_mtime_ns for world in before for file in world.rglob("*")}
    listed = (out / "manifest.jsonl").read_text().splitlines()
    summary = run_batch(stored / "jobs.yaml", out, workers=1)
    assert (summary.exit_status, summary.seed, summary.counts["certified"]) == (0, 5, 4)
    assert len(before) == 3 and len(list(out.glob("*-00000?"))) == 4
    assert before == {world: contents(world) for world in before}
    assert times == {file: file.stat().st_mtime_ns for file in times}
    entries = {entry["folder"]: entry for entry in map(json.loads, (out / "manifest.jsonl").read_text().splitlines())}
    for old in map(json.loads, listed):
        assert entries[old["folder"]].keys() - old.keys() == {"floor_plan", "split"}
        assert old.items() < entries[old["folder"]].items()
