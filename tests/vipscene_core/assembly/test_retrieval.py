import math

import numpy as np
import pytest

from sim_export.errors import BadInputError
from sim_export.pose import Pose
from vipscene_core.assembly.retrieval import icp, selection
from vipscene_core.assembly.retrieval.selection import retrieve
from vipscene_core.assets.library import Library
from vipscene_core.assets.tinting import tinted
from vipscene_core.layout import Item, Room
from vipscene_core.model.observation import Evidence


def one(item, evidence=None):
    return retrieve([item], {"it": evidence} if evidence else {}, Library(), seed=0)[0]


@pytest.mark.parametrize("asset", ["builtin/chair/ladder_back", "builtin/sofa/leather", "builtin/bed/slatted"])
@pytest.mark.parametrize("quarter", range(4))
def test_the_cloud_decides_the_asset_and_its_front(asset, quarter):
    library = Library()
    entry, truth = library.entry(asset), Pose((2, 1, 0), (0, 0, 0.4))
    cloud = truth.apply(library.points(entry, entry.size)[:600]) + np.random.default_rng(0).normal(0, 0.005, (600, 3))
    size = (entry.size[1], entry.size[0], entry.size[2]) if quarter % 2 else entry.size
    guess = Item(id="it", category=entry.category, size=size, position=truth.xyz, yaw=0.4 + quarter * math.pi / 2)
    item = one(guess, Evidence(cloud)).item
    assert (item.asset, item.size) == (asset, pytest.approx(entry.size))
    assert math.cos(item.yaw - 0.4) > 0.99


def test_every_design_of_a_kind_is_told_from_the_others():
    library = Library()
    for entry in (entry for entry in library.entries() if entry.category in ("chair", "bed")):
        item = Item(id="it", category=entry.category, size=entry.size, position=(0, 0, 0))
        assert one(item, Evidence(library.points(entry, entry.size))).item.asset == entry.id


def test_nothing_is_turned_to_face_the_wall_that_it_stands_at():
    library, room = Library(), Room(outline=[[0, 0], [4, 0], [4, 4], [0, 4]])
    entry = library.entry("builtin/desk/with_drawers")
    item = Item(id="it", category="desk", size=entry.size, position=(entry.size[0] / 2, 2, 0))
    misleading = {"it": Evidence(item.but(yaw=math.pi).pose.apply(library.points(entry, entry.size)))}
    assert math.cos(retrieve([item], misleading, library, 0)[0].item.yaw) < -0.99
    assert math.cos(retrieve([item], misleading, library, 0, rooms=[room])[0].item.yaw) > -0.01


def test_a_red_sofa_is_red():
    placed = one(Item(id="it", category="sofa", size=(0.9, 2, 0.85), position=(0, 0, 0), colour=(0.7, 0.1, 0.1)))
    assert (0.7, 0.1, 0.1) in [visual.material.colour[:3] for visual in placed.asset.links[0].visuals]


def test_an_object_keeps_the_asset_that_it_names():
    item = Item(id="it", category="chair", size=(0.5, 0.5, 0.9), position=(0, 0, 0), asset="builtin/stool/square")
    assert one(item).item.asset == "builtin/stool/square"
    with pytest.raises(BadInputError, match="it names the asset 'nowhere/chair'"):
        one(item.but(asset="nowhere/chair"))


def test_a_cloud_is_fitted_once_for_all_seeds_and_another_cloud_afresh(monkeypatch):
    library, fits, finalists = Library(), [], icp.finalists
    monkeypatch.setattr(icp, "finalists", lambda *batch: fits.append(batch) or finalists(*batch))
    entry = library.entry("builtin/chair/ladder_back")
    item = Item(id="it", category="chair", size=entry.size, position=(0, 0, 0))
    cloud = library.points(entry, entry.size)[:777]
    first, second = (retrieve([item], {"it": Evidence(cloud)}, library, seed)[0].item for seed in (1, 2))
    assert len(fits) == 1
    assert (first.asset, first.yaw) == (second.asset, second.yaw)
    assert math.cos(one(item, Evidence(cloud * (-1, -1, 1))).item.yaw - first.yaw) < -0.99


def test_chairs_of_one_colour_and_size_get_one_asset_whatever_each_cloud_says():
    library = Library()
    entries = [entry for entry in library.entries() if entry.category == "chair"][:2]
    chair = Item(category="chair", size=(0.5, 0.46, 0.88), position=(0, 0, 0), colour=(0.1, 0.1, 0.1))
    items = [chair.but(id=name) for name in "abc"]
    clouds = {name: Evidence(library.points(entries[name == "c"], chair.size)) for name in "abc"}
    assert [each.item.asset for each in retrieve(items, clouds, library, 0)] == [entries[0].id] * 3
    items[2] = items[2].but(colour=(0.9, 0.2, 0.1))
    assert retrieve(items, clouds, library, 0)[2].item.asset == entries[1].id


def test_appearance_decides_between_the_assets_that_icp_leaves(monkeypatch):
    library = Library()
    entry = library.entry("builtin/chair/ladder_back")
    item, cloud = (
        Item(id="it", category="chair", size=entry.size, position=(0, 0, 0)),
        library.points(entry, entry.size),
    )
    monkeypatch.setattr(selection, "asset_embeddings", lambda *_: lambda each: np.eye(2)[int(each.id == entry.id)])
    assert one(item, Evidence(cloud, embedding=np.array([0.70, 0.71]))).item.asset == entry.id
    assert one(item, Evidence(cloud, embedding=np.array([0.8, 0.6]))).item.asset != entry.id


def test_a_tinted_asset_has_that_hue_in_its_large_parts_and_keeps_its_shape():
    library = Library()
    entry = library.entry("builtin/sofa/leather")
    plain = library.build(entry, entry.size)
    blue = tinted(plain, (0.1, 0.1, 0.5))
    red, _, most, _ = max(blue.links[0].visuals, key=lambda visual: len(visual.mesh.faces)).material.colour
    assert most > 3 * red and blue.links[0].colliders == plain.links[0].colliders
