"""The batch as a page of previews, with a list of its prompts and a filter."""

from __future__ import annotations

import itertools
import json
import math
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import jinja2

from vipscene_core.batch.folder import GALLERY, GALLERY_PAGES, whole_file
from vipscene_core.batch.manifest import Entry, Manifest

PAGE = 20_000
"""Worlds on a page, which is then about 4 MB. It shows them a few at a time."""
_LINKED = ("report.html", "preview.png", "scene.json")  # a card leads to the first that its world has


def _path(number: int) -> str:
    return GALLERY if number == 1 else f"{GALLERY_PAGES}/{number}.html"


def _card(entry: Entry, title: int, out: Path) -> dict[str, Any]:
    """`title` is the index of its prompt."""
    return {key: entry[key] for key in ("folder", "status", "message")} | {
        "title": title,
        "seed": str(entry["seed"]),  # JavaScript's numbers are too short
        "unmet": "; ".join(entry["unmet"]),
        "dropped": ", ".join(entry["dropped"]),
        "has": [name for name in _LINKED if (out / entry["folder"] / name).exists()],
    }


def _contents(entries: Iterable[Entry], out: Path) -> dict[str, Any]:
    """The worlds of a page, and for each prompt or source how many have each status."""
    prompts: dict[str, Counter[str]] = defaultdict(Counter)
    numbers: dict[str, int] = {}
    worlds = []
    for entry in entries:
        title = " from ".join(filter(None, (entry["prompt"], entry["source"])))
        prompts[title][entry["status"]] += 1
        worlds.append(_card(entry, numbers.setdefault(title, len(numbers)), out))
    return {"prompts": prompts, "worlds": worlds}


def write_gallery(manifest: Manifest, out: Path, summary: str) -> None:
    environment = jinja2.Environment(loader=jinja2.PackageLoader(__package__, "."), autoescape=True)
    template = environment.get_template("gallery.html.j2")
    entries, pages = map(json.loads, manifest.lines()), max(1, math.ceil(sum(manifest.counts().values()) / PAGE))
    shutil.rmtree(out / GALLERY_PAGES, ignore_errors=True)
    for number in range(1, pages + 1):
        links = [(other, _path(other)) for other in range(1, pages + 1)] if pages > 1 else []
        paging = {"page": number, "per_page": PAGE, "links": links, "top": "../" * (number > 1)}
        (path := out / _path(number)).parent.mkdir(exist_ok=True)
        with whole_file(path, out) as file:
            file.write(template.render(summary=summary, **paging, **_contents(itertools.islice(entries, PAGE), out)))
