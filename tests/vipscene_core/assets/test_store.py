import itertools
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from sim_export.errors import CannotRunError
from tests.disks import contents, flip, killed_at, small_disk
from vipscene_core.assets.index import Index, Record
from vipscene_core.model.asset import Entry


def keep(index, name, content=None):
    with index.editing():
        file = index.store(content or name.encode(), ".npz")
        entry = Entry(name, "chair", (0.5, 0.45, 0.9), "Stuhl für zwei", "Test workshop", "CC BY 4.0")
        index.put([Record(entry, file, origin=name)])


def state(folder):
    index = Index(folder)
    return index.fingerprint, [(record, index.path(record.file).read_bytes()) for record in index.records()]


def without_sidecars(folder):
    """The library as format 1 first stored it."""
    for path in (*folder.glob("store/*.json"), folder / "index.sha256"):
        path.unlink()


@pytest.fixture
def folder(tmp_path):
    for name in ("a", "b"):
        keep(Index(tmp_path / "library"), name)
    return tmp_path / "library"


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "truncated": lambda path: path.write_bytes(path.read_bytes()[:6000]),
    "overwritten": lambda path: path.write_bytes(b"not a database" * 1000),
    "deleted": lambda path: path.unlink(),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("had_sidecars", [True, False])
def test_a_lost_index_is_rebuilt_and_adding_deletes_nothing(folder, damage, had_sidecars):
    before = state(folder)
    if not had_sidecars:
        without_sidecars(folder)
        assert state(folder) == before
    DAMAGE[damage](folder / "index.sqlite")
    keep(Index(folder), "c")
    assert state(folder)[1][:2] == before[1]
    with (index := Index(folder)).editing():
        index.put([], without=["c"])
    assert state(folder) == before


def test_a_flipped_bit_in_the_index_or_its_checksum_changes_nothing(folder):
    before, random = state(folder), np.random.default_rng(0)
    for _ in range(40):
        used = np.flatnonzero(np.fromfile(folder / "index.sqlite", np.uint8))
        flip(folder / "index.sqlite", int(random.choice(used[used > 64])))  # past the number of the format
        assert state(folder) == before
    flip(folder / "index.sha256", 5)
    assert state(folder) == before


def test_an_index_from_an_older_backup_is_brought_up_to_date(folder):
    old = (folder / "index.sqlite").read_bytes()
    keep(Index(folder), "c")
    (folder / "index.sqlite").write_bytes(old)
    assert [record.entry.id for record in Index(folder).records()] == ["a", "b", "c"]


def test_a_damaged_sidecar_is_mended_from_the_index_by_the_next_edit(folder):
    before = state(folder)
    for sidecar in folder.glob("store/*.json"):
        sidecar.write_text(sidecar.read_text().replace("0.45", "0.55"))
    with Index(folder).editing():
        pass
    (folder / "index.sqlite").unlink()
    assert state(folder) == before


@pytest.mark.parametrize("damage", DAMAGE)
def test_files_whose_index_was_lost_before_they_had_sidecars_are_never_deleted(folder, damage, caplog):
    without_sidecars(folder)
    before = contents(folder / "store")
    DAMAGE[damage](folder / "index.sqlite")
    for name in ("c", "d", "a"):
        keep(Index(folder), name)
    assert before.items() <= contents(folder / "store").items()
    assert "lost the models of 2 files" in caplog.text


@pytest.mark.parametrize("read_only", [True, False])
@pytest.mark.parametrize("lacks", [without_sidecars, lambda folder: (folder / "index.sqlite").write_bytes(b"")])
def test_a_library_on_a_read_only_or_full_disk_opens_and_refuses_edits(folder, tmp_path, lacks, read_only):
    before = state(folder)
    lacks(folder)
    with small_disk(tmp_path / "disk") as disk:
        copy = shutil.copytree(folder, disk.folder / "library")
        disk.make_read_only() if read_only else disk.fill()
        assert state(copy) == before
        with pytest.raises(CannotRunError, match=f"Cannot write to {copy}"):
            keep(Index(copy), "c")
        assert state(copy) == before


def test_a_kill_at_any_step_of_replacing_a_model_leaves_the_old_or_the_new(folder, tmp_path):
    found = set()
    for step in itertools.count():
        copy = shutil.copytree(folder, tmp_path / str(step))
        if not killed_at(step, lambda copy=copy: keep(Index(copy), "a", b"new")):
            break
        with Index(copy).editing():
            found.add(tuple(content for _, content in state(copy)[1]))
        assert len(contents(copy / "store")) == 4
    assert found == {(b"a", b"b"), (b"new", b"b")}


def test_readers_and_editors_at_once_mend_one_index(folder):
    def use(number):
        if number % 2:
            keep(Index(folder), f"new{number}")
        return [record.entry.id for record in Index(folder).records()][:2]

    (folder / "index.sqlite").write_bytes(b"")
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(use, range(12))) == [["a", "b"]] * 12
    assert len(Index(folder).records()) == 8


def test_a_damaged_model_file_is_named_and_adding_it_again_restores_it(library, make, add, tmp_path):
    make.chair.export(tmp_path / "chair.stl")
    (record,) = add(tmp_path / "chair.stl").added
    flip(library.index.path(record.file), 60)
    with pytest.raises(CannotRunError, match=f"{record.file}.*damaged.*assets add"):
        library.drawn(record.entry)
    add(tmp_path / "chair.stl")
    assert library.drawn(record.entry).links[0].visuals
