import pytest

from vipscene_core import catalogue
from vipscene_core.catalogue.labels import label_set
from vipscene_core.catalogue.references import check_references


def test_class_numbers_differ_and_fit_a_segmentation_label():
    numbers = [kind.number for kind in catalogue.categories().values()]
    assert len(set(numbers)) == len(numbers) and min(numbers) > 1 and max(numbers) < 256
    assert [catalogue.find(name).number for name in ("object", "bed", "chair")] == [2, 3, 9]


def test_our_own_entries_pass_the_checks_that_a_users_must():
    check_references()
    assert {kind.name for kind in catalogue.categories().values() if kind.perception} == {
        kind.name for kind in label_set().objects
    }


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
