import math

import pytest

from benchmarks.accuracy import BoxScore, InventoryScore, score_boxes, score_inventory


def piece(category, x, y, size=(1, 1, 1), yaw=0.0, **marks):
    return {"category": category, "position": [x, y, 0], "size": list(size), "yaw": yaw, **marks}


ROOM = [piece("bed", 0, 0, (2, 1.6, 1), has_front=True), piece("wardrobe", 3, 0), piece("chair", 0, 3, has_front=True)]


def moved(objects, turn, scale=1.0):
    cos, sin = scale * math.cos(turn), scale * math.sin(turn)
    places = [(cos * x - sin * y + 7, sin * x + cos * y - 2) for x, y, _ in (each["position"] for each in objects)]
    return [piece(o["category"], *at, o["size"], o["yaw"] + turn) for o, at in zip(objects, places, strict=True)]


@pytest.mark.parametrize("turn", [0, 0.7, math.pi])
def test_a_layout_in_another_frame_is_all_hits(turn):
    assert score_boxes({"objects": moved(ROOM, turn)}, {"objects": ROOM}) == BoxScore(3, 0, 0, 2, 2)


def test_a_layout_is_never_scaled_to_fit():
    assert score_boxes({"objects": moved(ROOM, 0, scale=2)}, {"objects": ROOM}).hits == 1


@pytest.mark.parametrize(("shift", "hits"), [(0.59, 3), (0.61, 2)])
def test_a_hit_needs_a_quarter_of_the_union(shift, hits):
    truth = [piece("bed", 0, 0, (0.2, 0.2, 1)), piece("chair", 0, 3, (0.2, 0.2, 1)), piece("dresser", 3, 0)]
    found = [*truth[:2], piece("night_stand", 3 + shift, 0)]
    assert score_boxes({"objects": found}, {"objects": truth}).hits == hits


def test_doubles_and_wrong_groups_are_extra_but_optional_and_unlabelled_things_are_not():
    truth = {"objects": [*ROOM, piece("plant", 5, 5, optional=True), piece("tv", 9, 9, optional=True)]}
    found = [ROOM[0], ROOM[0], piece("sofa", 3, 0), piece("chair", 0, 3, yaw=math.pi), piece("plant", 5, 5)]
    score = score_boxes({"objects": [*found, piece("rug", 1, 1)]}, truth)
    assert score == BoxScore(hits=2, extra=2, missed=1, fronts=2, fronts_right=1)
    assert score.f1 == pytest.approx(4 / 7)
    assert score_boxes({"objects": found}, truth | {"groups": ["chair"]}).f1 == 1
    assert score + score_boxes({"objects": []}, truth) == BoxScore(2, 2, 4, 2, 1)


def test_an_inventory_owes_its_least_and_forgives_up_to_its_most():
    found = [*[piece("bar stool", 0, 0)] * 3, piece("bed", 0, 0), piece("plant", 0, 0, (1, 1, 0.3))]
    counts = {"chair": [2, 4], "bed": [0, 0], "plant": [1, 1]}
    assert score_inventory({"objects": found}, {"counts": counts}) == InventoryScore(found=2, owed=3, invented=1)
