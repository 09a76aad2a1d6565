"""Figures as rows of text, for the terminal and the report."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from vipscene_core.evaluation.question import CRITERIA
from vipscene_core.evaluation.scoring import FIGURES, Row, Scored


def cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "-" if value is None else f"{value:.2f}" if isinstance(value, float) else str(value)


def table(rows: Sequence[Row]) -> list[list[str]]:
    """The titles, and then a line for each world or method."""
    keys = [key for key in FIGURES if key in rows[0]]
    return [["", *(FIGURES[key] for key in keys)], *([row["name"], *(cell(row[key]) for key in keys)] for row in rows)]


def aligned(lines: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]) for name, *figures in lines
    )


def reasons(case: Scored) -> Iterator[tuple[str, list[str]]]:
    """For each question, which world had which letter, and the judge's ranks and words on each criterion."""
    for question in case.questions:
        legend = ", ".join(f"{letter}: {case.worlds[index]['name']}" for letter, index in question["worlds"].items())
        said = []
        for name, verdict in question["answer"].items():
            ranks = ", ".join(f"{letter} {rank}" for letter, rank in sorted(verdict["ranks"].items()))
            words = "".join(each if each.isprintable() else " " for each in verdict["reason"])
            said.append(f"{CRITERIA[name][0]} ({ranks}): {words}")
        yield legend + " (from above)" * (question["sight"] == "top_down"), said
