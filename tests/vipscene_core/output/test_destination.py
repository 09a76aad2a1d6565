import itertools
import os
import resource
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from sim_export.errors import BadInputError, CannotRunError
from tests.disks import contents, killed_at, small_disk
from vipscene_core.output.destination import check_destination, staging


def write(out, content, overwrite=False):
    check_destination(out, overwrite)
    with staging(out, overwrite) as folder:
        (folder / "models").mkdir()
        (folder / "models" / content).write_text(content)
        for name in ("world.sdf", f"{content}.txt"):
            (folder / name).write_text(content)


def test_a_failure_leaves_nothing_behind(tmp_path):
    with pytest.raises(KeyboardInterrupt), staging(tmp_path / "new" / "world", False) as folder:
        (folder / "world.sdf").touch()
        raise KeyboardInterrupt
    assert not list(tmp_path.iterdir())


def test_a_world_is_replaced_only_when_asked_and_the_users_files_stay(tmp_path):
    write(tmp_path, "first")
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(BadInputError, match="--overwrite"):
        write(tmp_path, "second")
    write(tmp_path, "second", overwrite=True)
    assert [path.name for path in (tmp_path / "models").iterdir()] == ["second"]
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_overwriting_stops_at_a_file_that_the_user_put_among_ours(tmp_path):
    write(tmp_path, "first")
    (tmp_path / "models" / "robot.urdf").touch()
    with pytest.raises(BadInputError, match=r"robot\.urdf was not written by vipscene"):
        write(tmp_path, "second", overwrite=True)


def test_overwriting_never_deletes_the_footage_that_it_starts_from(tmp_path):
    write(tmp_path, "video.mp4")
    check_destination(tmp_path, True, tmp_path / "my video.mp4")
    with pytest.raises(BadInputError, match="would delete the source"):
        check_destination(tmp_path, True, tmp_path / "models" / "video.mp4")


def test_a_folder_of_other_files_is_never_overwritten(tmp_path):
    (tmp_path / "world.sdf").touch()
    with pytest.raises(BadInputError, match="not a vipscene world"):
        write(tmp_path, "first", overwrite=True)
    with pytest.raises(BadInputError, match="is not a folder"):
        write(tmp_path / "world.sdf" / "below", "first")


@pytest.fixture
def worlds(tmp_path):
    """Folders with the first and the second world, each with a file of the user's."""
    for name in ("first", "second"):
        write(tmp_path / name, name)
        (tmp_path / name / "notes.txt").write_text("mine")
    return tmp_path / "first", tmp_path / "second"


def test_after_a_kill_at_any_step_of_overwriting_the_next_run_finds_one_whole_world(worlds, tmp_path):
    found = []
    for step in itertools.count():
        out = shutil.copytree(worlds[0], tmp_path / str(step))
        if not killed_at(step, lambda out=out: write(out, "second", overwrite=True)):
            break
        killed_at(step % 4, lambda out=out: check_destination(out, True))
        check_destination(out, True)
        found.append([contents(world) for world in worlds].index(contents(out)))
        assert not list(out.glob(".vipscene-partial-*"))
    assert found == sorted(found) and found.count(0) > 1 and found.count(1) > 8


@pytest.mark.parametrize("exists", [False, True])
def test_a_kill_at_any_step_of_a_first_write_leaves_nothing_for_long(worlds, tmp_path, exists):
    for step in itertools.count():
        out = tmp_path / str(step) / "out"
        (out if exists else out.parent).mkdir(parents=True)
        if not killed_at(step, lambda out=out: write(out, "first")):
            break
        write(out, "second", overwrite=True)
        assert contents(out) | {"notes.txt": b"mine"} == contents(worlds[1])
        assert not list(out.parent.rglob(".vipscene-partial-*"))
    assert step > 4


@pytest.mark.parametrize("failing", [{3}, {6}, {6, 8}])
def test_a_failed_swap_is_undone_or_else_left_for_the_next_run(worlds, monkeypatch, failing):
    out, before, calls, rename = worlds[0], contents(worlds[0]), itertools.count(), Path.rename

    def flaky(source, target):
        if next(calls) in failing:
            raise KeyboardInterrupt
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", flaky)
    with pytest.raises(KeyboardInterrupt):
        write(out, "second", overwrite=True)
    check_destination(out, True)
    assert contents(out) == (before if len(failing) == 1 else contents(worlds[1]))


def test_runs_that_overwrite_one_folder_at_once_leave_one_world(worlds):
    expected = [contents(world) for world in worlds]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda name: write(worlds[0], name, overwrite=True), ["first", "second"] * 10))
    assert contents(worlds[0]) in expected


def test_only_the_partial_folders_of_ended_runs_are_cleared(tmp_path):
    with subprocess.Popen(["true"]) as ended:
        pass
    stale, reused, starting = (
        tmp_path / f".vipscene-partial-{name}" for name in (f"{ended.pid}-a", f"{os.getpid()}-b", f"{os.getpid()}-c")
    )
    for partial in (stale, reused, starting):
        partial.mkdir()
    (reused / "lock").touch()
    with staging(tmp_path / "busy", False) as folder:
        write(tmp_path / "other", "first")
        assert [path.exists() for path in (stale, reused, starting, folder)] == [False, False, True, True]


def test_a_full_disk_is_named_and_the_old_world_stays(tmp_path):
    with small_disk(tmp_path / "disk") as disk:
        write(out := disk.folder / "out", "first")
        before = contents(out)
        disk.fill()
        with pytest.raises(CannotRunError, match=f"Cannot write to {out}: No space left"):
            write(out, "second", overwrite=True)
        assert contents(out) == before


def test_a_limit_on_the_size_of_files_is_named(tmp_path):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.raises(CannotRunError, match=f"{tmp_path}: File too large"), staging(tmp_path, False) as folder:
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
        try:
            (folder / "mesh").write_bytes(bytes(2000))
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
