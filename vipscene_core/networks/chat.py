"""Asking a model on an OpenAI-compatible endpoint.

The address and the key come only from the environment, so that no request, which may come over a network, can send
the key elsewhere.
"""

from __future__ import annotations

import json
import os
import re
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Sequence
from http import HTTPStatus
from http.client import HTTPException
from typing import Any, TypeVar
from urllib.parse import urlsplit

from sim_export.errors import CannotRunError

URL_VARIABLE, KEY_VARIABLE = "VIPSCENE_LLM_URL", "VIPSCENE_LLM_KEY"
TIME_OUT = 900.0
"""Seconds to wait for one reply. A reasoning model on a small computer takes minutes."""
_TRIES = 3
_LONGEST_WAIT = 20.0  # seconds, whatever a rate limit asks for
_MAX_REPLY = 2_000_000  # bytes
_MAX_SHOWN = 300  # characters of an endpoint's error
_KEY_PART = 6  # characters. Servers also repeat a key in part, so a word that has so many of it is hidden.

T = TypeVar("T")
Message = dict[str, Any]
Schema = dict[str, Any]


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """A redirect would carry the key to an address that the user did not name."""

    def redirect_request(self, *args: Any, **kwargs: Any) -> None:
        return None


def _without_key(text: str, key: str) -> str:
    if not key:
        return text
    parts = {key[start : start + _KEY_PART] for start in range(len(key) - _KEY_PART + 1)}

    def hidden(word: re.Match[str]) -> str:
        return "***" if "***" in word[0] or any(part in word[0] for part in parts) else word[0]

    return re.sub(r"""[^\s"',]+""", hidden, text.replace(key, "***"))


def _explanation(error: urllib.error.HTTPError, key: str) -> str:
    """The start of the error's body, on one printable line and without the key."""
    try:
        body = error.read(_MAX_REPLY).decode(errors="replace")
    except (OSError, HTTPException):
        return "its explanation was cut off"
    line = " ".join(_without_key(body, key).split())[:_MAX_SHOWN]
    return "".join(filter(str.isprintable, line)) or "it gave no explanation"


def _without_reasoning(content: str) -> str:
    """Local reasoning models write their thoughts first. Some chat templates supply the opening tag themselves."""
    return content.rpartition("</think>")[2].partition("<think>")[0].strip()


def _reply(url: str, model: str, messages: Sequence[Message], schema: Schema | None) -> str:
    key, host = os.environ.get(KEY_VARIABLE, "").strip(), urlsplit(url).hostname
    if not (key.isascii() and key.isprintable()):
        raise CannotRunError(f"{KEY_VARIABLE} holds characters that no key has")
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})
    # No temperature is sent: OpenAI's reasoning models refuse any but their own.
    fields: dict[str, Any] = {"model": model, "messages": list(messages)}
    if schema:
        constraint = {"name": "answer", "strict": True, "schema": schema}
        fields["response_format"] = {"type": "json_schema", "json_schema": constraint}
    body = json.dumps(fields).encode()
    request = urllib.request.Request(f"{url.rstrip('/')}/chat/completions", body, headers)
    for remaining in reversed(range(_TRIES)):
        try:
            with urllib.request.build_opener(_NoRedirects).open(request, timeout=TIME_OUT) as response:
                message = json.loads(response.read(_MAX_REPLY))["choices"][0]["message"]
                return _without_reasoning(str(message["content"] or ""))
        except urllib.error.HTTPError as error:
            is_passing = error.code == HTTPStatus.TOO_MANY_REQUESTS or error.code >= HTTPStatus.INTERNAL_SERVER_ERROR
            if not (is_passing and remaining):
                said = _explanation(error, key)
                raise CannotRunError(f"{host} answered {error.code} for the model {model}: {said}") from None
            asked = error.headers.get("Retry-After", "")
            time.sleep(min(float(asked) if asked.isdigit() else _TRIES - remaining, _LONGEST_WAIT))
        except OSError as error:
            raise CannotRunError(f"{host} gave no answer: {getattr(error, 'reason', error)}") from None
        except (ValueError, LookupError, TypeError, HTTPException):
            break
    raise CannotRunError(f"{host} did not answer as an OpenAI-compatible endpoint does; check {URL_VARIABLE}")


def address(model: str) -> str:
    """The endpoint that the user named, at which `model` is to be asked."""
    url = os.environ.get(URL_VARIABLE, "").strip()
    if urlsplit(url).scheme not in ("http", "https"):
        raise CannotRunError(f"the model {model} needs {URL_VARIABLE}, such as http://localhost:11434/v1")
    return url


def ask(model: str, messages: Sequence[Message], parse: Callable[[str], T], *, schema: Schema | None = None) -> T:
    """The parsed reply. One that `parse` refuses with a ValueError is asked for again, a bounded number of times.

    `schema` is a JSON schema to which the endpoint is asked to hold the reply.
    """
    url = address(model)
    for _ in range(_TRIES):
        reply = _reply(url, model, messages, schema)
        try:
            return parse(reply)
        except ValueError as error:
            fault = str(error)
        correction = f"That cannot be used: {fault}. Answer again, in the form that was asked for."
        messages = [*messages, {"role": "assistant", "content": reply}, {"role": "user", "content": correction}]
    raise CannotRunError(f"the model {model} gave no usable answer in {_TRIES} tries: {fault[:200]}")
