"""What a world was made from, and how it differs from that, in plain words."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from vipscene_core.model.record import Adjustment, SceneRecord

Line = tuple[str | None, str]
"""An object's id, if the words are about one, and the words."""

_SOURCES = {"layout prior": "The prompt alone", "map": "A Nav2 map", "scan": "A RoomPlan scan", "layout": "A layout"}
_BODIES = {
    "mixed": "Heavy furniture is fixed, and the rest is free",
    "static": "Everything is fixed",
    "dynamic": "Everything is free, but for what hangs",
}
_REASONS = {"prompt": "for the prompt", "clutter": "as clutter"}


def sides(size: Sequence[float]) -> str:
    return " \u00d7 ".join(f"{round(side, 3):g}" for side in size)


def _adjustment(change: Adjustment) -> Iterator[str]:
    if "shift" in change:
        yield f"moved {change['shift'] * 100:.0f} cm"
    if "turn" in change:
        yield f"turned {math.degrees(change['turn']):.0f}°"
    if "given_size" in change:
        yield f"resized from {sides(change['given_size'])} m"


def changes_of(record: SceneRecord) -> dict[str, list[Line]]:
    """By heading. Those with nothing under them are left out."""
    added = Counter(each["for"] for each in record.get("added", ()))
    is_given = record.get("source", {}).get("kind") != "layout prior"
    changes: dict[str, list[Line]] = {
        "Asked for and missing": [(None, words) for words in record.get("unmet", ())],
        "Dropped": [(each["id"], each["reason"]) for each in record.get("dropped", ())],
        "Edited": [(each["id"], each["change"]) for each in record.get("edits", ())],
        "Substituted": [(each["id"], f"shown as {each['used']}") for each in record.get("substituted", ())],
        "Moved or resized": [
            (each["id"], ", ".join(_adjustment(each))) for each in record.get("adjusted", ()) if is_given
        ],
        "Added": [(None, f"{count} {_REASONS.get(reason, reason)}") for reason, count in added.items()],
    }
    return {heading: lines for heading, lines in changes.items() if lines}


def _made_from(record: SceneRecord) -> Iterator[tuple[str, str | None]]:
    source = record.get("source", {})
    kind = source.get("kind", "")
    yield "Prompt", source.get("prompt")
    yield "Source", ", ".join(filter(None, [_SOURCES.get(kind, kind.capitalize()), source.get("name")]))
    yield "Asked for and there", "; ".join(each["request"] for each in record.get("requests", ()) if each["met"])
    yield "Words read as", "; ".join(f"“{said}” as {meant}" for said, meant in record.get("matched", {}).items())
    yield "Seed", str(record.get("seed", ""))
    if robot := record.get("robot"):
        yield (
            "Robot",
            "{robot_radius:g} m in radius, {robot_height:g} m high, with its lidar at {lidar_height:g} m".format(
                **robot
            ),
        )
    yield "Bodies", _BODIES.get(record.get("bodies", ""))
    yield "Clutter", record.get("clutter", "").capitalize()
    yield "Variation", f"{record['variation']:g}" if record.get("variation") else None
    yield "Models", "; ".join(f"{name} for {role}" for role, name in record.get("models", {}).items())
    yield "Your catalogue", ", ".join(record.get("catalogue", ()))
    yield "Version", f"vipscene {record['vipscene']}" if "vipscene" in record else None


def origin_of(record: SceneRecord) -> Iterator[tuple[str, str]]:
    """Headings with their words. scene.json has the rest."""
    return ((heading, words) for heading, words in _made_from(record) if words)
