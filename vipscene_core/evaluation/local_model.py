"""A vision-language model of transformers, as a judge and for VQAScore."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from PIL import Image
from transformers import AutoModelForImageTextToText, AutoProcessor

from sim_export.errors import CannotRunError
from vipscene_core.evaluation.question import CRITERIA, Answer, Question
from vipscene_core.networks.hub import load

_LONGEST_REASON = 60  # tokens
_FORM = "For each point write one sentence, and then the letters from the best room to the worst."

Script = Generator[int, torch.Tensor, None]
"""Is sent the logits of each next token, and yields the token to take."""


def identity_of(model: str) -> object:
    """A name on the hub, or a folder as it is now."""
    files = sorted(Path(model).iterdir()) if Path(model).is_dir() else []
    return model, [(str(file.resolve()), file.stat().st_mtime_ns) for file in files]


class LocalModel:
    """It is loaded when it is first asked."""

    def __init__(self, name: str, device: str) -> None:
        self._name, self._device = name, device
        self.identity = identity_of(name)

    @cached_property
    def _processor(self) -> Any:
        return load(AutoProcessor, self._name)

    @cached_property
    def _model(self) -> Any:
        dtype = torch.float32 if self._device == "cpu" else "auto"
        return load(AutoModelForImageTextToText, self._name, dtype=dtype).to(self._device)

    def _tokens(self, text: str) -> list[int]:
        return list(self._processor.tokenizer.encode(text, add_special_tokens=False))

    def _inputs(self, images: Sequence[Image.Image], text: str) -> Any:
        model, processor, options = self._model, self._processor, {}
        for special in processor.tokenizer.all_special_tokens:  # in a user's prompt, "<image>" is only a word
            text = text.replace(special, f"{special[0]} {special[1:]}")
        if getattr(processor.image_processor, "do_image_splitting", False):  # it would enlarge, at 17 times the cost
            options["size"] = {"longest_edge": min(max(images[0].size), processor.image_processor.size["longest_edge"])}
        messages = [{"role": "user", "content": [*({"type": "image"} for _ in images), {"type": "text", "text": text}]}]
        chat = processor.apply_chat_template(messages, add_generation_prompt=True)
        inputs = processor(text=chat, images=list(images), add_special_tokens=False, return_tensors="pt", **options)
        return inputs.to(self._device, model.dtype)

    @torch.inference_mode()
    def vqa_score(self, image: Image.Image, prompt: str) -> float:
        """The probability, in percent, that its answer to whether the image fits the prompt begins with yes."""
        inputs = self._inputs([image], f'Is this a picture of the following? "{prompt}" Answer yes or no.')
        chances = self._model(**inputs, logits_to_keep=1).logits[0, -1].float().softmax(0)
        spellings = [self._tokens(word) for word in ("Yes", " Yes", "yes", " yes")]
        return 100 * float(chances[sorted({tokens[0] for tokens in spellings if len(tokens) == 1})].sum())

    def _fill_in(self, letters: str, answer: Answer) -> Script:
        """Small models keep to no form, so the form is written for them: they choose the reasons and the letters."""
        tokenizer = self._processor.tokenizer
        marks = {letter: self._tokens(f" {letter}")[-1] for letter in letters}
        logits = yield -1
        for name, (title, _) in CRITERIA.items():
            for token in self._tokens(("\n" if answer else "") + f"{title}:"):
                logits = yield token
            reason: list[int] = []
            while len(reason) < _LONGEST_REASON:
                token = int(logits.argmax())
                if token in tokenizer.all_special_ids or "\n" in tokenizer.decode([token]):
                    break
                reason.append(token)
                logits = yield token
            for token in self._tokens("\nFrom best to worst:"):
                logits = yield token
            ranks: dict[str, int] = {}
            while left := [letter for letter in letters if letter not in ranks]:
                liking = logits[[marks[letter] for letter in left]]
                if not liking.isfinite().any():
                    raise CannotRunError(f"the model {self._name} gives no number for any room; try --device cpu")
                best = left[int(liking.argmax())]
                ranks[best] = len(ranks) + 1
                logits = yield marks[best]
            answer[name] = {"reason": tokenizer.decode(reason).strip(), "ranks": ranks}
        yield tokenizer.eos_token_id

    @torch.inference_mode()
    def __call__(self, question: Question) -> Answer:
        answer: Answer = {}
        inputs = self._inputs(question.images, f"{question.text} {_FORM}")
        next(script := self._fill_in(question.letters, answer))

        def steer(_: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
            only = torch.full_like(logits, -torch.inf)
            only[0, script.send(logits[0])] = 0
            return only

        self._model.generate(
            **inputs,
            logits_processor=[steer],
            do_sample=False,
            num_beams=1,
            max_new_tokens=2 * _LONGEST_REASON * len(CRITERIA),
            eos_token_id=self._processor.tokenizer.eos_token_id,
        )
        if set(answer) != set(CRITERIA):
            raise CannotRunError(f"the model {self._name} stopped before it had ranked the rooms")
        return answer
