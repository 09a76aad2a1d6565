"""The keywords of an environment, and the spaces that follow from them."""

from __future__ import annotations

from typing import Annotated, Any, Literal

import numpy as np
from gymnasium import spaces
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from sim_export.errors import BadInputError
from vipscene_core.runtime.validation import describe

_CLASSES = 2**16  # class numbers are below this

Positive = Annotated[float, Field(gt=0, le=1000)]
Pixels = Annotated[int, Field(ge=1, le=4096)]


class Settings(BaseModel):
    """docs/gymnasium.md gives the meaning of each."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    sensors: tuple[Literal["lidar", "depth", "semantic", "rgb"], ...] = ("lidar",)
    split: str | None = None
    render_mode: Literal["rgb_array"] | None = None
    max_steps: Annotated[int, Field(ge=1)] = 1000
    max_speed: Positive = 0.5
    max_turn_rate: Positive = 1.5
    lidar_rays: Annotated[int, Field(ge=1, le=100_000)] = 360
    max_range: Positive = 10.0
    image_size: tuple[Pixels, Pixels] = (128, 128)
    episodes_per_world: Annotated[int, Field(ge=1)] = 16

    @classmethod
    def of(cls, **fields: Any) -> Settings:
        try:
            return cls(**fields)
        except ValidationError as error:
            raise BadInputError(describe(error)) from error

    def sensor_spaces(self) -> dict[str, spaces.Space]:
        known: dict[str, spaces.Space] = {
            "lidar": spaces.Box(0, self.max_range, (self.lidar_rays,), np.float32),
            "depth": spaces.Box(0, self.max_range, (*self.image_size, 1), np.float32),
            "semantic": spaces.Box(0, _CLASSES - 1, (*self.image_size, 1), np.int32),
            "rgb": spaces.Box(0, 255, (*self.image_size, 3), np.uint8),
        }
        return {name: known[name] for name in self.sensors}
