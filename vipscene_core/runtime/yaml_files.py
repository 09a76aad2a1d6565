"""Text and YAML files, as people save them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from sim_export.errors import BadInputError
from sim_export.text import decode_text


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """YAML itself lets the last of two equal keys win, which loses an entry in silence."""
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def read_text(path: Path, max_bytes: int) -> str:
    """With Unix line ends. Raises ValueError for a file that is too large, or is no text."""
    with path.open("rb") as file:
        content = file.read(max_bytes + 1)
    if len(content) > max_bytes:
        raise ValueError(f"larger than the limit of {max_bytes // 10**6} MB")
    text = decode_text(content)
    if "\0" in text or text.startswith("{\\rtf"):
        raise ValueError("not plain text")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_yaml(text: str) -> Any:
    return yaml.load(text, _Loader)


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    """Turn what goes wrong in reading a file into one message that names it."""
    try:
        yield
    except OSError as error:
        raise BadInputError(f"{path}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise BadInputError(f"{path}: not valid YAML{line}: {error.problem}") from error
    except (ValueError, yaml.YAMLError, RecursionError) as error:
        raise BadInputError(f"{path}: {str(error).splitlines()[0]}") from error
