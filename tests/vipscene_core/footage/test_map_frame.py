from pathlib import Path

import numpy as np
import pytest

from tests.vipscene_core.footage.hall import camera_at, rigid
from vipscene_core.footage.frames import Footage
from vipscene_core.footage.map_frame import in_map_frame
from vipscene_core.layout import Item, Layout, Opening, Room
from vipscene_core.model.observation import Evidence, Observation
from vipscene_core.runtime.files import write_json
from vipscene_core.sources.layout_file import as_json

CAMERAS = {index: camera_at(index) for index in range(3)}
ROOM = Room(
    outline=((-1, -1), (4, -1), (4, 3), (-1, 3)),
    openings=(Opening(kind="doorway", position=(4, 0)),),
    unseen=(((-1, -1), (0.5, -1), (0.5, 1), (-1, 1)),),
)
SEEN = Observation(
    Layout(rooms=(ROOM,), objects=(Item(id="bed", category="bed", size=(2, 1.5, 0.9), position=(2, 2, 0), yaw=3),)),
    {},
    evidence={"bed": Evidence(np.array([(2, 2, 0.5)]), seen_from=np.array([(0, 0, 1.2)]))},
)


def placed(map_from_room, in_map=True):
    poses = {index: map_from_room @ pose for index, pose in CAMERAS.items()}
    return in_map_frame(SEEN, Footage(Path("bag"), "rgbd", 3, 3, None, poses=poses, in_map=in_map), CAMERAS)


@pytest.mark.parametrize(("origin", "offset"), [((850.2, -7), [0, 0]), ((4e5 + 0.2, 5e6), [4e5, 5e6])])
def test_all_that_was_seen_lands_in_the_map_with_its_floor_at_zero(origin, offset, make_world, tmp_path):
    seen, (x, y) = placed(rigid((*origin, 31), (0, 0, np.pi / 2))), np.subtract(origin, offset)
    (room,), (bed,), evidence = seen.layout.rooms, seen.layout.objects, seen.evidence["bed"]
    assert seen.source["map_offset"] == offset
    assert np.allclose([*bed.position, bed.yaw], (x - 2, y + 2, 0, 3 - 1.5 * np.pi))
    corners = room.outline[1], room.openings[0].position, room.unseen[0][2]
    assert np.allclose(corners, [(x + 1, y + 4), (x, y + 4), (x - 1, y + 0.5)])
    assert np.allclose([*evidence.points, *evidence.seen_from], [(x - 2, y + 2, 0.5), (x, y, 1.2)])
    write_json(as_json(seen.layout), tmp_path / "layout.json")
    assert make_world(source=tmp_path / "layout.json").certified


def test_a_frame_that_is_no_map_is_not_kept():
    assert placed(rigid((3, 0, 0), (np.pi / 2, 0, 0))) is SEEN
    assert placed(rigid((3, 0, 0)), in_map=False) is SEEN
