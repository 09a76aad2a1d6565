import json

import pytest

from sim_export.world import BUILDING_CLASSES
from vipscene_core import catalogue
from vipscene_core.catalogue.labels import label_set
from vipscene_core.catalogue.loading import SMALL_USER_NUMBERS, USER_NUMBERS
from vipscene_core.catalogue.references import check_references


def test_class_numbers_differ_and_leave_the_users_free():
    numbers = [kind.number for kind in catalogue.categories().values()]
    assert len(set(numbers)) == len(numbers) and min(numbers) > 1 and max(numbers) < USER_NUMBERS[0]
    assert set(numbers).isdisjoint([*SMALL_USER_NUMBERS, *BUILDING_CLASSES.values(), 90, 135])
    assert [catalogue.find(name).number for name in ("object", "bed", "chair")] == [2, 3, 9]


def test_our_own_entries_pass_the_checks_that_a_users_must():
    check_references()
    assert [kind.perception.order for kind in label_set().objects] == list(range(1, len(label_set().objects) + 1))


def test_no_spelling_means_two_categories():
    for kind in catalogue.categories().values():
        assert {catalogue.find(name).name for name in (kind.name, *kind.synonyms)} == {kind.name}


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


def test_a_broad_category_in_clutter_gives_its_kinds_but_none_that_is_ruled_out(make_world):
    world = make_world("a supermarket with no bananas and no toiletries", formats=["sdf"])
    objects = json.loads((world.folder / "scene.json").read_text())["objects"]
    kinds = {each["category"]: catalogue.categories()[each["category"]].kind_of for each in objects}
    assert {"fruit", "vegetable", "grocery"} <= set(kinds.values()) and "toiletry" not in {*kinds, *kinds.values()}
    assert "banana" not in kinds
