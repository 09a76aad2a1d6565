"""How much of the room a layout can vouch for, as plain data for scene.json."""

from __future__ import annotations

import shapely

from vipscene_core.footage.frames import Footage
from vipscene_core.layout import Room
from vipscene_core.model.record import SourceRecord
from vipscene_core.perception.room.outline import Outline
from vipscene_core.perception.room.scale import Scale, camera_height
from vipscene_core.perception.survey import Survey
from vipscene_core.reconstruction.views import Reconstruction

_WHOLE = 0.85  # of the footage, and of the walls: with less, the result is said to be a part of the room


def _partial(built: Reconstruction, walls_seen: float) -> str | None:
    seen_from = "its photos share too little to measure by" if built.joined_photos else "it was seen from one place"
    reasons = {
        f"{seen_from}, so its distances are estimates": built.single_viewpoint,
        f"the camera could be followed through {built.coverage:.0%} of the footage": built.coverage < _WHOLE,
        f"{1 - walls_seen:.0%} of its walls were not seen, and stand where the view ends": walls_seen < _WHOLE,
    }
    return "; ".join(reason for reason, holds in reasons.items() if holds) or None


def account(
    footage: Footage, built: Reconstruction, seen: Survey, metres: Scale, outline: Outline, room: Room, floor_seen: bool
) -> SourceRecord:
    walls_seen = sum(side.length for side in outline.sides if side.seen) / outline.polygon.length
    return {
        "kind": footage.kind,
        "partial": _partial(built, walls_seen),
        "frames_total": footage.total,
        "frames_used": len(seen.views) + len(seen.held_out),
        "frames_held_out": len(seen.held_out),
        "frames_recognised": len(seen.looked),
        "coverage": round(built.coverage, 3),
        "single_viewpoint": built.single_viewpoint,
        "walls_seen": round(walls_seen, 2),
        "floor_seen": floor_seen,
        "floor_unknown": round(sum(shapely.Polygon(patch).area for patch in room.unseen) / room.polygon.area, 2),
        "scale_from": metres.source,
        "scale_error": metres.error,
        "camera_height": round(camera_height(seen.views), 3),
    }
