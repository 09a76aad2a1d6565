import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.disks import flip, small_disk
from vipscene_core.footage.spool import Spool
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


def test_a_flipped_bit_in_any_byte_of_an_entry_has_it_made_again():
    made = []

    def make():
        made.append(1)
        return {"value": np.arange(3.0), "name": np.array("a")}

    cache.cached_arrays("test", 1, make)
    (path,) = (cache.cache_root() / "test").iterdir()
    for position in range(size := path.stat().st_size):
        flip(path, position)
        np.testing.assert_equal(cache.cached_arrays("test", 1, make), {"value": np.arange(3.0), "name": "a"})
    cache.cached_arrays("test", 1, make)
    assert len(made) == size + 1


def film(folder):
    (folder / "video").write_bytes(b"frames" * 2000)


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: flip(folder / "video", 5000),
        lambda folder: (folder / "video").write_bytes(b""),
        lambda folder: (folder / "video").unlink(),
        lambda folder: flip(folder.with_suffix(".checksum"), 3),
    ],
)
def test_a_damaged_folder_is_made_again(damage):
    damage(cache.cached_folder("test", 1, film))
    assert (cache.cached_folder("test", 1, film) / "video").read_bytes() == b"frames" * 2000
    cache.cached_folder("test", 1, lambda folder: pytest.fail("the entry was not repaired"))


def assert_works_without_a_cache():
    assert cache.cached_arrays("test", 1, lambda: {"value": np.ones(5000)})["value"].sum() == 5000
    assert (cache.cached_folder("test", 1, film) / "video").read_bytes() == b"frames" * 2000
    spool = Spool(1)
    spool[0] = np.full((100, 100, 3), 7, np.uint8)
    assert (spool[0] == 7).all()


def test_a_cache_that_cannot_be_created_is_done_without(tmp_path):
    (tmp_path / "home").write_text("a file")
    assert_works_without_a_cache()


@pytest.mark.parametrize("read_only", [False, True])
def test_a_cache_on_a_full_or_read_only_disk_is_done_without(tmp_path, read_only):
    with small_disk(tmp_path / "home") as disk:
        cache.cache_root().mkdir()
        disk.make_read_only() if read_only else disk.fill()
        assert_works_without_a_cache()
        assert not [path for path in cache.cache_root().rglob("*") if path.is_file() and path.suffix != ".lock"]
