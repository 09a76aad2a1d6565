"""Render a short walk through a bedroom, to try the product without a camera: walkthrough.py OUT.mp4"""

from __future__ import annotations

import math
import sys
from pathlib import Path

import av
import numpy as np

from sim_export.pose import vec3
from sim_export.render import Camera, studio
from sim_export.world import Model
from vipscene_core.assets import builtin
from vipscene_core.layout import Item, Layout, Room
from vipscene_core.shell import build_shell

SECONDS, RATE = 5, 10
WIDTH, HEIGHT = 640, 480
SOUTH, WEST = -math.pi / 2, math.pi

BEDROOM = Layout(
    rooms=(Room(outline=((0, 0), (5, 0), (5, 5), (0, 5)), height=3.2, wall_colour=(0.78, 0.82, 0.8)),),
    objects=(
        Item(category="bed", size=(2.05, 1.6, 1.0), position=(2.4, 3.96, 0), yaw=SOUTH, colour=(0.3, 0.42, 0.62)),
        Item(category="nightstand", size=(0.42, 0.5, 0.55), position=(1.2, 4.78, 0), yaw=SOUTH),
        Item(category="nightstand", size=(0.42, 0.5, 0.55), position=(3.6, 4.78, 0), yaw=SOUTH),
        Item(category="table lamp", size=(0.28, 0.28, 0.48), position=(3.6, 4.8, 0.55), yaw=SOUTH),
        Item(category="wardrobe", size=(0.6, 1.2, 2.05), position=(4.69, 3.7, 0), yaw=WEST, colour=(0.6, 0.42, 0.26)),
        Item(category="armchair", size=(0.82, 0.82, 0.88), position=(0.6, 3.1, 0), yaw=0, colour=(0.7, 0.35, 0.22)),
        Item(category="plant", size=(0.55, 0.55, 1.15), position=(0.4, 4.55, 0)),
        Item(category="picture", size=(0.03, 0.9, 0.6), position=(2.4, 4.985, 1.35), yaw=SOUTH),
    ),
)


def models() -> list[Model]:
    furniture = []
    for item in BEDROOM.objects:
        entry = next(entry for entry in builtin.entries() if entry.category == item.category)
        asset = builtin.build(entry, item.size, colour=item.colour)
        furniture.append(Model(item.category, asset.links, asset.joints, item.pose))
    return [build_shell(BEDROOM.rooms, 0), *furniture]


def camera(done: float) -> Camera:
    """Stepping sideways at chest height, while the gaze moves from the wardrobe to the armchair."""
    eye = (1.3 + 2.2 * done, 1.1 - 0.5 * math.sin(math.pi * done), 1.45 + 0.02 * math.sin(8 * math.pi * done))
    return Camera(vec3(eye), (3.4 - 1.9 * done, 4.0, 0.75), math.radians(55), WIDTH, HEIGHT)


def film(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with studio(models()) as scene, av.open(path, "w") as video:
        stream = video.add_stream("libx264", rate=RATE, options={"crf": "18"}, width=WIDTH, height=HEIGHT)
        stream.thread_count = 1  # so that the bytes do not depend on the number of cores
        for done in np.linspace(0, 1, SECONDS * RATE):
            video.mux(stream.encode(av.VideoFrame.from_ndarray(scene.view(camera(done)).rgb, format="rgb24")))
        video.mux(stream.encode())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    film(Path(sys.argv[1]))
