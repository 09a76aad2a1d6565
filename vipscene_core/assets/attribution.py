"""The credits that go with a world."""

from __future__ import annotations

import re
from collections.abc import Iterable

from vipscene_core.model.asset import Entry

_INTRODUCTION = """# Attribution

The models in this world, with their authors and licences. Each one that is not built in was modified: turned, scaled,
converted to other formats, and given collision shapes and mass. Keep this file with the world when you share it."""


def _text(value: str) -> str:
    """One line that Markdown shows as it is, even in a table."""
    return re.sub(r"([\\`*_\[\]<>|&~$])", r"\\\1", " ".join(value.split()))


def _licence(name: str) -> str:
    """The name, and for Creative Commons the address of its terms, which those licences ask for."""
    if re.match(r"CC0\b", name):
        return f"{_text(name)} <https://creativecommons.org/publicdomain/zero/1.0/>"
    if match := re.match(r"CC[ -](BY(?:-NC)?(?:-SA|-ND)?)[ -](\d\.\d)(?:[ -](US)\b)?", name):
        path = "/".join(filter(None, match.groups())).lower()
        return f"{_text(name)} <https://creativecommons.org/licenses/{path}/>"
    return _text(name)


def attribution(entries: Iterable[Entry]) -> str:
    """The text of ATTRIBUTION.md, with one row for each distinct entry."""
    lines = [_INTRODUCTION, "", "| Title | Author | Licence | Changes | Asset |", "|---|---|---|---|---|"]
    for name, entry in sorted({entry.id: entry for entry in entries}.items()):
        changes = "built in" if entry.parametric else "modified"
        cells = (_text(entry.title), _text(entry.author), _licence(entry.licence), changes, _text(name))
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines) + "\n"
