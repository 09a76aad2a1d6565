import os
import subprocess

import pytest

from sim_export.errors import BadInputError, CannotRunError
from tests.disks import small_disk
from vipscene_core.output.destination import MANIFEST
from vipscene_ros.folders import Folders


def write(folders, name, overwrite=False):
    with folders.claim(name, overwrite) as out:
        with folders.staged_world(out, overwrite) as staged:
            (staged / "models").mkdir()
            for file in (MANIFEST, "world.sdf", "models/a.stl"):
                (staged / file).write_text("ours")
        folders.wrote(out)
    return out


@pytest.fixture
def folders(tmp_path):
    (tmp_path / "inputs").mkdir()
    return Folders(str(tmp_path / "root"), keep_last=2)


@pytest.mark.parametrize(
    "out", ["..", ".", "../x", "a/../../x", "/outside/x", "link/x", "link", ".spawned", "one/x", "a\0"]
)
def test_a_goal_cannot_write_outside_the_root_or_into_a_world(folders, tmp_path, out):
    (folders.root / "link").symlink_to(tmp_path / "inputs")
    write(folders, "one")
    with pytest.raises(BadInputError), folders.claim(out, overwrite=True):
        pass


def test_a_link_that_appears_while_a_goal_waits_is_refused(folders, tmp_path):
    with folders.claim("a/b", overwrite=False) as out:
        (folders.root / "a").symlink_to(tmp_path / "inputs")
        with pytest.raises(BadInputError, match="output_root"), folders.staged_world(out, overwrite=False):
            pass


def test_overwrite_replaces_no_folder_but_a_world(folders):
    (folders.root / "mine").mkdir()
    (folders.root / "mine" / "world.sdf").write_text("mine")
    with pytest.raises(BadInputError, match="not a vipscene world"):
        write(folders, "mine", overwrite=True)


def test_a_goal_is_refused_on_a_nearly_full_disk_even_if_it_fills_while_the_goal_waits(tmp_path):
    with small_disk(tmp_path, 3000) as disk:
        folders = Folders(str(tmp_path), min_free_mb=2)
        with folders.claim("waiting", overwrite=False) as out:
            disk.fill()
            with pytest.raises(CannotRunError, match="nearly full"), folders.staged_world(out, overwrite=False):
                pass
        with pytest.raises(CannotRunError, match=f"{tmp_path / 'late'} is nearly full"):
            write(folders, "late")


def test_keep_last_removes_only_what_this_node_wrote(folders):
    another = Folders(str(folders.root))
    write(another, "theirs")
    write(folders, "replaced")
    os.utime(write(another, "replaced", overwrite=True) / MANIFEST, (1, 1))
    (write(folders, "noted") / "notes.txt").write_text("mine")
    for name in ("gone", "fourth", "fifth"):
        write(folders, name)
    assert {entry.name for entry in folders.root.iterdir()} == {"theirs", "replaced", "noted", "fourth", "fifth"}
    assert [entry.name for entry in (folders.root / "noted").iterdir()] == ["notes.txt"]
    assert (folders.root / "replaced" / "world.sdf").exists()


def test_a_new_node_clears_the_partial_folders_of_dead_ones_only(tmp_path):
    with subprocess.Popen(["true"]) as dead:
        pass
    for process in (dead.pid, os.getppid()):
        (tmp_path / f".vipscene-partial-{process}-x").mkdir()
    Folders(str(tmp_path))
    assert [entry.name for entry in tmp_path.iterdir()] == [f".vipscene-partial-{os.getppid()}-x"]
