"""A judge at the user's OpenAI-compatible endpoint."""

from __future__ import annotations

import base64
import io
import json
import re

from PIL import Image

from vipscene_core.evaluation.question import CRITERIA, Answer, Question
from vipscene_core.networks import chat
from vipscene_core.runtime.validation import no_repeated_keys

_FENCED = re.compile(r"\s*```(?:json)?(.*)```\s*", re.DOTALL)


def parse(reply: str, letters: str) -> Answer:
    """Raises ValueError, in words for the model, unless every room has a rank and every criterion a reason."""
    fenced = _FENCED.fullmatch(reply)
    try:
        given = json.loads(fenced[1] if fenced else reply, object_pairs_hook=no_repeated_keys)
    except (json.JSONDecodeError, RecursionError):
        raise ValueError("it is not one JSON object") from None
    if not isinstance(given, dict) or set(given) != set(CRITERIA):
        raise ValueError(f"its keys should be {', '.join(CRITERIA)}")
    answer: Answer = {}
    for name in CRITERIA:
        match given[name]:
            case {"reason": str(reason), "ranks": dict(ranks)} if reason.strip() and set(ranks) == set(letters):
                if not all(type(rank) is int and 1 <= rank <= len(letters) for rank in ranks.values()):
                    raise ValueError(f"the ranks of {name} should be whole numbers from 1 to {len(letters)}")
                answer[name] = {"reason": reason.strip(), "ranks": ranks}
            case _:
                raise ValueError(f"{name} should have a reason, and ranks for exactly {', '.join(letters)}")
    return answer


def _image_part(image: Image.Image) -> dict[str, object]:
    image.save(png := io.BytesIO(), "PNG")
    url = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
    return {"type": "image_url", "image_url": {"url": url, "detail": "high"}}


class EndpointJudge:
    def __init__(self, model: str) -> None:
        self._model = model
        self.identity: object = (chat.address(model), model)

    def __call__(self, question: Question) -> Answer:
        ranks = ", ".join(f'"{letter}": RANK' for letter in question.letters)
        form = ", ".join(f'"{name}": {{"reason": "TEXT", "ranks": {{{ranks}}}}}' for name in CRITERIA)
        text = (
            f"{question.text}\n\nRank 1 is the best and {len(question.letters)} the worst. Rooms that you cannot tell "
            f"apart may share a rank. Reply with this JSON object and nothing else:\n{{{form}}}"
        )
        content = [*map(_image_part, question.images), {"type": "text", "text": text}]
        return chat.ask(
            self._model, [{"role": "user", "content": content}], lambda reply: parse(reply, question.letters)
        )
