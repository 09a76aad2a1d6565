"""Job files, as people save them."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import yaml

from sim_export.errors import BadInputError
from sim_export.text import decode_text

MAX_BYTES = 50_000_000
MAX_JOBS = 200_000
_YAML = (".yaml", ".yml", ".json")


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """YAML itself lets the last of two equal keys win, which loses a job whose dash was forgotten."""
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def _text(path: Path) -> str:
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ValueError(f"larger than the limit of {MAX_BYTES // 10**6} MB")
    text = decode_text(content)
    if "\0" in text or text.startswith("{\\rtf"):
        raise ValueError("not plain text; give prompts, one a line, or YAML")
    return text.replace("\r\n", "\n").replace("\r", "\n")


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
    content = yaml.load(text, _Loader) or []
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
    try:
        text = _text(path)
        if path.suffix.lower() in _YAML:
            shared, jobs = _from_yaml(text, path.absolute().parent)
        else:
            lines = enumerate(map(str.strip, text.split("\n")), 1)
            jobs = {f"line {number}": {"prompt": line} for number, line in lines if line and line[0] != "#"}
        if not 0 < len(jobs) <= MAX_JOBS:
            raise ValueError(f"more than the limit of {MAX_JOBS:,} jobs" if jobs else "it holds no jobs")
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise BadInputError(f"{path}: not valid YAML{line}: {error.problem}") from error
    except (ValueError, yaml.YAMLError, RecursionError) as error:
        raise BadInputError(f"{path}: {str(error).splitlines()[0]}") from error
    return shared, jobs
