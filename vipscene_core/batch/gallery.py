"""The batch as pages of previews."""

from __future__ import annotations

import itertools
import json
import math
from importlib.resources import files
from pathlib import Path

import jinja2

from vipscene_core.batch.folder import GALLERY, GALLERY_PAGES, whole_file
from vipscene_core.batch.manifest import Manifest

PAGE = 500
"""Worlds on a page."""


def _path(number: int) -> str:
    return GALLERY if number == 1 else f"{GALLERY_PAGES}/{number}.html"


def write_gallery(manifest: Manifest, out: Path, summary: str) -> None:
    template = jinja2.Template((files("vipscene_core.batch") / "gallery.html.j2").read_text("utf-8"), autoescape=True)
    entries, pages = map(json.loads, manifest.lines()), max(1, math.ceil(sum(manifest.counts().values()) / PAGE))
    for number in range(1, pages + 1):
        worlds = [
            entry
            | {"has": [name for name in ("preview.png", "report.html") if (out / entry["folder"] / name).exists()]}
            for entry in itertools.islice(entries, PAGE)
        ]
        near = {1, pages, *range(max(1, number - 5), min(pages, number + 5) + 1)}
        links = [(other, _path(other)) for other in sorted(near)] if pages > 1 else []
        (path := out / _path(number)).parent.mkdir(exist_ok=True)
        with whole_file(path, out) as file:
            file.write(
                template.render(worlds=worlds, summary=summary, page=number, links=links, top="../" * (number > 1))
            )
