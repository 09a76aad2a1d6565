import json
import shutil
import signal
import stat
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

import sim_export
from sim_export.errors import BadInputError, CannotRunError
from tests.disks import small_disk
from vipscene_core import observe
from vipscene_core.batch import folder
from vipscene_core.batch.run import run_batch
from vipscene_core.layout import Item, Layout, Room
from vipscene_core.model.observation import Observation
from vipscene_core.sources import footage

ROOM = {"objects": [{"category": "table", "size": [0.8, 1.2, 0.74], "position": [2, 2, 0], "yaw": 0}]}
COMMAND = [sys.executable, "-m", "vipscene_core.cli", "batch"]
JOBS = "formats: sdf\ncount: 4\njobs:\n- source: a&<b>.json\n- {source: cut.json, count: 1}\n"


def contents(out):
    files = (file for file in out.rglob("*") if file.is_file() and ".batch" not in file.parts)
    return {file.relative_to(out): file.read_bytes() for file in files}


def entries(out):
    return [json.loads(line) for line in (out / "manifest.jsonl").read_text().splitlines()]


def worlds(out):
    return sorted(file.parent for file in out.glob("*/world.sdf"))


@pytest.fixture(scope="module")
def jobs(tmp_path_factory):
    inputs = tmp_path_factory.mktemp("jobs")
    (inputs / "a&<b>.json").write_text(json.dumps(ROOM))
    (inputs / "cut.json").write_text("{")
    (inputs / "jobs.yaml").write_text(JOBS)
    return inputs / "jobs.yaml"


@pytest.fixture(scope="module")
def made(jobs, tmp_path_factory):
    out = tmp_path_factory.mktemp("batch")
    return out, run_batch(jobs, out, workers=1)


def test_a_failed_world_is_listed_and_the_rest_are_made(made):
    out, summary = made
    assert (summary.exit_status, summary.message) == (
        1,
        "4 of 5 worlds certified, 1 failed; 1 distinct layout on 1 floor plan",
    )
    *good, bad = entries(out)
    assert bad["status"] == "failed" and "cut.json" in bad["message"] and not (out / bad["folder"]).exists()
    for entry in good:
        assert (entry["status"], entry["unmet"], entry["dropped"]) == ("certified", [], [])
        assert json.loads((out / entry["folder"] / "scene.json").read_text())["seed"] == entry["seed"]
    page = (out / "index.html").read_text()
    assert "a&amp;&lt;b&gt;.json" in page and all(entry["folder"] in page for entry in good)


def test_a_mesh_edited_in_one_world_changes_in_no_other(made):
    first, *others = worlds(made[0])
    mesh = next(mesh for mesh in first.glob("models/_meshes/*") if (others[0] / mesh.relative_to(first)).exists())
    before, original = [contents(world) for world in others], mesh.read_bytes()
    with mesh.open("r+b") as file:
        file.write(b"edited")
    after = [contents(world) for world in others]
    mesh.write_bytes(original)
    assert after == before and mesh.stat().st_mode & stat.S_IWUSR
    assert sim_export.certify(others[-1]).certified


@pytest.mark.parametrize("damage", [lambda text: "", lambda text: text.replace('"seed": ', '"seed": 1')])
def test_a_damaged_record_and_manifest_are_restored(jobs, made, tmp_path, damage):
    out = shutil.copytree(made[0], tmp_path / "out")
    record, manifest = out / ".batch" / "batch.json", out / "manifest.jsonl"
    record.write_text(damage(record.read_text()))
    manifest.write_text(manifest.read_text().replace('"certified"', '"certifiee"', 1))
    assert run_batch(jobs, out, workers=1) == made[1]
    assert contents(out) == contents(made[0])
    assert record.read_bytes() == (made[0] / ".batch" / "batch.json").read_bytes()


def test_a_killed_run_keeps_others_out_and_resumes_to_the_same_bytes_on_two_workers(jobs, made, tmp_path):
    command = [*COMMAND, jobs, "--out", tmp_path]
    with subprocess.Popen([*command, "--seed", str(made[1].seed), "--workers", "1"]) as killed:
        while not worlds(tmp_path):
            assert killed.poll() is None
            time.sleep(0.02)
        killed.send_signal(signal.SIGSTOP)
        try:
            with pytest.raises(BadInputError, match="another batch is running"):
                run_batch(jobs, tmp_path)
        finally:
            killed.kill()
    (tmp_path / "manifest.jsonl").write_text('{"format": 1, "fol')
    resumed = subprocess.run([*command, "--workers", "2"], capture_output=True, text=True, check=False)
    assert resumed.returncode == 1 and "Resuming" in resumed.stderr
    assert contents(tmp_path) == contents(made[0])


@pytest.mark.parametrize("change", [{"seed": 2**40}, {"bodies": "static"}])
def test_a_batch_cannot_be_resumed_with_other_settings(jobs, made, change):
    with pytest.raises(BadInputError, match=f"began with {next(iter(change))}"):
        run_batch(jobs, made[0], **change)


