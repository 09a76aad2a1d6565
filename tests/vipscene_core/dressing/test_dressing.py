import math
from collections import Counter

import pytest

from sim_export.reading import read_world


@pytest.fixture
def dining_room(layout_file, box):
    chairs = [box("chair", (0.45, 0.45, 0.9), (2.5 + 0.6 * side, 2), math.pi * (side > 0)) for side in (-1, 1)]
    storage = [box("bookcase", (0.32, 1.2, 1.9), (0.16, 1)), box("sideboard", (0.45, 1.6, 0.8), (0.225, 3))]
    return layout_file(box("dining table", (0.9, 1.6, 0.75), (2.5, 2)), *chairs, *storage)


def test_a_source_alone_gets_nothing_added(make_world, dining_room):
    result = make_world(source=dining_room)
    assert len(result.objects) == 5 and not result.scene["added"]


def test_dense_clutter_is_free_bodies_on_tops_on_shelves_and_inside(make_world, dining_room):
    result = make_world(source=dining_room, clutter="dense")
    added = {each["id"] for each in result.scene["added"]}
    heights = Counter(
        (each["support"], round(each["position"][2], 2)) for each in result.objects if each["id"] in added
    )
    assert result.certified and len(added) > 50 and not result.scene["adjusted"]
    assert len({height for host, height in heights if host == "bookcase_1"}) >= 3
    assert any(host == "sideboard_1" and height < 0.7 for host, height in heights)
    assert added <= {model.name for model in read_world(result.world_sdf).world.models if not model.fixed}
    plates = [each["position"][:2] for each in result.objects if each["category"] == "plate"]
    assert all(min(math.dist(plate, (x, 2)) for plate in plates) < 0.01 for x in (2.21, 2.79))


def test_some_things_are_stacked(make_world):
    result = make_world("a library", clutter="dense")
    assert any(each["category"] == "book" and each["support"].startswith("book_") for each in result.objects)


def test_clutter_keeps_to_the_prompts_counts_and_exclusions(make_world):
    result = make_world("an office with two mugs and no books", clutter="dense")
    counts = Counter(each["category"] for each in result.objects)
    assert (counts["mug"], counts["book"], counts["books"]) == (2, 0, 0) and len(result.objects) > 40


def test_variation_gives_other_worlds_of_the_same_room(make_world, dining_room):
    scene = make_world(source=dining_room).folder / "scene.json"
    first, second = (make_world(source=scene, variation=1, seed=seed) for seed in (2, 3))
    assert first.certified and second.certified
    for one, other in zip(first.objects[:5], second.objects[:5], strict=True):
        assert one["id"] == other["id"] and one["finish"] != other["finish"]
        assert 0 < math.dist(one["position"], other["position"]) < 0.5
    assert [each["asset"] for each in first.objects[:5]] != [each["asset"] for each in second.objects[:5]]
    lights = [
        text[text.index("<light") : text.index("</light>")]
        for text in (r.world_sdf.read_text() for r in (first, second))
    ]
    assert lights[0] != lights[1] and first.scene["added"] != second.scene["added"]
