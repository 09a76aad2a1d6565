"""What a judge is shown and asked, and the form of its answer."""

from __future__ import annotations

import string
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, TypedDict

from PIL import Image, ImageDraw, ImageFont

from vipscene_core.evaluation.views import FRAMES, SIDE, Views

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
    "fpv": "Each image is one room, in twelve overlapping frames from a camera that turns once around "
    "inside it, read row by row. One thing therefore appears in several neighbouring frames.",
    "top_down": "Each image is one room, from straight above.",
}
_COLUMNS = 4  # of frames


class Verdict(TypedDict):
    reason: str
    ranks: dict[str, int]
    """By letter. 1 is the best, and equals share a rank."""


Answer = dict[str, Verdict]
"""By criterion."""


@dataclass(frozen=True, eq=False)
class Question:
    text: str
    images: Sequence[Image.Image]
    """One for each room."""
    letters: str


class Judge(Protocol):
    identity: object
    """All that decides its answers, for the cache."""

    def __call__(self, question: Question) -> Answer: ...


def _image(room: Views, sight: Sight, letter: str) -> Image.Image:
    """The frames in rows, or the view from above, with the letter. Endpoints would shrink anything much wider."""
    if sight == "fpv":
        image = Image.new("RGB", (_COLUMNS * SIDE, FRAMES // _COLUMNS * SIDE))
        for place, frame in enumerate(room.frames()):
            image.paste(frame, (place % _COLUMNS * SIDE, place // _COLUMNS * SIDE))
    else:
        image = Image.open(room.top_down).convert("RGB")
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, 52, 52), fill="black")
    draw.text((26, 26), letter, "white", ImageFont.load_default(44), "mm")
    return image


def question_about(rooms: Sequence[Views], prompt: str, sight: Sight) -> Question:
    letters = string.ascii_uppercase[: len(rooms)]
    criteria = "\n".join(f"- {title}. {asked}" for title, asked in CRITERIA.values())
    text = (
        f"{len(rooms)} simulated rooms were built from this description:\n\n{prompt}\n\n"
        f"{_SHOWN[sight]} They are marked {', '.join(letters)} at their top left, in an order that means nothing.\n\n"
        f"Compare them on each of these points by itself:\n{criteria}\n\n"
        "Go only by what you can see. In your reasons, name the objects that are missing or badly placed."
    )
    return Question(text, [_image(room, sight, letter) for room, letter in zip(rooms, letters, strict=True)], letters)
