"""The fit of a whole layout, and its check against views that it did not use."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import shapely

from tests.vipscene_core.perception.filmed import SHELL, WARDROBE, Filmed
from vipscene_core.assembly.build import build
from vipscene_core.assets.library import Library
from vipscene_core.model.boxes import OrientedBox
from vipscene_core.model.draft import Draft
from vipscene_core.model.observation import Observation
from vipscene_core.model.record import MIN_AGREEMENT
from vipscene_core.perception.appearance.colours import balanced, main_colour, white_balance
from vipscene_core.perception.check_views import check_views
from vipscene_core.perception.fit.layout_fit import fit_jointly
from vipscene_core.perception.recording import record
from vipscene_core.perception.room.ceiling_scale import ceiling_fit
from vipscene_core.perception.room.scale import chance_of_metres
from vipscene_core.request import Request
from vipscene_core.result import Result
from vipscene_core.runtime.progress import silent
from vipscene_core.sources.agreement import agreement, checked

TABLE = ("dining table", (3.7, 0.6, 0.7), (4.6, 2.2, 0.75))
CHAIR = ("chair", (3.35, 1.2, 0.4), (3.39, 1.66, 0.88))


@pytest.fixture(scope="module")
def room():
    filmed = Filmed([*SHELL, WARDROBE, TABLE, CHAIR])
    seen = filmed.survey()
    return filmed, seen, filmed.furnished(seen)


def one(furnished, category):
    return next(each for each in furnished.placed if each.labelled.category.name == category)


def test_a_backrest_beside_a_table_becomes_a_chair_that_faces_it(room):
    chair = one(room[2], "chair").box
    assert math.cos(chair.yaw) > 0.95
    assert chair.centre == pytest.approx((3.54, 1.43), abs=0.1) and chair.bottom == 0


def test_the_joint_fit_brings_a_box_and_a_wall_back_to_what_was_seen(room):
    _, seen, furnished = room
    askew = replace(one(furnished, "wardrobe"), box=OrientedBox.at((0.42, 2.35), 0.12, (0.55, 1.0, 1.8))[0])
    west = np.array([side.inward[0] > 0.99 for side in furnished.room.sides])
    (fitted,), walls, scale = fit_jointly([askew], seen, furnished.room.shifted(0.04 * west), 0.0)
    assert fitted.box.footprint.hausdorff_distance(shapely.box(0, 1.6, 0.6, 2.8)) < 0.08
    assert (fitted.box.yaw, scale) == (0, 1)
    assert walls.polygon.bounds[0] < 0.05


def test_furniture_pulls_an_uncertain_scale_towards_its_usual_sizes(room):
    _, seen, furnished = room
    larger = [each.scaled(1.08) for each in furnished.placed]
    assert 0.88 < fit_jointly(larger, seen.scaled(1.08), furnished.room.scaled(1.08), 0.2)[2] < 0.97


def test_the_worlds_meshes_tell_a_right_layout_from_a_wrong_one(room, tmp_path):
    filmed, seen, furnished = room
    assert len(seen.held_out) == 2 and not {id(view.rgb) for view in seen.held_out} & {id(v.rgb) for v in seen.views}
    layout, checks = record(seen, furnished, None)[0], check_views(seen, filmed, silent)
    request = Request.of(prompt="a room", out=tmp_path)

    def figure(layout, checks=checks, **source):
        return checked(Observation(layout, source, checks=checks), request, silent).source["agreement"]

    assert figure(layout) > 0.8
    assert figure(layout, chance_of_metres=0.3) < MIN_AGREEMENT
    assert (
        figure(layout.but(objects=(next(each for each in layout.objects if each.category == "chair"),))) < MIN_AGREEMENT
    )
    shift = np.eye(4)
    shift[:2, 3] = 0.9, 0.6
    built = build(Draft(layout), request, Library(), 0, tmp_path, silent)
    shifted = [replace(view, world_from_camera=shift @ view.world_from_camera) for view in checks]
    assert agreement(shifted, built.scene, built.world) < MIN_AGREEMENT
    without_wardrobe = replace(built.world, models=tuple(m for m in built.world.models if m.name != "wardrobe_1"))
    assert agreement(checks, built.scene, without_wardrobe) < agreement(checks, built.scene, built.world) - 0.2


def test_two_parts_become_one_piece_where_one_box_explains_them_and_neighbours_stay_two():
    halves = [("tv stand", (0, 1.2, 0), (0.42, 1.9, 0.5)), ("tv stand", (0, 2.05, 0), (0.42, 2.75, 0.5))]
    beside = ("bookcase", (0, 2.8, 0), (0.32, 3.6, 1.9))
    layout = Filmed([*SHELL, *halves, beside]).layout()
    assert sorted(item.category for item in layout.objects) == ["bookcase", "tv stand"]
    assert next(item for item in layout.objects if item.category == "tv stand").size[1] == pytest.approx(1.55, abs=0.1)


def test_a_table_with_no_depth_gets_a_level_top():
    table = Filmed([*SHELL, TABLE], blind_to="dining table").layout().objects[0]
    assert table.footprint.hausdorff_distance(shapely.box(3.7, 0.6, 4.6, 2.2)) < 0.2


def test_a_ceiling_that_was_seen_tells_the_scale_and_bare_walls_do_not():
    scales, tall = np.linspace(0.7, 1.3, 13), {"height": 2.0}
    covered = Filmed([*SHELL, ("ceiling", (0, 0, 2.55), (5, 4, 2.6))], **tall)
    assert scales[ceiling_fit(covered.views, scales).argmax()] == pytest.approx(1)
    assert not ceiling_fit(Filmed(SHELL, **tall).views, scales).any()


@pytest.mark.parametrize(("source", "status"), [({"agreement": 0.3}, 1), ({"agreement": 0.8}, 0), ({}, 0)])
def test_a_world_that_does_not_match_its_footage_says_so_first_and_exits_with_1(source, status):
    scene = {"source": source, "short": False} | {
        key: [] for key in ("objects", "dropped", "added", "adjusted", "unmet")
    }
    result = Result(Path(), scene, {"certified": True, "checks": {}})
    assert result.exit_status == status and "Certified" in result.message
    assert result.message.startswith("Does not match the footage (agreement 0.3") == bool(status)


def test_lamplight_is_taken_out_of_a_colour_and_daylight_changes_little():
    room = np.full((80, 80, 3), 220, np.uint8)
    room[40:] = 40, 60, 140
    lamplit = (room * (1.0, 0.82, 0.6)).astype(np.uint8)
    assert white_balance([room]) == pytest.approx(1, abs=0.02)
    wall = balanced(lamplit, white_balance([lamplit]))[0, 0]
    assert np.ptp(wall) < 0.35 * np.ptp(lamplit[0, 0])


def test_the_main_colour_is_one_that_is_there_and_no_mixture():
    pixels = np.repeat(np.array([(30, 60, 160), (240, 240, 240), (200, 40, 30)], np.uint8), (400, 350, 250), axis=0)
    assert main_colour(pixels) == pytest.approx(np.array((30, 60, 160)) / 255, abs=0.01)


def test_depth_in_a_wrong_unit_shows_in_the_sizes_of_the_furniture(room):
    assert chance_of_metres(room[1].instances) > 0.95
    assert chance_of_metres(room[1].scaled(1.7).instances) < 0.4
