import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from sim_export.errors import CannotRunError
from vipscene_core.runtime import cache


@pytest.fixture(autouse=True)
def _home(tmp_path, monkeypatch):
    monkeypatch.setenv("VIPSCENE_HOME", str(tmp_path / "home"))


def test_a_result_is_made_once_for_each_key():
    made = []

    def make():
        made.append(1)
        return {"value": np.arange(len(made))}

    sizes = [len(cache.cached_arrays("test", key, make)["value"]) for key in ("a", "a", "b", "a")]
    assert sizes == [1, 1, 2, 1]


def test_keys_that_differ_anywhere_have_different_digests():
    long = np.zeros(5000)
    other = long.copy()
    other[2500] = 1
    keys = [long, other, long.reshape(50, 100), "1", 1, b"1", ("a", "bc"), ("ab", "c"), {"a": 1}, {"a": 2}]
    assert len({cache.digest(key) for key in keys}) == len(keys)
    assert cache.digest({"a": 1, "b": 2}) == cache.digest({"b": 2, "a": 1})


@pytest.mark.parametrize("keep", [0, 40, -30])
def test_a_damaged_result_is_made_again(keep):
    cache.cached_arrays("test", 1, lambda: {"value": np.ones(50)})
    (path,) = (cache.cache_root() / "test").iterdir()
    path.write_bytes(path.read_bytes()[:keep])
    assert cache.cached_arrays("test", 1, lambda: {"value": np.zeros(2)})["value"].tolist() == [0, 0]


def test_a_run_that_dies_leaves_no_result_and_no_lock():
    code = (
        "import os; from vipscene_core.runtime.cache import cached_folder\n"
        "cached_folder('test', 1, lambda folder: ((folder / 'half').touch(), os._exit(9)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 9
    folder = cache.cached_folder("test", 1, lambda folder: (folder / "whole").touch())
    assert [path.name for path in folder.iterdir()] == ["whole"]


def test_parallel_runs_make_a_folder_once():
    made = []
    with ThreadPoolExecutor(4) as pool:
        folders = set(pool.map(lambda _: cache.cached_folder("test", 1, made.append), range(8)))
    assert len(made) == len(folders) == 1


def test_a_home_that_cannot_be_written_is_explained(tmp_path):
    (tmp_path / "home").write_text("a file")
    with pytest.raises(CannotRunError, match="VIPSCENE_HOME"):
        cache.cached_arrays("test", 1, dict)
