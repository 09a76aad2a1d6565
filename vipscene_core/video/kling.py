"""Kling's hosted video model, from text or from a photo.

A task is named after its shot, and Kling allows a name once in an account. It is looked up before every submission,
so neither a lost reply nor a second run pays again. The address and the key come only from the environment.
"""

from __future__ import annotations

import base64
import io
import json
import os
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.networks.registry import roles
from vipscene_core.runtime.progress import Progress
from vipscene_core.video.shot import NoVideoError, Shot

KEY_VARIABLE, URL_VARIABLE = str(roles()["video"]["kling"].key), "KLING_API_URL"
PATIENCE, TIME_OUT, POLL = 1800.0, 60.0, 5.0
"""Seconds: for the whole task, for one reply, and between two questions."""
_URL, _MODEL = "https://api-singapore.klingai.com", "kling-3.0"
_SETTINGS = {"resolution": "720p", "duration": 5, "audio": "off", "multi_shot": False}
_MAX_PROMPT = 2500  # characters
_MAX_BYTES = 300_000_000
_TRIES = 7  # with the pause doubling: five minutes in all, in which another task can free its slot
_USUAL_SECONDS = 120.0  # only for the progress bar

# Kling's own codes. An empty account answers with HTTP 429 too, so the status does not say whether to wait.
_UNKNOWN_TASK, _CONTENT_POLICY, _RATE_LIMITS = 1203, (1300, 1301), (1302, 1303)
_ADVICE = {10: f"check {KEY_VARIABLE}", 11: "check the account's balance and permissions"}  # by the code's hundreds

T = TypeVar("T")


class _PassingError(Exception):
    """Worth another try."""


def _base_url() -> str:
    url = os.environ.get(URL_VARIABLE, "").strip() or _URL
    if urlsplit(url).scheme not in ("http", "https"):
        raise CannotRunError(f"{URL_VARIABLE} should be an address such as {_URL}")
    return url.rstrip("/")


def _exchange(request: urllib.request.Request) -> tuple[int, bytes]:
    try:
        try:
            response = urllib.request.urlopen(request, timeout=TIME_OUT)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            content = response.read(_MAX_BYTES + 1)
            if len(content) > _MAX_BYTES:
                raise CannotRunError(f"Kling's reply is past the limit of {_MAX_BYTES // 10**6} MB")
            if len(content) < int(response.headers.get("Content-Length", 0)):
                raise _PassingError("its reply was cut off")
            return response.status, content
    except (OSError, HTTPException) as error:
        raise _PassingError(getattr(error, "reason", error)) from None


def _call(path: str, body: dict[str, Any] | None = None) -> Any:
    """The reply's `data`, or None if it asks about a task that does not exist."""
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key and key.isascii() and key.isprintable()):
        raise CannotRunError(f"{KEY_VARIABLE} should hold your key")
    content = json.dumps(body).encode() if body else None
    request = urllib.request.Request(_base_url() + path, content, {"Content-Type": "application/json"})
    request.add_unredirected_header("Authorization", f"Bearer {key}")
    status, content = _exchange(request)
    try:
        reply = json.loads(content)
        code = int(reply["code"])
    except (ValueError, LookupError, TypeError):
        if status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise _PassingError(f"HTTP {status}") from None
        raise CannotRunError(f"the answer (HTTP {status}) is not Kling's; check {URL_VARIABLE}") from None
    if code == 0 or (code == _UNKNOWN_TASK and body is None):
        return reply.get("data")
    said = f"{str(reply.get('message')).replace(key, '***'):.200} (code {code})"
    if code in _RATE_LIMITS or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        raise _PassingError(said)
    if code in _CONTENT_POLICY:
        raise BadInputError(f"Kling refuses the photo or the prompt: {said}")
    raise CannotRunError("; ".join(filter(None, [f"Kling answered: {said}", _ADVICE.get(code // 100)])))


def _order(shot: Shot, name: str) -> tuple[str, dict[str, Any]]:
    """The path and the body."""
    photo, jpeg, options = shot.framed(1280, 720, 16)[2], io.BytesIO(), {"external_task_id": name}
    if photo is None:
        settings = _SETTINGS | {"aspect_ratio": "16:9"}
        return f"/text-to-video/{_MODEL}", {"prompt": shot.prompt, "settings": settings, "options": options}
    photo.save(jpeg, "JPEG", quality=95)
    first_frame = {"type": "first_frame", "url": base64.b64encode(jpeg.getvalue()).decode()}
    contents = [{"type": "prompt", "text": shot.prompt}, first_frame]
    return f"/image-to-video/{_MODEL}", {"contents": contents, "settings": _SETTINGS, "options": options}


def _download(task: dict[str, Any]) -> bytes:
    """Without the key: the file is on another host."""
    url = next((str(each.get("url")) for each in task.get("outputs") or () if each.get("type") == "video"), "")
    if urlsplit(url).scheme not in ("https", urlsplit(_base_url()).scheme):
        raise CannotRunError(f"Kling's task {task.get('id')} succeeded, but has no video to download")
    status, content = _exchange(urllib.request.Request(url))
    if status != HTTPStatus.OK:
        raise _PassingError(f"HTTP {status} for the video")
    return content


def film(shot: Shot, path: Path, device: str, progress: Progress) -> None:
    if (excess := len(shot.prompt) - _MAX_PROMPT) > 0:
        raise BadInputError(f"the prompt is {excess} characters too long for Kling")
    name, start = f"vipscene-{shot.key}", time.monotonic()
    again = f"run again with --seed {shot.seed} to collect the video without paying twice"

    def pause(seconds: float) -> None:
        end = time.monotonic() + seconds
        while (now := time.monotonic()) < end:
            if now - start > PATIENCE:
                raise CannotRunError(f"Kling has not finished in {PATIENCE:g} seconds; {again}")
            progress("video", (now - start) / (now - start + _USUAL_SECONDS))
            time.sleep(min(1.0, end - now))

    def patiently(step: Callable[[], T]) -> T:
        for failures in range(_TRIES):
            try:
                return step()
            except _PassingError as error:
                cause = str(error)
            pause(POLL * 2**failures * (failures < _TRIES - 1))
        raise CannotRunError(f"Kling did not serve {_TRIES} tries: {cause}; {again}")

    def looked_up() -> dict[str, Any]:
        """Empty if there is no such task."""
        return next(iter(_call(f"/tasks?external_task_ids={name}") or ()), {})

    progress("video", 0.0)
    task = patiently(lambda: looked_up() or _call(*_order(shot, name)) or {})
    while task.get("status") not in ("succeeded", "failed"):
        pause(POLL)
        task = patiently(looked_up)
    if task["status"] == "failed":
        raise NoVideoError(f"Kling's task failed: {task.get('message')!s:.200}")
    path.write_bytes(patiently(lambda: _download(task)))
