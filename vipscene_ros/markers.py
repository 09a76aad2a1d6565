"""A world as markers for RViz."""

from __future__ import annotations

import colorsys
import xml.etree.ElementTree as ET
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from geometry_msgs.msg import Point, Vector3
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from vipscene_core.model.record import ObjectRecord, RoomRecord, ZoneRecord
from vipscene_core.result import Result
from vipscene_ros.messages import placed, pose, start_pose, xyz
from vipscene_ros.placement import Placement
from vipscene_ros.spawning.room import OURS

_WHITE, _GREEN = ColorRGBA(r=1.0, g=1.0, b=1.0, a=1.0), ColorRGBA(g=0.8, a=1.0)
_YELLOW = ColorRGBA(r=1.0, g=0.8, a=1.0)
_HIDDEN = ("ceiling", "outside")  # parts of the building that would hide the rooms or the map


def _text(namespace: str, text: str, position: tuple[float, ...], height: float, colour: ColorRGBA) -> Marker:
    at, scale = pose(position, 0), Vector3(z=height)
    return Marker(ns=namespace, type=Marker.TEXT_VIEW_FACING, pose=at, scale=scale, color=colour, text=text)


def _object_markers(item: ObjectRecord) -> Iterator[Marker]:
    (x, y, z), height = item["position"], item["size"][2]
    red, green, blue = colorsys.hsv_to_rgb(zlib.crc32(item["category"].encode()) / 2**32, 0.6, 0.9)
    colour, size = ColorRGBA(r=red, g=green, b=blue, a=0.7), xyz(Vector3, *item["size"])
    middle = pose((x, y, z + height / 2), item["yaw"])
    yield Marker(ns="objects", type=Marker.CUBE, pose=middle, scale=size, color=colour, text=item["id"])
    yield _text("names", item["id"], (x, y, z + height + 0.08), 0.1, _WHITE)


def _inside(area: RoomRecord | ZoneRecord) -> tuple[float, float]:
    """The middle of its longest stretch along a line across it. The centroid of a bent hallway lies outside it."""
    corners, heights = area["outline"], sorted({corner[1] for corner in area["outline"]})
    y = sum(heights[len(heights) // 2 - 1 :][:2]) / 2
    edges = (
        edge for edge in zip(corners, [*corners[1:], corners[0]], strict=True) if (edge[0][1] < y) != (edge[1][1] < y)
    )
    crossings = sorted(a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0]) for a, b in edges)
    return sum(max(zip(crossings[::2], crossings[1::2], strict=True), key=lambda span: span[1] - span[0])) / 2, y


def _area_markers(area: RoomRecord | ZoneRecord, kind: str, colour: ColorRGBA) -> Iterator[Marker]:
    corners = [xyz(Point, *corner) for corner in (*area["outline"], area["outline"][0])]
    yield Marker(ns=f"{kind}s", type=Marker.LINE_STRIP, points=corners, scale=Vector3(x=0.03), color=colour)
    if name := area.get("name"):
        yield _text(f"{kind}_names", name, (*_inside(area), 0.3), 0.35, colour)


def _replacing(drawn: Iterable[Marker], header: Header) -> MarkerArray:
    """In place of those of the world before."""
    every = [Marker(action=Marker.DELETEALL), *drawn]
    for number, marker in enumerate(every):
        marker.header, marker.id = header, number
    return MarkerArray(markers=every)


def outlines(result: Result, header: Header) -> MarkerArray:
    """The objects' boxes, the rooms and the zones, each with its name, and the start pose."""
    drawn = [marker for item in result.objects for marker in _object_markers(item)]
    for room in result.scene["rooms"]:
        drawn += _area_markers(room, "room", _WHITE)
        drawn += (marker for zone in room.get("zones", ()) for marker in _area_markers(zone, "zone", _YELLOW))
    if result.start_pose:
        arrow = xyz(Vector3, 0.4, 0.06, 0.06)
        drawn.append(Marker(ns="start", type=Marker.ARROW, pose=start_pose(result), scale=arrow, color=_GREEN))
    return _replacing(drawn, header)


def _meshes(model: ET.Element, folder: Path) -> Iterator[Marker]:
    """RViz takes a mesh's own materials where the marker's colour is all zeros."""
    for link in model.iterfind("link"):
        world_from_link = Placement.parsed(model.findtext("pose")) @ Placement.parsed(link.findtext("pose"))
        for visual in link.iterfind("visual"):
            if (uri := visual.findtext("geometry/mesh/uri")) and visual.findtext(f"{OURS}part") not in _HIDDEN:
                yield Marker(
                    ns="building" if model.get("name") == "shell" else "furniture",
                    type=Marker.MESH_RESOURCE,
                    mesh_resource=(folder / uri).as_uri(),
                    mesh_use_embedded_materials=True,
                    pose=placed(world_from_link @ Placement.parsed(visual.findtext("pose"))),
                    scale=xyz(Vector3, *visual.findtext("geometry/mesh/scale", "1 1 1").split()),
                )


def meshes(result: Result, header: Header) -> MarkerArray:
    """The world as it looks, with no ceiling. RViz reads the meshes from the world's folder."""
    models = ET.parse(result.world_sdf).iterfind("world/model")
    return _replacing((marker for model in models for marker in _meshes(model, result.folder)), header)
