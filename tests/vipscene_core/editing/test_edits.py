import json
import math

import pytest

import vipscene_core
from benchmarks.prompts.edits import World, footprint
from sim_export.errors import BadInputError
from sim_export.reading import read_world
from vipscene_core.prompt.edits import read_edits

OBJECTS = [
    ("sofa", (0.9, 2.0, 0.85), (0.47, 2.5, 0), 0),
    ("rug", (1.6, 2.0, 0.01), (2.2, 2.5, 0), 0),
    ("desk", (0.7, 1.4, 0.75), (5.63, 1.5, 0), math.pi),
    ("mug", (0.09, 0.11, 0.1), (5.6, 1.2, 0.75), 0),
    ("dresser", (0.5, 1.0, 0.8), (3, 4.73, 0), -math.pi / 2),
    ("oven", (0.58, 0.6, 0.6), (5.69, 3.6, 0), math.pi),
]
ROOM = {"outline": [[0, 0], [6, 0], [6, 5], [0, 5]], "openings": [{"kind": "door", "position": [3, 0]}]}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """With a variation, another robot and other bodies, all of which an edit must keep."""
    folder = tmp_path_factory.mktemp("original")
    objects = [dict(zip(("category", "size", "position", "yaw"), each, strict=True)) for each in OBJECTS]
    (folder / "layout.json").write_text(json.dumps({"rooms": [ROOM], "objects": objects}))
    fields = {"variation": 0.05, "clutter": "none", "robot_radius": 0.3, "bodies": "static", "formats": "sdf"}
    return vipscene_core.generate(source=folder / "layout.json", out=folder / "world", seed=5, **fields).folder


@pytest.fixture
def edit(original, make_world):
    """The result, its world, and the names of all whose SDF is not what it was."""

    def make(words, source=original):
        result = make_world(words, source=source / "scene.json")
        before, after = World(source), World(result.folder)
        return result, after, {key for key in before.sdf | after.sdf if before.sdf.get(key) != after.sdf.get(key)}

    return make


def test_three_edits_make_those_changes_and_no_other(edit):
    result, world, changed = edit("Please move the sofa to the other wall, add two chairs and get rid of the rug.")
    assert (result.exit_status, changed) == (0, {"sofa_1", "chair_1", "chair_2", "rug_1"})
    assert {each["id"] for each in result.scene["edits"]} == changed and "rug_1" not in world.things
    sofa = world.things["sofa_1"]
    assert footprint(sofa).distance(world.outline.exterior) < 0.05 and math.cos(sofa["yaw"]) < 0.5
    assert result.scene["robot"]["robot_radius"] == 0.3


def test_what_an_object_carries_moves_with_it_or_goes_onto_its_replacement(edit, original):
    _, world, changed = edit("slide the desk 50 cm to the left")
    shifts = [math.dist(world.things[key]["position"], World(original).things[key]["position"]) for key in changed]
    assert changed == {"desk_1", "mug_1"} and shifts == pytest.approx([0.5, 0.5], abs=1e-3)
    result, world, _ = edit("replace the desk with a sideboard, then make it dark green")
    assert result.exit_status == 0 and world.things["mug_1"]["support"] == "sideboard_1"
    assert max(range(3), key=world.things["sideboard_1"]["colour"].__getitem__) == 1


def test_what_is_opened_stands_open_and_can_be_shut_again(edit, original):
    def reach(folder, name):
        (model,) = (each for each in read_world(folder).world.models if each.name == name)
        return max(model.world_from_model.inverse().apply(part)[:, 0].max() for part in model.collider_vertices)

    result, _, changed = edit("open the dresser's top drawer and the oven; shut the door")
    assert (result.exit_status, changed) == (0, {"dresser_1", "oven_1", "door_1"})
    gains = [reach(result.folder, name) - reach(original, name) for name in ("dresser_1", "oven_1", "door_1")]
    assert gains[0] == pytest.approx(0.2) and gains[1] > 0.3 and gains[2] < -0.7
    _, again, _ = edit("close the oven, close the dresser, open the door", result.folder)
    assert again.sdf == World(original).sdf


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("remove the piano", "the world has no piano"),
        ("open the sofa", "has no door or drawer"),
        ("move the sofa 4 m back", "no room for sofa_1"),
        ("add 12 double beds", "no free spot"),
        ("make the sofa sing", "not understood"),
    ],
)
def test_an_edit_that_cannot_be_made_fails_the_world_and_changes_nothing(edit, words, cause):
    result, _, changed = edit(f"{words}. Remove the mug.")
    assert (result.exit_status, changed) == (1, {"mug_1"}) and cause in result.unmet[0]


def test_an_edit_takes_no_variation(make_world, original):
    with pytest.raises(BadInputError, match="variation"):
        make_world("remove the rug", source=original / "scene.json", variation=0.5)


@pytest.mark.parametrize(
    "prompt",
    [
        "an open plan office with a desk",
        "I want a bedroom with no rug",
        "a study with a desk, walls white",
    ],
)
def test_a_description_is_no_edit(prompt):
    assert read_edits(prompt) == []


@pytest.mark.parametrize(
    ("prompt", "meaning"),
    [
        ("spin the chair 45 degrees clockwise", ("turn", "the chair", None, "", -45)),
        ("could you make the armchair face the tv?", ("turn", "the armchair", "facing", "the tv", None)),
        ("push the bed two feet toward the door", ("move", "the bed", "closer_to", "the door", 0.6096)),
        ("put the lamp on the desk onto the shelf", ("move", "the lamp on the desk", "on", "the shelf", None)),
        ("put a vase between the tv and the sofa", ("add", "a vase", "between", "the tv and the sofa", None)),
        ("I'd like a stool instead of the chair", ("replace", "the chair", None, "a stool", None)),
        ("push the chair further away", ("move", "the chair", None, "", None)),
        ("clear the table", ("remove", "everything on the table", None, "", None)),
        ("the rug can go, it's ugly", ("remove", "the rug", None, "", None)),
    ],
)
def test_an_edit_is_read_however_it_is_put(prompt, meaning):
    each = read_edits(prompt)[0]
    assert (each.operation, each.subject, each.relation, each.target, each.amount) == meaning


def test_an_edit_knows_the_colours_and_numbers_of_a_prompt():
    paint, move = read_edits("paint the sofa terracotta and move the rug fifteen cm to the left")
    assert (paint.operation, paint.subject, paint.target) == ("recolour", "the sofa", "terracotta")
    assert (move.operation, move.amount) == ("move", pytest.approx(0.15))
