"""Writes stored.tar.xz: a world, a library and a killed batch as version 0.1.0 stored them, with their inputs.

PYTHONPATH=CHECKOUT_OF_0.1.0 python tests/format_1/make_stored.py

The archive is the evidence, so never make it again with a later version.
"""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
import zipfile
from pathlib import Path

import trimesh

COMMAND = [sys.executable, "-m", "vipscene_core.cli"]
LAYOUT = {
    "format": 1,
    "rooms": [{"outline": [[0, 0], [3, 0], [3, 2.5], [0, 2.5]], "height": 2.5}],
    "objects": [
        {"id": "table_1", "category": "table", "size": [0.7, 1.0, 0.74], "position": [2, 1.2, 0], "yaw": 0.3},
        {"category": "book", "size": [0.15, 0.2, 0.03], "position": [2, 1.2, 0.74], "yaw": 0, "support": "table_1"},
    ],
}
JOBS = """seed: 5
count: 2
formats: sdf
robot_radius: 0.2
jobs:
- source: layout.json
- {prompt: a room with only a table, room_size: 3x3, clutter: none}
"""


def table():
    legs = [[(x, y, 0), (x + 0.05, y + 0.05, 0.7)] for x in (-0.35, 0.3) for y in (-0.5, 0.45)]
    top = [(-0.35, -0.5, 0.7), (0.35, 0.5, 0.74)]
    return trimesh.util.concatenate([trimesh.creation.box(bounds=bounds) for bounds in (top, *legs)])


def write_furniture_archive(path):
    """Its one model is a box, under an id for which vipscene has a label."""
    key = "Blend Swap CC-0#foldingChair"
    values = {"id": key, "name": "Block", "model": "/m.obj", "width": 40, "depth": 40, "height": 45, "creator": "Tests"}
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("PluginFurnitureCatalog.properties", "".join(f"{k}#1={v}\n" for k, v in values.items()))
        archive.writestr("m.obj", trimesh.creation.box().export(file_type="obj"))


def run(*arguments):
    return subprocess.check_output([*COMMAND, *arguments], text=True)


def make():
    Path("layout.json").write_text(json.dumps(LAYOUT))
    Path("jobs.yaml").write_text(JOBS)
    table().export("table.stl")
    write_furniture_archive("furniture.sh3f")
    run("assets", "add", "table.stl", "--unit", "m", "--up", "z", "--author", "Zoë's workshop", "--licence", "MIT")
    run("assets", "add", "furniture.sh3f")
    added = [entry for entry in json.loads(run("assets", "list", "--json")) if not entry["parametric"]]
    Path("added.json").write_text(json.dumps(added))
    run("generate", "--from", "layout.json", "--out", "world", "--seed", "3", "--formats", "sdf,urdf,mjcf,map")
    with subprocess.Popen([*COMMAND, "batch", "jobs.yaml", "--out", "batch", "--workers", "1"]) as batch:
        while len(list(Path("batch").glob("*/world.sdf"))) < 3:
            time.sleep(0.01)
        batch.kill()
    time.sleep(1)  # for its worker to end


def anonymous(member):
    is_left_out = member.name.endswith((".png", ".part")) and member.name.startswith("home")
    return None if is_left_out else member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


if __name__ == "__main__":
    target = Path(__file__).absolute().with_name("stored.tar.xz")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["VIPSCENE_HOME"] = str(Path("home").absolute())
        make()
        with tarfile.open(target, "w:xz") as archive:
            for name in ("layout.json", "jobs.yaml", "added.json", "home/library", "world", "batch"):
                archive.add(name, filter=anonymous)
