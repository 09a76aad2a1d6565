"""labels.json: the ground truth that goes with a segmentation camera's pictures."""

from __future__ import annotations

from typing import Any

from sim_export.people import PERSON_CLASS
from sim_export.world import BUILDING_CLASSES
from vipscene_core import catalogue
from vipscene_core.model.scene import Placed, Scene

FORMAT = 1


def _classes() -> list[dict[str, Any]]:
    """All of the catalogue's, so that every world of a data set has the same table."""
    uncatalogued = [*BUILDING_CLASSES.items(), ("person", PERSON_CLASS)]
    rows: list[tuple[int, str, int]] = [(number, name, number) for name, number in uncatalogued]
    rows += [(kind.number, kind.name, catalogue.coarse_number(kind)) for kind in catalogue.categories().values()]
    return [{"number": number, "name": name, "gazebo": shown} for number, name, shown in sorted(rows)]


def _object(placed: Placed, scene: Scene) -> dict[str, Any]:
    kind, handles = placed.category, [frame.name for link in placed.asset.links for frame in link.frames]
    room = scene.room_at(placed.item.position)
    return {"id": placed.id, "class": kind.name, "number": kind.number, "room": room, "handles": handles}


def labels_of(scene: Scene) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "rooms": [{"name": room.name, "kind": room.kind} for room in scene.rooms],
        "objects": [_object(placed, scene) for placed in scene.objects.values()],
        "classes": _classes(),
    }