def test_footage_that_is_refused_is_read_once_and_fails_all_its_worlds(tmp_path):
    (tmp_path / "cut.mp4").write_bytes(b"not a video")
    (tmp_path / "jobs.yaml").write_text("- source: cut.mp4")
    assert run_batch(tmp_path / "jobs.yaml", tmp_path / "out", count=3, workers=2).exit_status == 2
    first, *others = entries(tmp_path / "out")
    assert "cut.mp4" in first["message"]
    assert [first["folder"] in entry["message"] for entry in others] == [True, True]


def test_a_users_own_files_are_not_replaced(jobs, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BadInputError, match="not from a batch"):
        run_batch(jobs, tmp_path)
    assert contents(tmp_path) == {Path("index.html"): b"mine"}


def test_too_little_space_is_refused_at_the_start(jobs, tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "free_space", lambda out: 10**9)
    with pytest.raises(CannotRunError, match="too little free space: 100,001 worlds"):
        run_batch(jobs, tmp_path / "out", count=100_000)
    assert not (tmp_path / "out").exists()


def test_a_disk_that_fills_stops_the_batch_and_keeps_what_is_finished(jobs, made, tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "free_space", lambda out: 0 if len(worlds(tmp_path)) >= 2 else 10**12)
    with pytest.raises(CannotRunError, match="is full"):
        run_batch(jobs, tmp_path, workers=1, seed=made[1].seed)
    assert [tmp_path / entry["folder"] for entry in entries(tmp_path) if entry["exit_status"] == 0] == worlds(tmp_path)
    assert contents(worlds(tmp_path)[1]) == contents(worlds(made[0])[1])


def test_a_disk_that_fills_within_a_world_is_named(jobs, tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "free_space", lambda out: 10**12)
    with small_disk(tmp_path, 40), pytest.raises(CannotRunError, match=f"the disk of {tmp_path / 'out'} is full"):
        run_batch(jobs, tmp_path / "out", workers=1)


def test_a_ray_cluster_gives_the_same_bytes_is_sent_observations_and_refuses_a_gpu_job_and_a_wrong_token(
    jobs, made, tmp_path, monkeypatch
):
    """The node has a cache of its own, and no room could be found in this photo."""
    Image.new("RGB", (160, 120)).save(tmp_path / "photo.png")
    (tmp_path / "seen.yaml").write_text("- {source: photo.png, count: 2, formats: sdf}")
    bed = Item(id="bed_1", category="bed", size=(2, 1.5, 0.9), position=(0, 0, 0))
    seen = Observation(Layout(rooms=(Room(outline=((-2, -2), (2, -2), (2, 2), (-2, 2))),), objects=(bed,)), {})
    monkeypatch.setattr(footage, "_perceive", lambda *_: seen)
    observe.observe(tmp_path / "photo.png")
    seeded = [str(jobs), "--seed", str(made[1].seed)]
    runs = [[*seeded, "--out", "cpu"], [*seeded, "--out", "gpu", "--device", "cuda"], ["seen.yaml", "--out", "seen"]]
    code = (
        "import os, ray, subprocess, sys\n"
        "drivers, os.environ['VIPSCENE_HOME'] = dict(os.environ), os.path.abspath('node')\n"
        "address = ray.init('local', num_cpus=1, num_gpus=0, include_dashboard=False, _node_ip_address='127.0.0.1',"
        " object_store_memory=10**8).address_info['gcs_address']\n"
        f"for arguments in {runs}:\n"
        "    subprocess.run([*sys.argv[1:], '--ray', address, *arguments], env=drivers)\n"
        "for token in ('', 'another-made-up-token'):\n"
        "    refused = [*sys.argv[1:], '--ray', address, 'seen.yaml', '--out', 'refused']\n"
        "    print('status', subprocess.run(refused, env=drivers | {'RAY_AUTH_TOKEN': token}).returncode)"
    )
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # keeps Ray on loopback
    monkeypatch.setenv("RAY_AUTH_MODE", "token")
    monkeypatch.setenv("RAY_AUTH_TOKEN", "made-up-token")
    monkeypatch.setenv("HOME", str(tmp_path))
    command = [sys.executable, "-c", code, *COMMAND]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600, check=False)
    assert run.returncode == 0, run.stderr
    assert run.stdout.count("status 3") == run.stderr.count("do not have the same token") == 2
    assert "made-up-token" not in run.stdout + run.stderr
    assert not any(b"made-up-token" in content for content in contents(tmp_path).values())
    assert contents(tmp_path / "cpu") == contents(made[0])
    assert {entry["message"] for entry in entries(tmp_path / "gpu")} == {
        "this job needs a GPU, and the cluster has none"
    }
    assert [entry["message"] for entry in entries(tmp_path / "seen")] == ["Certified: 1 of 1 objects kept"] * 2
    assert list((tmp_path / "node").glob("cache/observations/*/*.npz"))
