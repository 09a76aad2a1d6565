"""The messages in a bag's files."""

from __future__ import annotations

import heapq
import os
import weakref
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import PosixPath
from typing import Any, ClassVar, NamedTuple
from urllib.parse import quote

from rosbags.rosbag2 import Reader
from rosbags.rosbag2.reader import DirectoryReader
from rosbags.typesys import Stores, get_typestore
from rosbags.typesys.store import Typestore

from sim_export.errors import BadInputError
from vipscene_core.footage.finding import BAG_INDEX, Found

SECOND = 10**9
"""A bag's times are in nanoseconds."""


class BagMessage(NamedTuple):
    """What finds a message again."""

    topic: str
    logged: int
    stamp: int


class _UriPath(PosixPath):
    """rosbags formats a path into SQLite's URI as it is, where a ?, # or % would mean another file."""

    def __format__(self, _: str) -> str:
        return quote(os.fsencode(self))


def _reader_by_suffix(path: Any) -> Any:
    return Reader.STORAGE_PLUGINS[path.suffix](path)


class _DirectoryReader(DirectoryReader):
    """Also reads the index that Humble's `ros2 bag reindex` writes, which leaves `storage_identifier` empty."""

    STORAGE_PLUGINS: ClassVar[Any] = {**DirectoryReader.STORAGE_PLUGINS, "": _reader_by_suffix}  # type: ignore[misc]


class _Reader(Reader):
    STORAGE_PLUGINS: ClassVar[Any] = {**Reader.STORAGE_PLUGINS, "dir": _DirectoryReader}  # type: ignore[misc]


@cache
def _types() -> Typestore:
    """The few that are read are the same in every release of ROS 2, and older bags do not define them."""
    return get_typestore(Stores.ROS2_HUMBLE)


def stamp_of(message: Any) -> int:
    return int(message.header.stamp.sec * SECOND + message.header.stamp.nanosec)


class Bag:
    """It stays open while it is referred to, since opening may unpack gigabytes."""

    def __init__(self, found: Found) -> None:
        self.path, files = found.path, ExitStack()
        weakref.finalize(self, files.close)
        # A recording that was killed, or copied in part, has no index of its files.
        index = found.path / BAG_INDEX
        is_indexed = index in found.files and index.stat().st_size > 0
        parts = [found.path] if is_indexed else [file for file in found.files if file != index]
        if any(part.suffix == ".zstd" and part.is_file() for part in parts):
            raise BadInputError(f"{self.path}: a compressed bag is read from its whole folder, with its {BAG_INDEX}.")
        with self._reading():
            self._readers = [files.enter_context(_Reader(_UriPath(part))) for part in parts]
        used = [each for reader in self._readers for each in reader.connections if each.msgcount]
        self.types = {each.topic: each.msgtype.rpartition("/")[2] for each in used}
        """By topic, such as "Image"."""
        self.counts = sum((Counter({each.topic: each.msgcount}) for each in used), Counter[str]())
        self._firsts: dict[str, Any] = {}

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (OSError, MemoryError):
            raise
        except Exception as error:  # rosbags lets through those of SQLite, zstd, lz4 and struct
            raise BadInputError(
                f"{self.path}: not a ROS 2 bag that can be read, or cut off ({str(error).rstrip('.')}). "
                "`mcap recover` and `ros2 bag reindex` mend a recording that was killed."
            ) from error

    def topics_of(self, *types: str) -> list[str]:
        return sorted(topic for topic, kind in self.types.items() if kind in types)

    def messages(
        self, topics: Collection[str], start: int | None = None, stop: int | None = None
    ) -> Iterator[tuple[str, int, Any]]:
        """The topic, the time of logging and the message, in the order of logging."""
        with self._reading():
            streams = [
                reader.messages(chosen, start, stop)
                for reader in self._readers
                if (chosen := [each for each in reader.connections if each.topic in topics])
            ]
            for connection, logged, data in heapq.merge(*streams, key=lambda row: row[1]):
                yield connection.topic, logged, _types().deserialize_cdr(data, connection.msgtype)

    def first(self, topic: str) -> Any:
        if topic not in self._firsts:
            if (row := next(self.messages([topic]), None)) is None:
                raise BadInputError(f"{self.path}: the messages of {topic} are missing from the bag's files.")
            self._firsts[topic] = row[2]
        return self._firsts[topic]

    def frame_of(self, topic: str) -> str:
        return str(self.first(topic).header.frame_id).lstrip("/")

    def stamped(
        self, topics: Collection[str], start: int | None = None, stop: int | None = None
    ) -> Iterator[tuple[BagMessage, Any]]:
        """Of messages with a header. One that was never stamped has the time of its logging."""
        for topic, logged, message in self.messages(topics, start, stop):
            yield BagMessage(topic, logged, stamp_of(message) or logged), message

    def fetch(self, entries: Collection[BagMessage]) -> Iterator[tuple[BagMessage, Any]]:
        """In the order of logging. It jumps over longer stretches that hold none of them."""
        wanted, times = set(entries), sorted(entry.logged for entry in entries)
        topics, start = {entry.topic for entry in wanted}, 0
        for stop in range(1, len(times) + 1):
            if stop == len(times) or times[stop] - times[stop - 1] > SECOND // 4:
                yield from (row for row in self.stamped(topics, times[start], times[stop - 1] + 1) if row[0] in wanted)
                start = stop
