"""The flags of a request, for every command that takes one. Values are checked by `Request`."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from sim_export.formats import FORMATS

Command = Callable[..., None]

_FLAGS: dict[str, tuple[Any, Any]] = {
    "source": (Path, Option("--from", help="A video, photos, an RGB-D folder, a ROS 2 bag, a map, scan or layout.")),
    "seed": (int, Option(help="Drawn afresh and reported if not given.")),
    "bodies": (str, Option(metavar="mixed|static|dynamic", help="Fix heavy furniture (default), all, or only mounts.")),
    "overwrite": (bool, Option("--overwrite", help="Replace a world that vipscene wrote there.")),
    "profile": (str, Option(metavar="lite|full|paper", help="The set of models; naming one permits its download.")),
    "models": (list[str], Option(metavar="ROLE=MODEL", help="Override one role, such as video=wan.")),
    "device": (str, Option(metavar="auto|cpu|cuda[:N]", help="Where models and kernels run.")),
    "route": (str, Option(metavar="auto|video|prior", help="Take a prompt through a video model or the layout prior.")),
    "room_size": (str, Option(metavar="LxW[xH]", help="Of a room made from a prompt, in metres.")),
    "clutter": (str, Option(metavar="none|normal|dense", help="Small things; normal for a prompt, otherwise none.")),
    "variation": (float, Option(metavar="0..1", help="Vary assets, materials, lights, clutter and poses by the seed.")),
    "formats": (list[str], Option(metavar="NAME,...", help=f"Only these: {', '.join(FORMATS)}.")),
    "camera_height": (float, Option(help="Metres above the floor. Fixes the scale of footage.")),
    "known_size": (list[str], Option(metavar="CATEGORY=METRES", help="A measured height. Fixes the scale of footage.")),
    "topics": (list[str], Option(metavar="ROLE=TOPIC", help="A bag's color, depth, color_info, depth_info or pose.")),
    "robot_radius": (float, Option(help="Metres; 0.22 by default.")),
    "robot_height": (float, Option(help="Metres; 1.0 by default.")),
    "lidar_height": (float, Option(help="Metres at which the map is cut; 0.2 by default.")),
    "robot_loads_sensors": (bool, Option("--robot-loads-sensors", help="It loads Gazebo's Sensors system itself.")),
    "require_access": (
        bool,
        Option("--require-access/--no-require-access", help="The robot must get about; the default for a prompt."),
    ),
    "allow_unmet": (bool, Option("--allow-unmet", help="Accept a world that lacks something the prompt asked for.")),
    "people": (int, Option(help="How many walk about; by default as many as the prompt says.")),
    "tasks": (list[str], Option(metavar="KIND=COUNT,...", help="Episodes: pointnav, objectnav, pick, place, open.")),
}  # fmt: skip


def request_options(*, without: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    """Add the flags to a command, which takes them as `**fields`. One that was not given is None."""

    def add(command: Command) -> Command:
        signature = inspect.signature(command, eval_str=True)
        own = [each for each in signature.parameters.values() if each.kind is not each.VAR_KEYWORD]
        flags = [
            inspect.Parameter(
                name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind | None, flag]
            )
            for name, (kind, flag) in _FLAGS.items()
            if name not in without
        ]
        command.__signature__ = signature.replace(parameters=own + flags)  # type: ignore[attr-defined]
        command.__annotations__ = {each.name: each.annotation for each in own + flags}
        return command

    return add
