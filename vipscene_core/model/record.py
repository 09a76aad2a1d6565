"""The content of scene.json, as types. Needs only the standard library, so that the ROS 2 node can read one.

docs/formats.md gives the meaning of each key.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict

MIN_AGREEMENT = 0.5
"""With a lower `source.agreement`, a world does not match its footage. benchmarks/walks/spoil.py shows the margin."""


class ObjectRecord(TypedDict):
    """A `layout.Item` with its asset."""

    id: str
    category: str
    size: Sequence[float]
    position: Sequence[float]
    yaw: float
    support: NotRequired[str]
    asset: NotRequired[str]


class ZoneRecord(TypedDict):
    """A `layout.Zone`."""

    name: str
    kind: str
    outline: Sequence[Sequence[float]]


class RoomRecord(TypedDict):
    """A `layout.Room`."""

    outline: Sequence[Sequence[float]]
    height: float
    outdoor: bool
    name: NotRequired[str]
    kind: NotRequired[str]
    zones: NotRequired[list[ZoneRecord]]


class Substitution(TypedDict):
    id: str
    category: str
    asset: str
    used: str


Addition = TypedDict("Addition", {"id": str, "for": str})


class Adjustment(TypedDict):
    id: str
    shift: NotRequired[float]
    turn: NotRequired[float]
    given_size: NotRequired[Sequence[float]]


class Omission(TypedDict):
    id: str
    category: str
    reason: str


class ChangeRecord(TypedDict):
    id: str
    change: str


class ShellRecord(TypedDict):
    seed: int
    variation: float


class RequestRecord(TypedDict):
    request: str
    kind: str
    met: bool
    found: NotRequired[str]


class Tally(TypedDict):
    """Of people, or of the episodes of one kind."""

    asked: int
    made: int
    reason: NotRequired[str]
    """Why there are fewer."""


class SourceRecord(TypedDict, total=False):
    """Where the layout came from. All but the first three keys are of footage; docs/footage.md has them."""

    kind: str
    name: str
    prompt: str
    partial: str | None
    agreement: float
    chance_of_metres: float
    frames_held_out: int
    frames_total: int
    frames_used: int
    frames_recognised: int
    coverage: float
    single_viewpoint: bool
    walls_seen: float
    floor_seen: bool
    floor_unknown: float
    scale_from: str
    scale_error: float | None
    camera_height: float
    topics: dict[str, str]
    map_offset: list[float]
    video: dict[str, Any]


class SceneRecord(TypedDict):
    format: int
    rooms: list[RoomRecord]
    objects: list[ObjectRecord]
    doors: list[ObjectRecord]
    substituted: list[Substitution]
    added: list[Addition]
    adjusted: list[Adjustment]
    dropped: list[Omission]
    requests: list[RequestRecord]
    unmet: list[str]
    short: bool
    matched: dict[str, str]
    seed: int
    bodies: str
    clutter: str
    variation: float
    source: SourceRecord
    models: dict[str, str]
    library: str
    catalogue: NotRequired[dict[str, str]]
    """A digest of each of the user's catalogue files, by name, if there were any."""
    vipscene: str
    robot: NotRequired[dict[str, float]]
    shell: NotRequired[ShellRecord]
    edits: NotRequired[list[ChangeRecord]]
    people: NotRequired[Tally]
    tasks: NotRequired[dict[str, Tally]]
