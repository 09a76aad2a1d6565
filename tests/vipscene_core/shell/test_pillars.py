import pytest
import shapely

from sim_export.occupancy import sections
from vipscene_core import generate
from vipscene_core.layout import Item, Layout, Room
from vipscene_core.shell import build_shell

HALL = ((0, 0), (6, 0), (6, 5), (0, 5))
PILLARS = {
    "turned square": ((3, 2), (3.4, 2.3), (3.1, 2.7), (2.7, 2.4)),
    "triangle": ((3, 2), (4, 2), (3, 3)),
    "L": ((2, 2), (4, 2), (4, 2.1), (2.1, 2.1), (2.1, 4), (2, 4)),
}


@pytest.mark.parametrize("outline", PILLARS.values(), ids=PILLARS)
def test_a_pillar_collides_as_it_is_drawn(outline):
    solid = shapely.union_all(sections(build_shell([Room(outline=HALL, pillars=(outline,))], 0), 2.0, 2.1))
    assert (solid & shapely.Polygon(HALL)).symmetric_difference(shapely.Polygon(outline)).area < 1e-6


def test_furniture_gives_way_to_a_pillar_and_a_fixed_object_is_no_free_body(tmp_path):
    crate = Item(id="crate", category="box", size=(0.4, 0.4, 0.4), position=(3.4, 2.4, 0), fixed=True)
    room = Room(outline=HALL, pillars=(PILLARS["turned square"],))
    (tmp_path / "hall.json").write_text(Layout(rooms=(room,), objects=(crate,)).model_dump_json())
    result = generate(source=tmp_path / "hall.json", out=tmp_path / "world", seed=1, formats="sdf")
    assert result.certified
    assert Item(**result.objects[0]).footprint.intersection(shapely.Polygon(room.pillars[0])).area < 1e-4
    assert "<static>1" in result.world_sdf.read_text().partition('<model name="crate"')[2]
