import os

import pytest

from sim_export.errors import BadInputError
from vipscene_ros.inputs import Inputs


@pytest.fixture
def inputs(tmp_path):
    for name in ("root/walk/color", "wider", "widest", "private"):
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "alias").symlink_to(tmp_path / "root")
    return Inputs(str(tmp_path / "alias"), f"{tmp_path / 'wider'}:{tmp_path / 'widest'}")


def refusal(action):
    with pytest.raises(BadInputError) as error:
        action()
    return str(error.value)


def test_files_and_folders_under_the_roots_are_found_by_any_spelling(inputs, tmp_path):
    (tmp_path / "root" / "link").symlink_to(tmp_path / "widest")
    for given in ("walk", f"{tmp_path}/alias/walk", f"{tmp_path}/root/walk/color/.."):
        assert inputs.find(given) == tmp_path / "root" / "walk"
    assert inputs.find("link") == inputs.find(str(tmp_path / "widest"))
    os.mkfifo(tmp_path / "wider" / "pipe.json")
    assert "no such file" in refusal(lambda: inputs.find("../wider/pipe.json"))


@pytest.mark.parametrize("given", ["../private/a", "link", "link/b", "../private/a/walk", "../private/a/../../root/no"])
def test_the_refusal_is_the_same_whatever_lies_outside(inputs, tmp_path, given):
    outside = tmp_path / "private" / "a"
    (tmp_path / "root" / "link").symlink_to(outside)
    absent = refusal(lambda: inputs.find(given))
    outside.touch()
    assert refusal(lambda: inputs.find(given)) == absent
    outside.unlink()
    outside.symlink_to(tmp_path / "private")
    assert refusal(lambda: inputs.find(given)) == absent


def test_a_folder_may_hold_links_to_the_roots_and_no_others(inputs, tmp_path):
    walk = inputs.find("walk")
    (walk / "depth").symlink_to(tmp_path / "wider")
    (walk / "color" / "up").symlink_to(walk)
    (walk / "loop").symlink_to(walk / "loop")
    inputs.check_links(walk, lambda: None)
    (tmp_path / "wider" / "1.png").symlink_to(tmp_path / "private" / "1.png")
    absent = refusal(lambda: inputs.check_links(walk, lambda: None))
    (tmp_path / "private" / "1.png").touch()
    assert refusal(lambda: inputs.check_links(walk, lambda: None)) == absent


@pytest.mark.parametrize("uri", ["../private/a.stl", "file://{}/private/a.stl", "model://a/a.stl"])
def test_a_world_to_spawn_may_name_no_file_outside(inputs, tmp_path, uri):
    world = tmp_path / "root" / "world.sdf"
    world.write_text(f"<sdf><uri>models/a.stl</uri><albedo_map>{tmp_path}/wider/a.png</albedo_map></sdf>")
    inputs.check_named_files(world)
    world.write_text(f"<sdf><uri>{uri.format(tmp_path)}</uri></sdf>")
    assert "is outside" in refusal(lambda: inputs.check_named_files(world))


def test_the_trusted_input_opens_nothing_beside_it(inputs, tmp_path):
    for name in ("a.sdf", "b.sdf"):
        (tmp_path / "private" / name).touch()
    trusting = Inputs(str(tmp_path / "root"), trusted_input=str(tmp_path / "private" / "a.sdf"))
    assert trusting.roots_for(trusting.find("../private/a.sdf")) is None
    assert set(trusting.roots_for(trusting.find("walk"))) == {tmp_path / "root"}
    assert "is outside" in refusal(lambda: trusting.find("../private/b.sdf"))
