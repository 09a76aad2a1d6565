import json

import pytest
import trimesh
from typer.testing import CliRunner

from sim_export.errors import BadInputError
from vipscene_core import catalogue
from vipscene_core.cli.assets import app


@pytest.fixture
def add(user_file, tmp_path):
    def run(category, *options, extents=(100, 240, 60), name="part.stl"):
        part = trimesh.creation.box(extents)
        part.apply_translation((0, 0, extents[2] / 2)).export(tmp_path / name)
        result = CliRunner().invoke(app, ["add", str(tmp_path / name), "--category", category, *options])
        assert result.exit_code == 0, result.exception
        return result.output

    return run


@pytest.mark.parametrize("name", ["sample rack", "ur5 gripper"])
def test_a_new_name_makes_a_category_of_the_models_size_that_a_prompt_can_ask_for(add, make_world, tmp_path, name):
    assert f"Made a new category, '{name}'" in add(name.title())
    world = make_world(f"a room with a table and two {name}s on the table", clutter="none")
    objects = json.loads((world.folder / "scene.json").read_text())["objects"]
    made = [each for each in objects if each["category"] == name]
    assert [(sorted(each["size"]), each["support"], each["asset"][:5]) for each in made] == [
        ([0.06, 0.1, 0.24], "table_1", "part-")
    ] * 2
    next((tmp_path / "home" / "catalogue").iterdir()).unlink()
    with pytest.raises(BadInputError, match="this catalogue has no such category"):
        make_world(source=world.folder / "scene.json")


def test_a_near_miss_is_pointed_out_and_a_synonym_makes_nothing(add):
    assert "did you mean 'toaster'?" in add("toastr")
    assert "the nearest is 'shelf'" in add("pipette rack")
    assert "category" not in add("Tool Chests", "--unit", "fit")


def test_the_category_follows_its_models_until_its_file_is_edited(add, tmp_path):
    add("dock")
    assert "Updated" in add("dock", "--unit", "cm")
    assert catalogue.find("dock").min_size[2] == 0.6
    add("dock", extents=(100, 240, 80), name="second.stl")
    assert (catalogue.find("dock").min_size[2], catalogue.find("dock").max_size[2]) == (0.08, 0.6)
    path = tmp_path / "home" / "catalogue" / "dock.yaml"
    path.write_text(edited := path.read_text() + "    friction: 0.9\n")
    add("dock", extents=(100, 240, 90), name="third.stl")
    assert path.read_text() == edited
