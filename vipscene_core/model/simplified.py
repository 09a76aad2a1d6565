"""Assets that cost a simulator less: with no joints, or with no more than two colliders."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from sim_export.inertia import combined, moved
from sim_export.pose import Array, Pose, vec3
from sim_export.shapes import Box, Collider, Mesh, Visual
from sim_export.world import Link
from vipscene_core.model.asset import Asset

_ONE_BOX = 0.8  # of the volume of the box round two, from which that one stands for both


def _in_model(link: Link) -> Link:
    """The same link, with the model's frame for its own."""
    pose = link.model_from_link
    colliders = (replace(each, link_from_shape=pose @ each.link_from_shape) for each in link.colliders)
    return Link(
        link.name, moved(link.inertial, pose), tuple(colliders), tuple(each.moved(pose) for each in link.visuals)
    )


def _joined(visuals: Sequence[Visual]) -> Visual:
    """Several of one material and scale as one."""
    whole = Mesh.joined([visual.mesh for visual in visuals])
    return replace(visuals[0], mesh=replace(whole, uv=None) if visuals[0].mesh.uv is None else whole)


@lru_cache(maxsize=64)
def rigid(asset: Asset) -> Asset:
    """As one link with no joints."""
    if not asset.joints:
        return asset
    links = [_in_model(link) for link in asset.links]
    by_material = defaultdict(list)
    for visual in (visual for link in links for visual in link.visuals):
        by_material[visual.material, visual.mesh.uv is None].append(visual)
    whole = replace(
        asset.links[0],
        inertial=combined([link.inertial for link in links]),
        colliders=tuple(collider for link in links for collider in link.colliders),
        visuals=tuple(map(_joined, by_material.values())),
    )
    return replace(asset, links=(whole,), joints=())


def _around(boxes: Array) -> Array:
    """(2, 3): the corners of the box round (n, 2, 3) others."""
    return np.array([boxes[:, 0].min(axis=0), boxes[:, 1].max(axis=0)])


def _volume(box: Array) -> float:
    return float(np.prod(box[1] - box[0]))


@lru_cache(maxsize=64)
def coarse(asset: Asset) -> Asset:
    """Rigid, and with its colliders in the two boxes of least volume that a cut along an axis parts them into."""
    asset = rigid(asset)
    link = asset.links[0]
    if len(link.colliders) <= 2:
        return asset
    boxes = np.array([(each.vertices.min(axis=0), each.vertices.max(axis=0)) for each in link.colliders])
    orders = (np.argsort(boxes[:, end, axis], kind="stable") for end, axis in itertools.product(range(2), range(3)))
    cuts = ([_around(boxes[order[:at]]), _around(boxes[order[at:]])] for order in orders for at in range(1, len(boxes)))
    best = min(cuts, key=lambda pair: sum(map(_volume, pair)))
    if sum(map(_volume, best)) >= _ONE_BOX * _volume(_around(boxes)):
        best = [_around(boxes)]
    colliders = tuple(Collider(Box(vec3(high - low)), Pose(vec3((low + high) / 2))) for low, high in best)
    return replace(asset, links=(replace(link, colliders=colliders),))
