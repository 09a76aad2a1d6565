import json

import pytest

import vipscene_core
from tests.browsers import browser, firefox, visit  # noqa: F401
from vipscene_core.assembly.repair.loop import arrange
from vipscene_core.assembly.repair.remedies import Remedies
from vipscene_core.assembly.retrieval.selection import retrieve
from vipscene_core.assets.library import Library
from vipscene_core.layout import Item, Room
from vipscene_core.model.ids import with_ids
from vipscene_core.model.scene import Scene
from vipscene_core.runtime.progress import silent

ROOM = [[0, 0], [5, 0], [5, 4], [0, 4]]


def _box(category, size, position, yaw=0.0, **more):
    return {"category": category, "size": list(size), "position": [*position, 0][:3], "yaw": yaw, **more}


@pytest.fixture(scope="session")
def box():
    """An object of a layout file; its position may leave out the height."""
    return _box


@pytest.fixture(scope="session")
def scene_of():
    """The objects in one room with their assets, not yet settled."""

    def make(*objects, outline=ROOM, height=2.5):
        placed = retrieve(with_ids(Item(**each) for each in objects), {}, Library(), seed=0)
        return Scene((Room(outline=outline, height=height),), {each.id: each for each in placed})

    return make


@pytest.fixture(scope="session")
def arranged(scene_of):
    """Their items by id, once settled and refined."""

    def make(*objects, **room):
        scene = arrange(scene_of(*objects, **room), Remedies(Library()), silent)
        return {name: placed.item for name, placed in scene.objects.items()}

    return make


@pytest.fixture
def layout_file(tmp_path):
    def write(*objects, rooms=({"outline": ROOM},), name="layout.json"):
        path = tmp_path / name
        path.write_text(json.dumps({"format": 1, "rooms": list(rooms), "objects": list(objects)}))
        return path

    return write


@pytest.fixture
def make_world(tmp_path):
    """`generate` into a fresh folder, writing world.sdf alone unless told otherwise."""
    folders = (tmp_path / f"world{number}" for number in range(100))
    return lambda prompt="", **fields: vipscene_core.generate(
        prompt, **{"out": next(folders), "seed": 1, "formats": "sdf", **fields}
    )
