"""A category that `assets add --category` makes from the sizes of its models, as a file of the user's catalogue."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from sim_export.errors import BadInputError
from sim_export.pose import Vec3, vec3
from vipscene_core import catalogue
from vipscene_core.catalogue.files import user_files, user_folder
from vipscene_core.catalogue.loading import USER_NUMBERS, number_from_name
from vipscene_core.catalogue.overlay import NAME, NAME_RULE
from vipscene_core.model.asset import Entry
from vipscene_core.runtime.cache import digest, write_whole
from vipscene_core.runtime.validation import suggestion

_HEADER = "# Made by `vipscene assets add`, which keeps it up to date until you edit it ({}).\n"
_TABLE_TOP = 0.5  # metres: what has no longer side stands on furniture rather than on the floor


def name_for(given: str) -> str:
    """The name of the category that `--category` means, which may be a new one."""
    plain = "".join(char for char in unicodedata.normalize("NFKD", given) if not unicodedata.combining(char))
    name = " ".join(re.split(r"[\s_]+", plain.lower().replace("'", "").strip()))
    is_model_number = any(map(str.isdigit, name)) and NAME.fullmatch(name)  # "ur5 arm" is not "ur10 arm"
    if known := catalogue.categories().get(name) or (None if is_model_number else catalogue.find(given)):
        return known.name
    if not NAME.fullmatch(name) or len(name) > 60:
        raise BadInputError(f"--category {given:.80}: a new category's name {NAME_RULE}, and at most 60 long.")
    return name


def _with_header(body: str) -> str:
    return _HEADER.format(digest(body)[:8]) + body


def _file_of(name: str) -> Path | None:
    """The file that was made for the category, if nobody has edited it."""
    for file in user_files():
        if name in file.sections.get("categories", ()) and file.text == _with_header(file.text.partition("\n")[2]):
            return file.path
    return None


def follows_its_models(name: str) -> bool:
    """Whether the category takes its size from its models, where the others give theirs to the models."""
    return name not in catalogue.categories() or _file_of(name) is not None


def _row(name: str, sizes: Sequence[Vec3]) -> dict[str, Any]:
    typical = np.median(sizes, axis=0).round(4)
    row = {
        "size": typical.tolist(),
        "min_size": np.min(sizes, axis=0).tolist(),
        "max_size": np.max(sizes, axis=0).tolist(),
        "mass": float(f"{catalogue.categories()[catalogue.UNKNOWN].mass_at(vec3(typical)):.2g}"),
        "supports": ["surface", "floor"] if typical.max() <= _TABLE_TOP else ["floor"],
    }
    taken = {kind.number for kind in catalogue.categories().values() if kind.name != name}
    if number_from_name(name) in taken:
        row["number"] = next(number for number in USER_NUMBERS if number not in taken)
    return row


def _near_miss(name: str) -> str:
    spellings = {word: kind.name for kind in catalogue.categories().values() for word in (*kind.synonyms, kind.name)}
    head = catalogue.nearest(name).name
    hint = suggestion(name, spellings) or ("" if head == catalogue.UNKNOWN else f" (the nearest is {head!r})")
    return hint and f"\nA known name is near it{hint}. To use that one, add the model again and delete the file."


def define(name: str, entries: Sequence[Entry]) -> str:
    """Write the category's file from those of the entries that are of it. Returns what the user should know."""
    sizes = [entry.size for entry in entries if entry.category == name]
    stem, row, path = name.replace(" ", "-"), _row(name, sizes), _file_of(name)
    action, hint = ("Updated the category", "") if path else ("Made a new category,", _near_miss(name))
    free = (user_folder() / f"{stem}{f'-{number}' * (number > 1)}.yaml" for number in count(1))
    path = path or next(each for each in free if not each.exists())
    body = yaml.safe_dump({"categories": {name: row}}, sort_keys=False, default_flow_style=None)
    write_whole(path, _with_header(body).encode())
    catalogue.refresh()
    sides = " x ".join(f"{side:.3g}" for side in row["size"])
    return (
        f"{action} {name!r}: {sides} m, on {'furniture' if row['supports'][0] == 'surface' else 'the floor'}, "
        f"with a guessed mass of {row['mass']:g} kg. Edit {path} to change that.{hint}"
    )
