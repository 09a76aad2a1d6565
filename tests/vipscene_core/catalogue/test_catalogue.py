import numpy as np
import pytest

from vipscene_core import catalogue
from vipscene_core.catalogue.rooms import room_kinds


def test_class_numbers_differ_and_fit_a_segmentation_label():
    numbers = [kind.number for kind in catalogue.categories().values()]
    assert len(set(numbers)) == len(numbers) and min(numbers) > 1 and max(numbers) < 256
    assert [catalogue.find(name).number for name in ("object", "bed", "chair")] == [2, 3, 9]


def test_each_typical_size_is_within_its_range():
    for kind in catalogue.categories().values():
        assert (np.less_equal(kind.min_size, kind.size) & np.less_equal(kind.size, kind.max_size)).all(), kind.name


def test_the_data_names_only_categories():
    named = set()
    for kind in catalogue.categories().values():
        named |= {kind.like, *kind.placement.rests_on, *kind.clutter.top, *kind.clutter.shelves, *kind.clutter.inside}
        named |= {name for _, targets, _ in kind.placement.constraints for name in targets}
    for room in room_kinds().values():
        named |= {*room.contents, *room.sizes, *room.rows, *room.meanings.values(), room.front, *room.clutter}
        named |= {name for names in room.clutter.values() for name in names}
    assert named - set(catalogue.categories()) == {None, "window"}


@pytest.mark.parametrize(
    ("name", "category"),
    [
        ("Couch", "sofa"),
        ("CoffeeTable_02", "coffee table"),
        ("oak dining table with drawers", "dining table"),
        ("zither", "object"),
    ],
)
def test_a_name_finds_its_nearest_kind(name, category):
    assert catalogue.nearest(name).name == category
