"""Worlds made on a Ray cluster. Sources go out and worlds come back as archives, so no disk is shared."""

from __future__ import annotations

import functools
import io
import logging
import os
import socket
import tarfile
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import ray

from sim_export.errors import BadInputError, CannotRunError, VipsceneError
from vipscene_core.batch.makers import generate_on
from vipscene_core.batch.plan import Task
from vipscene_core.runtime.errors import naming_full_disk
from vipscene_core.runtime.progress import Progress, silent
from vipscene_core.sources.maps.files import map_file_of, self_contained
from vipscene_core.sources.observation_cache import export_entries, import_entries
from vipscene_core.sources.routing import is_footage
from vipscene_core.video import GENERATED_VIDEO
from vipscene_core.worker.calls import identity
from vipscene_core.worker.client import Watch, Worker

MAX_SOURCE = 2_000_000_000
"""Bytes. A source travels through memory."""
_MAX_SLOTS = 1024  # each is a thread of the driver's
_CONNECT = 10  # seconds
_RETRIES = 5  # of a world whose node was lost


def _packed(path: Path, mode: Any) -> bytes:
    buffer = io.BytesIO()

    def limited(member: tarfile.TarInfo) -> tarfile.TarInfo:
        if buffer.tell() + member.size > MAX_SOURCE:
            raise BadInputError(f"{path} is larger than the {MAX_SOURCE // 10**9} GB that can be sent to a cluster")
        return member

    with tarfile.open(fileobj=buffer, mode=mode, dereference=True) as archive:
        if map_file := map_file_of(path):
            for name, content in self_contained(map_file).items():
                member = tarfile.TarInfo(name)
                member.size = len(content)
                archive.addfile(limited(member), io.BytesIO(content))
        else:
            archive.add(path, path.name, filter=limited)
    return buffer.getvalue()


def _unpack(content: bytes, folder: Path) -> None:
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        archive.extractall(folder, filter="data")


def _cached_observations(source: str | Path | None) -> dict[str, bytes]:
    """The cache's entries for this footage. They are sent with it, so that no node repeats another's perception."""
    return export_entries(Path(source)) if source is not None and is_footage(Path(source)) else {}


@functools.cache
def _worker() -> Worker:
    """It lives as long as the process in which Ray runs our tasks."""
    return Worker()


def make_remotely(
    fields: dict[str, Any], source: bytes | None, seen: Mapping[str, bytes], name: str, wanted: Mapping[str, str]
) -> Any:
    """Runs on a node. Gives the error, or the world's archive and what was newly seen in its footage."""
    with tempfile.TemporaryDirectory(prefix="vipscene-") as scratch:
        inputs, out, original = Path(scratch, "in"), Path(scratch, "out", name), Path(fields.get("source") or "")
        try:
            worker = _worker()
            found = worker.call("prepare", {})  # for each world, since the node's files may have changed
            if differing := [key for key in wanted if found[key] != wanted[key]]:
                node = ray.util.get_node_ip_address()
                raise CannotRunError(f"the node {node} has another {differing[0]} of vipscene than the driver")
            if source is not None:
                _unpack(source, inputs)
                fields = fields | {"source": inputs / original.name}
            import_entries(seen)
            generate_on(worker, fields, out)
        except VipsceneError as error:
            return type(error)(str(error).replace(str(inputs), str(original.parent)))
        footage = out / GENERATED_VIDEO if (out / GENERATED_VIDEO).exists() else fields.get("source")
        return _packed(out, "w:gz"), {} if seen else _cached_observations(footage)


def _connection_error(address: str, error: Exception) -> CannotRunError:
    """Ray finds the token itself, and none of its messages holds it."""
    cause = str(error).partition("\n")[0]
    if type(error).__name__ != "AuthenticationError":  # by name, since Ray before 2.52 has no tokens
        return CannotRunError(f"no Ray cluster answers at {address}: {cause}")
    return CannotRunError(f"the Ray cluster at {address} and this machine do not have the same token. {cause}")


class Cluster:
    def __init__(self, address: str, slots: int | None) -> None:
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        try:
            if (server := urlsplit("//" + address.removeprefix("ray://"))).port:  # Ray itself would try for minutes
                socket.create_connection((server.hostname, server.port), _CONNECT).close()
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except (OSError, RuntimeError, ValueError) as error:
            raise _connection_error(address, error) from error
        self.slots = min(slots or max(1, int(ray.cluster_resources().get("CPU", 1))), _MAX_SLOTS)
        self._identity, self._stored = identity(silent), dict[Path, Any]()
        # Ray ends a process after a task that had a GPU, which frees that GPU's memory for the next.
        self._remote = {gpus: ray.remote(num_gpus=gpus, max_retries=_RETRIES)(make_remotely) for gpus in (0, 1)}

    def _archive(self, source: Path, is_shared: bool) -> Any:
        """One that many worlds share is stored in the cluster once."""
        if is_shared and source not in self._stored:
            self._stored[source] = ray.put(_packed(source, "w"))
        return self._stored.get(source) or _packed(source, "w")

    def _on_gpu(self, task: Task, device: str) -> bool:
        perceiving, has_gpus = task.job.perceives and task.first is None, ray.cluster_resources().get("GPU", 0) > 0
        large = task.job.from_video_model or task.job.request.profile in ("full", "paper")
        if not has_gpus and (device.startswith("cuda") or (device == "auto" and perceiving and large)):
            raise CannotRunError("this job needs a GPU, and the cluster has none")
        return device.startswith("cuda") or (device == "auto" and perceiving and has_gpus)

    def make(self, task: Task, fields: Mapping[str, Any], out: Path, progress: Progress, watch: Watch) -> None:
        gpu, source = self._on_gpu(task, fields.get("device", "auto")), fields.get("source")
        if source and not Path(source).exists():
            raise BadInputError(f"{source}: No such file or directory")
        seen, archive = (
            _cached_observations(source),
            self._archive(Path(source), task.job.count > 1) if source else None,
        )
        pending = self._remote[gpu].remote(
            {**fields, "device": "cuda" if gpu else "cpu"}, archive, seen, out.name, self._identity
        )
        try:
            while not ray.wait([pending], timeout=0.5)[0]:
                watch()
            answer = ray.get(pending)
        except ray.exceptions.RayError as error:
            raise CannotRunError(f"Ray could not run it: {str(error).strip().splitlines()[-1]}") from error
        if isinstance(answer, VipsceneError):
            raise answer
        import_entries(answer[1])
        with naming_full_disk(out):
            _unpack(answer[0], out.parent)

    def close(self) -> None:
        ray.shutdown()
