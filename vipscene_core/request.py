"""What can be asked. The fields have the same names as flags, YAML keys, Python keywords and goal fields."""

from __future__ import annotations

import re
import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from sim_export.errors import BadInputError
from sim_export.formats import FORMATS
from vipscene_core.runtime.validation import describe

if TYPE_CHECKING:
    from sim_export.world import Robot

MAX_SEED = 2**63 - 1
MAX_PROMPT = 5_000
"""Characters."""
MAX_EPISODES = 10_000
"""Of each kind, in one world."""
MAX_PEOPLE = 200
DEVICES = r"auto|cpu|cuda(:\d+)?"

Bodies = Literal["mixed", "static", "dynamic"]
Clutter = Literal["none", "normal", "dense"]
FormatName: Any = Literal[*FORMATS]
TaskKind = Literal["pointnav", "objectnav", "pick", "place", "open"]
TopicRole = Literal["color", "depth", "color_info", "depth_info", "pose"]
RoomSide = Annotated[float, Field(ge=1, le=100)]


def _listed(given: Any) -> Any:
    """Text holds a list with commas between its items, and so may each item of a list."""
    if isinstance(given, str):
        return [item.strip() for item in given.split(",") if item.strip()]
    if isinstance(given, list | tuple):
        return [item for each in given for item in _listed(str(each))]
    return given


class Request(BaseModel):
    """A field that is None has a default that depends on the source."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    prompt: Annotated[str, Field(max_length=MAX_PROMPT)] = ""
    source: Path | None = None
    out: Path
    seed: Annotated[int, Field(ge=0, le=MAX_SEED, default_factory=lambda: secrets.randbits(31))]
    bodies: Bodies = "mixed"
    overwrite: bool = False
    profile: Literal["lite", "full", "paper"] | None = None
    models: dict[str, str] = {}
    """By role. Also given as text: "video=wan"."""
    device: Annotated[str, Field(pattern=f"^({DEVICES})$")] = "auto"
    route: Literal["auto", "video", "prior"] = "auto"
    room_size: Annotated[tuple[RoomSide, ...], Field(min_length=2, max_length=3)] | None = None
    """Length, width and perhaps height. Also given as text: "5x4" or "5x4x2.7"."""
    clutter: Clutter | None = None
    variation: Annotated[float, Field(ge=0, le=1)] = 0.0
    formats: tuple[FormatName, ...] | None = None
    camera_height: Annotated[float, Field(ge=0.05, le=10)] | None = None
    known_size: dict[str, Annotated[float, Field(gt=0.01, le=10)]] = {}
    """Measured heights by category. Also given as text: "table=0.74"."""
    topics: dict[TopicRole, Annotated[str, Field(min_length=1, max_length=300)]] = {}
    """A bag's, where they are not found alone. Also given as text: "color=/front/image_raw"."""
    robot_radius: Annotated[float, Field(ge=0.02, le=2)] = 0.22
    robot_height: Annotated[float, Field(ge=0.03, le=5)] = 1.0
    lidar_height: Annotated[float, Field(ge=0.02, le=5)] = 0.2
    robot_loads_sensors: bool = False
    require_access: bool | None = None
    allow_unmet: bool = False
    people: Annotated[int, Field(ge=0, le=MAX_PEOPLE)] | None = None
    tasks: dict[TaskKind, Annotated[int, Field(ge=0, le=MAX_EPISODES)]] = {}
    """How many episodes of each kind. Also given as text: "pointnav=20,pick=5"."""

    @field_validator("source", "out", mode="before")
    @classmethod
    def _is_a_path(cls, path: Any) -> Any:
        if path == "" or "\0" in str(path):
            raise ValueError("should be a path")
        return path

    @field_validator("source", "out")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        return path and path.expanduser().absolute()

    @field_validator("formats", mode="before")
    @classmethod
    def _names(cls, given: Any) -> Any:
        return _listed(given) or None

    @field_validator("room_size", mode="before")
    @classmethod
    def _sides(cls, given: Any) -> Any:
        return (
            re.split(r"\s*m?\s*[x\u00d7*]\s*", given.strip().lower().rstrip("m ")) if isinstance(given, str) else given
        )

    @field_validator("models", "known_size", "topics", "tasks", mode="before")
    @classmethod
    def _pairs(cls, given: Any) -> Any:
        if not isinstance(pairs := _listed(given), list):
            return given
        if not all("=" in pair for pair in pairs):
            raise ValueError("should have the form NAME=VALUE")
        return {name.strip(): value.strip() for name, _, value in (pair.partition("=") for pair in pairs)}

    @property
    def robot(self) -> Robot:
        """Access is demanded of a world from a prompt alone, unless `require_access` says otherwise."""
        from sim_export.world import Robot  # it needs numpy, which refusing a bad request does not

        demanded = self.source is None if self.require_access is None else self.require_access
        return Robot(self.robot_radius, self.robot_height, self.lidar_height, demanded, self.robot_loads_sensors)

    @classmethod
    def of(cls, **fields: Any) -> Request:
        """Check the fields, of which None means the default."""
        try:
            request = cls(**{name: value for name, value in fields.items() if value is not None})
        except ValidationError as error:
            raise BadInputError(describe(error)) from error
        if request.source is None and not request.prompt.strip():
            raise BadInputError("nothing to build from: the prompt is empty, and no source (--from) is given")
        return request
