"""Job files, as people save them."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from vipscene_core.runtime.yaml_files import naming_file, parse_yaml, read_text

MAX_BYTES = 50_000_000
MAX_JOBS = 200_000
_YAML = (".yaml", ".yml", ".json")


def _fields(given: Any, folder: Path, place: str) -> dict[str, Any]:
    """With keys spelt as flags allowed, and a source that is relative to the job file."""
    if isinstance(given, str):
        return {"prompt": given}
    if not isinstance(given, dict):
        raise ValueError(f"{place} should be a prompt or a mapping of fields, not {given!r:.60}")
    fields = {str(key).replace("-", "_"): value for key, value in given.items() if value is not None}
    if "from" in fields and "source" not in fields:
        fields["source"] = fields.pop("from")
    if isinstance(fields.get("source"), str) and fields["source"]:
        fields["source"] = folder / Path(fields["source"]).expanduser()
    return fields


def _from_yaml(text: str, folder: Path) -> tuple[dict[str, Any], dict[str, dict[str, Any]]]:
    content = parse_yaml(text) or []
    if isinstance(content, dict) and "objects" in content:
        raise ValueError("this is a layout; name it in a job file as `- source: FILE`")
    shared = {}
    if isinstance(content, dict) and "jobs" in content:
        shared, content = _fields(content, folder, "the file"), content["jobs"] or []
        shared = _fields(shared.pop("defaults", {}), folder, "defaults") | shared
        shared.pop("jobs", None)
        shared.pop("format", None)
    listed = enumerate(content if isinstance(content, list) else [content], 1)
    return shared, {f"job {number}": _fields(job, folder, f"job {number}") for number, job in listed}


def read_job_file(path: Path) -> tuple[dict[str, Any], dict[str, dict[str, Any]]]:
    """The fields that all jobs share, and each job's own by its place in the file."""
    shared: dict[str, Any] = {}
    with naming_file(path):
        text = read_text(path, MAX_BYTES)
        if path.suffix.lower() in _YAML:
            shared, jobs = _from_yaml(text, path.absolute().parent)
        else:
            lines = enumerate(map(str.strip, text.split("\n")), 1)
            jobs = {f"line {number}": {"prompt": line} for number, line in lines if line and line[0] != "#"}
        if not 0 < len(jobs) <= MAX_JOBS:
            raise ValueError(f"more than the limit of {MAX_JOBS:,} jobs" if jobs else "it holds no jobs")
    return shared, jobs
