import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from vipscene_core import observe as observing
from vipscene_core.layout import Item, Layout, Room
from vipscene_core.model.observation import Evidence, Observation
from vipscene_core.runtime.cache import cache_root
from vipscene_core.sources import footage, observation_cache

BED = Item(id="bed_1", category="bed", size=(2, 1.5, 0.9), position=(1, 2, 0), yaw=0.1, confidence=0.9)
SEEN = Observation(
    Layout(rooms=(Room(outline=((0, 0), (5, 0), (5, 4))),), objects=(BED,)),
    {"kind": "frames", "error": np.float32(0.5), "nested": [{"a": None}, ["array", "0"]]},
    {"masks": "some"},
    {"bed_1": Evidence(np.arange(6.0).reshape(2, 3), (np.ones((2, 2, 4), np.uint8),))},
    (b"\xff\xd8",),
)


@pytest.fixture
def runs(monkeypatch, tmp_path):
    """Of perception, which is scripted."""
    calls = []
    monkeypatch.setenv("VIPSCENE_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(footage, "_perceive", lambda *given: calls.append(given) or SEEN)
    return calls


@pytest.fixture
def photos(tmp_path):
    (folder := tmp_path / "photos").mkdir()
    for number in range(3):
        Image.new("L", (160, 120), number).save(folder / f"{number}.bmp")
    return folder


def test_the_same_footage_anywhere_is_perceived_once_and_comes_back_whole(runs, photos, tmp_path):
    observing.observe(photos)
    (shutil.copytree(photos, tmp_path / "copy") / "notes.txt").write_text("stray")
    seen = observing.observe(tmp_path / "copy")
    assert len(runs) == 1
    assert (seen.layout, seen.source, seen.models, seen.frames) == (SEEN.layout, SEEN.source, SEEN.models, SEEN.frames)
    np.testing.assert_equal(vars(seen.evidence["bed_1"]), vars(SEEN.evidence["bed_1"]))


def test_other_content_options_or_code_are_perceived_afresh(runs, photos, monkeypatch):
    observing.observe(photos)
    Image.new("L", (160, 120), 9).save(photos / "1.bmp")
    observing.observe(photos)
    observing.observe(photos, camera_height=1.1)
    monkeypatch.setattr(observation_cache, "_code_digest", lambda: "another")
    observing.observe(photos)
    assert len(runs) == 4


def test_another_machine_takes_it_in_and_needs_no_model(runs, photos, monkeypatch, tmp_path):
    observing.observe(photos)
    entries = observation_cache.export_entries(photos)
    monkeypatch.setenv("VIPSCENE_HOME", str(tmp_path / "node"))
    observation_cache.import_entries(entries)
    script = (
        "import pathlib, sys; from vipscene_core.observe import observe\n"
        "print(observe(pathlib.Path(sys.argv[1])).models, {'torch', 'transformers'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, photos], text=True) == "{'masks': 'some'} set()\n"


def test_a_damaged_entry_is_made_again(runs, photos):
    observing.observe(photos)
    for path in cache_root().rglob("*.npz"):
        path.write_bytes(path.read_bytes()[:100])
    assert observing.observe(photos).layout == SEEN.layout and len(runs) == 2
