"""report.html: a world, its certificate and its history in one file that works offline."""

from __future__ import annotations

import base64
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from sim_export.certificate import Certificate
from sim_export.drawing.plan import Place, Plan, labels_of, plan_of
from sim_export.pose import Array
from sim_export.world import World
from vipscene_core.catalogue.rooms import ANY_ROOM
from vipscene_core.model.observation import PosedFrame
from vipscene_core.model.record import MIN_AGREEMENT, ObjectRecord, SceneRecord
from vipscene_core.output.report.checks import check_row
from vipscene_core.output.report.comparison import renderings
from vipscene_core.output.report.history import changes_of, origin_of, sides
from vipscene_core.output.report.packing import packed

_MARGIN = 0.03  # of the plan's longer side, around it
_NAME_SIZE = 0.03  # of the plan's longer side: the height of a name that has room


def _points(ring: Array) -> str:
    """SVG's y points down."""
    return " ".join(f"{x:.3f},{-y:.3f}" for x, y in np.asarray(ring).tolist())


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(__name__, "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters |= {"points": _points, "sides": sides, "base64": lambda data: base64.b64encode(data).decode()}
    return environment.get_template("page.html.j2")


def places_of(record: SceneRecord) -> list[Place]:
    """Its rooms and zones. The one room of a world needs no name unless it has a kind."""
    rooms = record.get("rooms", [])
    named = (room for room in rooms if "name" in room and (len(rooms) > 1 or room["name"] != ANY_ROOM))
    zones = (Place(zone["name"], zone["outline"], is_zone=True) for room in rooms for zone in room.get("zones", ()))
    return [*(Place(room["name"], room["outline"]) for room in named), *zones]


def _room_names(record: SceneRecord, objects: Sequence[ObjectRecord]) -> dict[str, str]:
    """By object id. Empty where there is only one room."""
    if len(rooms := record.get("rooms", [])) < 2:
        return {}
    tree = shapely.STRtree([shapely.Polygon(room["outline"]) for room in rooms])
    return {item["id"]: rooms[tree.nearest(shapely.Point(item["position"][:2]))].get("name", "") for item in objects}


def _for_the_viewer(
    world: World, certificate: Certificate, plan: Plan, objects: Sequence[ObjectRecord]
) -> dict[str, Any]:
    start = certificate.start_pose
    return packed(world) | {
        "low": plan.extent.min(axis=0).tolist(),
        "high": plan.extent.max(axis=0).tolist(),
        "offenders": sorted(certificate.offenders),
        "boxes": {item["id"]: [item["position"], item["size"], item.get("yaw", 0)] for item in objects},
        "robot": start and {"position": start.xyz[:2], "yaw": start.rpy[2], "height": world.robot.height},
    }


def write_report(
    path: Path, world: World, certificate: Certificate, record: SceneRecord, frames: Sequence[PosedFrame] = ()
) -> None:
    """`record` is the content of scene.json, and `frames` are of the source."""
    plan, objects = plan_of(world), [*record["objects"], *record.get("doors", ())]
    low, high = plan.extent.min(axis=0), plan.extent.max(axis=0)
    side = (high - low)[:2].max()
    page = _template().render(
        world=world,
        certificate=certificate,
        offenders=certificate.offenders,
        checks=[check_row(name, check, world.robot) for name, check in certificate.checks.items()],
        record=record,
        source=record.get("source", {}),
        objects=objects,
        room_names=_room_names(record, objects),
        models={model.name: model for model in world.models},
        changes=changes_of(record),
        origin=list(origin_of(record)),
        frames=list(zip(frames, renderings(world, frames), strict=True)),
        min_agreement=MIN_AGREEMENT,
        plan=plan,
        labels=list(labels_of(plan, places_of(record))),
        name_size=_NAME_SIZE * side,
        view_box=(low[0] - _MARGIN * side, -high[1] - _MARGIN * side, *(high - low + 2 * _MARGIN * side)[:2]),
        scene=_for_the_viewer(world, certificate, plan, objects),
    )
    path.write_text(page, encoding="utf-8", errors="replace")
