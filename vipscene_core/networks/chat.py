"""Asking a model on an OpenAI-compatible endpoint.

The address and the key come only from the environment, so that no request, which may come over a network, can send
the key elsewhere.
"""

from __future__ import annotations

import json
import os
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
TIME_OUT = 120.0
"""Seconds to wait for one reply."""
_TRIES = 3
_LONGEST_WAIT = 20.0  # seconds, whatever a rate limit asks for
_MAX_REPLY = 2_000_000  # bytes

T = TypeVar("T")
Message = dict[str, Any]


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """A redirect would carry the key to an address that the user did not name."""

    def redirect_request(self, *args: Any, **kwargs: Any) -> None:
        return None


def _reply(url: str, model: str, messages: Sequence[Message]) -> str:
    key, host = os.environ.get(KEY_VARIABLE, "").strip(), urlsplit(url).hostname
    if not (key.isascii() and key.isprintable()):
        raise CannotRunError(f"{KEY_VARIABLE} holds characters that no key has")
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {})
    body = json.dumps({"model": model, "messages": list(messages), "temperature": 0}).encode()
    request = urllib.request.Request(f"{url.rstrip('/')}/chat/completions", body, headers)
    for remaining in reversed(range(_TRIES)):
        try:
            with urllib.request.build_opener(_NoRedirects).open(request, timeout=TIME_OUT) as response:
                return str(json.loads(response.read(_MAX_REPLY))["choices"][0]["message"]["content"])
        except urllib.error.HTTPError as error:  # its body is not shown: some servers repeat the key there
            is_passing = error.code == HTTPStatus.TOO_MANY_REQUESTS or error.code >= HTTPStatus.INTERNAL_SERVER_ERROR
            if not (is_passing and remaining):
                raise CannotRunError(f"{host} answered {error.code} for the model {model}") from None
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


def ask(model: str, messages: Sequence[Message], parse: Callable[[str], T]) -> T:
    """The parsed reply. One that `parse` refuses with a ValueError is asked for again, a bounded number of times."""
    url = address(model)
    for _ in range(_TRIES):
        reply = _reply(url, model, messages)
        try:
            return parse(reply)
        except ValueError as error:
            fault = str(error)
        correction = f"That cannot be used: {fault}. Answer again, in the form that was asked for."
        messages = [*messages, {"role": "assistant", "content": reply}, {"role": "user", "content": correction}]
    raise CannotRunError(f"the model {model} gave no usable answer in {_TRIES} tries: {fault[:200]}")
