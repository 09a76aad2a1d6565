"""report.html: a world, its certificate and its history in one file that works offline."""

from __future__ import annotations

import base64
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from sim_export.certificate import Certificate
from sim_export.plan import plan_of
from sim_export.pose import Array
from sim_export.world import World
from vipscene_core.model.observation import PosedFrame
from vipscene_core.model.record import MIN_AGREEMENT, SceneRecord
from vipscene_core.output.report.comparison import renderings
from vipscene_core.output.report.packing import packed

_MARGIN = 0.3  # metres around the plan
_SHOWN_ELSEWHERE = {"format", "rooms", "objects", "doors", "substituted", "adjusted", "dropped", "unmet", "prompt"}


def _points(ring: Array) -> str:
    """SVG's y points down."""
    return " ".join(f"{x:.3f},{-y:.3f}" for x, y in np.asarray(ring).tolist())


def _plain(value: Any) -> str:
    """Whatever JSON holds, as a line of text."""
    if isinstance(value, Mapping):
        return ", ".join(f"{key.replace('_', ' ')}: {_plain(each)}" for key, each in value.items())
    if isinstance(value, list | tuple):
        return ("; " if any(isinstance(each, Mapping) for each in value) else ", ").join(map(_plain, value))
    return f"{round(value, 3):g}" if isinstance(value, float) else str(value)


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(__name__, "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters |= {"points": _points, "plain": _plain, "base64": lambda data: base64.b64encode(data).decode()}
    return environment.get_template("page.html.j2")


def write_report(
    path: Path, world: World, certificate: Certificate, record: SceneRecord, frames: Sequence[PosedFrame] = ()
) -> None:
    """`record` is the content of scene.json, and `frames` are of the source."""
    plan = plan_of(world)
    low, high = plan.extent.min(axis=0), plan.extent.max(axis=0)
    page = _template().render(
        world=world,
        certificate=certificate,
        offenders=certificate.offenders,
        record=record,
        objects=[*record["objects"], *record.get("doors", ())],
        models={model.name: model for model in world.models},
        origin={key: value for key, value in record.items() if key not in _SHOWN_ELSEWHERE and _plain(value)},
        frames=list(zip(frames, renderings(world, frames), strict=True)),
        min_agreement=MIN_AGREEMENT,
        plan=plan,
        view_box=(low[0] - _MARGIN, -high[1] - _MARGIN, *(high - low + 2 * _MARGIN)[:2]),
        scene=packed(world) | {"low": low.tolist(), "high": high.tolist(), "offenders": sorted(certificate.offenders)},
    )
    path.write_text(page, encoding="utf-8", errors="replace")
