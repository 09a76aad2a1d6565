"""What a judge is shown and asked, and the form of its answer."""

from __future__ import annotations

import string
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, TypedDict

from PIL import Image, ImageDraw, ImageFont

from vipscene_core.evaluation.views import Views

CRITERIA = {
    "semantic": (
        "Semantic correctness",
        "Is this the room that was described? Look for each thing that the text names, in the number that it gives.",
    ),
    "layout": (
        "Layout correctness",
        "Could somebody use the room? Things should stand on something, stay clear of each other, face the right way "
        "and leave space to walk.",
    ),
    "overall": ("Overall preference", "Taken as a whole, how much is it like a room that people have furnished?"),
}
"""The title and the question of each, for models and people alike."""

Sight = Literal["fpv", "top_down"]
_SHOWN: dict[Sight, str] = {
    "fpv": "Each row of the picture is one room, in twelve overlapping frames from a camera that turns once around "
    "inside it. One thing therefore appears in several neighbouring frames.",
    "top_down": "The picture shows the rooms side by side, each from straight above.",
}
_RULE = 6  # pixels of the line between two rooms


class Verdict(TypedDict):
    reason: str
    ranks: dict[str, int]
    """By letter. 1 is the best, and equals share a rank."""


Answer = dict[str, Verdict]
"""By criterion."""


@dataclass(frozen=True, eq=False)
class Question:
    text: str
    picture: Image.Image
    letters: str


class Judge(Protocol):
    identity: object
    """All that decides its answers, for the cache."""

    def __call__(self, question: Question) -> Answer: ...


def sheet(rooms: Sequence[Views], sight: Sight) -> Image.Image:
    """Strips one under another, or top-down views side by side, each with its letter."""
    pictures = [Image.open(room.strip if sight == "fpv" else room.top_down) for room in rooms]
    width, height = pictures[0].size
    across, down = (0, height) if sight == "fpv" else (width, 0)
    whole = Image.new("RGB", (width + across * (len(rooms) - 1), height + down * (len(rooms) - 1)))
    draw, font = ImageDraw.Draw(whole), ImageFont.load_default(44)
    for place, (picture, letter) in enumerate(zip(pictures, string.ascii_uppercase, strict=False)):
        x, y = place * across, place * down
        whole.paste(picture, (x, y))
        draw.rectangle((x, y, x + width - 1, y + height - 1), outline="black", width=_RULE // 2)
        draw.rectangle((x, y, x + 52, y + 52), fill="black")
        draw.text((x + 26, y + 26), letter, "white", font, "mm")
    return whole


def question_about(rooms: Sequence[Views], prompt: str, sight: Sight) -> Question:
    letters = string.ascii_uppercase[: len(rooms)]
    criteria = "\n".join(f"- {title}. {asked}" for title, asked in CRITERIA.values())
    text = (
        f"{len(rooms)} simulated rooms were built from this description:\n\n{prompt}\n\n"
        f"{_SHOWN[sight]} They are marked {', '.join(letters)} at their top left, in an order that means nothing.\n\n"
        f"Compare them on each of these points by itself:\n{criteria}\n\n"
        "Go only by what you can see. In your reasons, name the objects that are missing or badly placed."
    )
    return Question(text, sheet(rooms, sight), letters)
