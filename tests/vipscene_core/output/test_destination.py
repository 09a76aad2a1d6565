import os

import pytest

from sim_export.errors import BadInputError
from vipscene_core.output.destination import check_destination, remove_partial, staging


def write(out, content, overwrite=False):
    check_destination(out, overwrite)
    with staging(out, overwrite) as folder:
        (folder / "models").mkdir()
        (folder / "models" / content).write_text(content)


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


def test_a_folder_of_other_files_is_never_overwritten(tmp_path):
    (tmp_path / "world.sdf").touch()
    with pytest.raises(BadInputError, match="not a vipscene world"):
        write(tmp_path, "first", overwrite=True)
    with pytest.raises(BadInputError, match="is not a folder"):
        write(tmp_path / "world.sdf" / "below", "first")


def test_what_a_killed_process_left_can_be_removed(tmp_path):
    with pytest.raises(FileNotFoundError), staging(tmp_path / "world", False) as folder:
        remove_partial(tmp_path / "world", os.getpid() + 1)
        assert folder.is_dir()
        remove_partial(tmp_path / "world", os.getpid())
    assert not list(tmp_path.iterdir())
