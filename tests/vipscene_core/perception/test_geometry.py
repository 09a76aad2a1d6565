"""The steps between the models and the layout, on clouds with known answers."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from vipscene_core.catalogue import categories
from vipscene_core.catalogue.labels import label_set
from vipscene_core.model.boxes import turning
from vipscene_core.perception.classification.labelling import classify, straight_runs
from vipscene_core.perception.extent import measure
from vipscene_core.perception.objects.context import with_context
from vipscene_core.perception.objects.selection import select
from vipscene_core.perception.room import scale
from vipscene_core.perception.segmentation.instances import Instance
from vipscene_core.reconstruction.views import View


def block(low, high):
    return np.random.default_rng(0).uniform(low, high, (1500, 3))


def instance(points, detected=(), **looks):
    words = label_set()
    names = np.log([looks.get(label.replace(" ", "_"), 1e-4) for label in words.labels])
    return Instance(
        {0: np.ones((2, 2), bool)}, points, names, words.among(detected), 1.0, False, False, 0.02, np.array([0, 1.0, 0])
    )


def chosen(*instances):
    return sorted(
        (named.category.name, named.support) for named in select([classify(instance) for instance in instances])
    )


@given(st.floats(-math.pi, math.pi))
def test_two_faces_of_a_cupboard_give_its_yaw(yaw):
    faces = np.vstack([block((0, 0, 0), (1.2, 0.01, 2)), block((0, 0, 0), (0.01, 0.6, 2))])
    extent = measure(faces @ turning(yaw).T + (3, -2, 0))
    assert abs(math.remainder(extent.yaw - yaw, math.pi / 2)) < math.radians(7), "a few degrees are squared away"
    assert sorted(extent.size[:2]) == pytest.approx([0.6, 1.2], abs=0.12)


@pytest.mark.parametrize(("size", "expected"), [((0.45, 0.4, 0.55), "nightstand"), ((1.2, 0.6, 2.0), "wardrobe")])
def test_size_decides_between_two_names(size, expected):
    assert chosen(instance(block((0, 0, 0), size), nightstand=0.5, wardrobe=0.5)) == [(expected, "floor")]


def test_a_wall_that_looks_like_a_bed_is_no_bed():
    assert chosen(instance(block((0, 0, 0.9), (3.5, 0.05, 2.5)), bed=0.8, wall=0.2)) == []


def test_parts_and_second_names_become_one_object():
    whole = instance(block((0, 0, 0), (1.2, 0.6, 2)), wardrobe=0.9)
    door = instance(block((0, 0, 0.1), (0.6, 0.02, 2)), wardrobe=0.9)
    drawers = instance(block((0, 0, 0), (1.1, 0.4, 0.8)), dresser=0.7, wall=0.3)
    assert chosen(door, whole, drawers) == [("wardrobe", "floor")]


def test_a_tucked_chair_and_a_lamp_on_the_desk_stay_but_a_floating_vase_goes():
    desk = instance(block((0, 0, 0.05), (1.4, 0.7, 0.75)), ["desk"], desk=0.9)
    chair = instance(block((0.4, -0.1, 0.05), (0.85, 0.4, 0.85)), ["chair"], chair=0.9)
    lamp = instance(block((1, 0.3, 0.77), (1.25, 0.55, 1.2)), table_lamp=0.9)
    vase = instance(block((3, 3, 1.5), (3.15, 3.15, 1.8)), ["vase"], vase=0.9)
    assert chosen(desk, chair, lamp, vase) == [("chair", "floor"), ("desk", "floor"), ("table lamp", "surface")]


def test_a_counter_round_a_corner_is_two_runs():
    corner = np.vstack([block((0, 0, 0), (2.4, 0.6, 0.9)), block((0, 0.6, 0), (0.6, 2.4, 0.9))])
    runs = straight_runs(instance(corner, counter=0.9))
    assert len(runs) == 2 and all(run.extent.size[:2].min() < 0.75 for run in runs)


def test_boards_above_each_other_are_one_shelf_unless_they_begin_high():
    def boards(*heights):
        return [instance(block((0, 0, z), (0.7, 0.3, z + 0.04)), wall_shelf=0.9) for z in heights]

    assert chosen(*boards(0.4, 0.8, 1.2)) == [("shelf", "floor")]
    assert chosen(*boards(1.2, 1.6)) == [("wall shelf", "wall")] * 2


def test_a_headboard_seen_apart_is_no_cot():
    bed = instance(block((0.15, 0, 0.1), (2.0, 1.5, 0.55)), ["bed"], bed=0.9)
    headboard = instance(block((0, 0, 0.1), (0.06, 1.5, 1.0)), crib=0.9)
    assert chosen(headboard) == [("crib", "floor")]
    assert chosen(bed, headboard) == [("bed", "floor")]


def test_a_table_is_as_high_as_its_top_and_not_as_what_stands_on_it():
    laid = np.vstack([block((0, 0, 0.73), (1.6, 0.9, 0.75)), block((0.7, 0.4, 0.75), (0.9, 0.6, 1.05))[:250]])
    assert classify(instance(laid, dining_table=0.9)).top == pytest.approx(0.74, abs=0.02)


@pytest.mark.parametrize(("company", "expected"), [("stove", "refrigerator"), ("bed", "wardrobe")])
def test_the_other_furniture_decides_between_two_names(company, expected):
    tall = instance(block((0, 0, 0), (0.75, 0.6, 1.9)), ["refrigerator", "wardrobe"], refrigerator=0.5, wardrobe=0.5)
    other = classify(
        instance(block((0, 0, 0), categories()[company].size) + np.array([2, 2, 0]), [company], **{company: 0.9})
    )
    assert classify(with_context(tall, [other])).category.name == expected


def test_furniture_corrects_the_scale_of_a_low_camera():
    pose = np.eye(4)
    pose[2, 3] = scale.USUAL_CAMERA_HEIGHT
    kinds = ("bed", "desk", "chair", "wardrobe", "sofa")
    instances = [instance(block((0, 0, 0), categories()[kind].size) * 1.3, [kind], **{kind: 0.9}) for kind in kinds]
    found = scale.from_priors([View(None, np.ones((12, 12), np.float32), np.eye(3), pose)], instances)
    assert found.factor == pytest.approx(1 / 1.3, rel=0.08)


def test_a_known_table_height_applies_to_any_table():
    found = [classify(instance(block((0, 0, 0.79), (1.6, 0.9, 0.8)), dining_table=0.9))]
    assert scale.from_known_heights(found, {"table": 0.72}) == pytest.approx(0.9, rel=0.01)
    assert scale.from_known_heights(found, {"bed": 0.5}) is None


def test_a_lampshade_over_a_nightstand_is_a_table_lamp_on_it():
    stand = instance(block((0, 0, 0.05), (0.45, 0.45, 0.6)), nightstand=0.9)
    shade = instance(block((0.1, 0.1, 0.9), (0.4, 0.4, 1.25)), floor_lamp=0.7, table_lamp=0.3)
    assert chosen(shade) == [("floor lamp", "floor")]
    assert chosen(stand, shade) == [("nightstand", "floor"), ("table lamp", "surface")]
