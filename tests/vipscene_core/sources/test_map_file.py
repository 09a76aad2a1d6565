import numpy as np
import pytest
from PIL import Image

from sim_export.errors import BadInputError
from tests.vipscene_core.sources.drawn_maps import FLAT, draw, write
from vipscene_core import generate
from vipscene_core.batch.cluster import _packed, _unpack
from vipscene_core.batch.plan import _source_digest
from vipscene_core.sources.maps.files import map_file_of
from vipscene_core.sources.maps.map_file import read_map
from vipscene_ros.inputs import Inputs

GREYS = np.array([[0, 80, 100, 205, 210, 254]], np.uint8)
OPAQUE = np.full_like(GREYS, 255)


def cells(path):
    grid = read_map(path)
    return "".join(np.select([grid.free, grid.occupied], [".", "#"], "?").ravel())


@pytest.mark.parametrize(
    ("values", "changes", "expected"),
    [
        (GREYS, {}, "##??.."),
        (GREYS, {"free_thresh": 0.25, "occupied_thresh": 0.6}, "###..."),
        (255 - GREYS, {"negate": 1}, "##??.."),
        (255 - GREYS, {"negate": True, "mode": "Scale"}, "##??.."),
        (GREYS, {"mode": "raw"}, ".?#???"),
        (np.dstack([GREYS] * 3), {"image": "map.png"}, "##??.."),
        (GREYS.astype(np.uint16) * 257, {"image": "map.png"}, "##??.."),
        (np.dstack([GREYS, np.where(GREYS % 254, OPAQUE, 9)]), {"image": "map.png", "mode": "scale"}, "?#??.?"),
        (GREYS.T, {}, "..??##"),
    ],
)
def test_cells_are_read_as_nav2_reads_them(tmp_path, values, changes, expected):
    assert cells(write(tmp_path, values, **changes)) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_yaml_file_is_read_as_editors_save_it(tmp_path, encoding):
    path = write(tmp_path, GREYS)
    path.write_bytes(f"# Büro\n{path.read_text()}".replace("\n", "\r\n").encode(encoding))
    assert cells(path) == "##??.."


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"resolution": None}, "resolution is missing"),
        ({"resolution": 5}, "resolution should be less"),
        ({"origin": [0, 0]}, r"origin\[2\] is missing"),
        ({"origin": [500_000, 0, 0]}, "past the limit of 1000 m"),
        ({"mode": "binary"}, "mode should be"),
        ({"free_thresh": 0.9}, "free_thresh should be less"),
        ({"resolution": 0.002}, "less than 1 square metre"),
        ({"mode": "raw", "free_thresh": 0, "negate": 0, "resolution": 0.01}, "less than 1 square metre"),
    ],
)
def test_bad_metadata_is_refused_with_its_cause(tmp_path, changes, cause):
    path = write(tmp_path, np.full((100, 100), 254, np.uint8) * np.tri(100, dtype=np.uint8), **changes)
    with pytest.raises(BadInputError, match=cause):
        generate(source=path, out=tmp_path / "world")
    assert not (tmp_path / "world").exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "is not there"),
        (b"words", "is no PGM"),
        (b"P5 100 100 255\n\0\0", "cannot be read"),
        (b"P5 2 1 255\n\0\0", "no free cell"),
        (b"P5 9000 9000 255\n", "the limit is 64,000,000"),
        (b"P5 90000 90000 255\n", "limit of 64,000,000"),
        (b"P5 11000 100 255\n", "the limit is 500 m"),
    ],
)
def test_a_bad_image_is_refused_with_its_cause(tmp_path, content, cause):
    path = write(tmp_path, GREYS)
    (tmp_path / "map.pgm").unlink() if content is None else (tmp_path / "map.pgm").write_bytes(content)
    with pytest.raises(BadInputError, match=cause):
        generate(source=path, out=tmp_path / "world")


def test_sheer_noise_is_refused(tmp_path):
    noise = np.random.default_rng(0).choice(np.array([0, 254], np.uint8), (1500, 1500), p=(0.05, 0.95))
    with pytest.raises(BadInputError, match="limit of 50,000"):
        generate(source=write(tmp_path, noise), out=tmp_path / "world")


def test_a_picture_is_a_map_only_if_the_file_beside_it_names_it(tmp_path):
    path = write(tmp_path, GREYS, image="map.png")
    Image.fromarray(GREYS).save(tmp_path / "map.jpg")
    assert map_file_of(tmp_path / "map.png") == path
    assert map_file_of(tmp_path / "map.jpg") is None


def test_a_batch_knows_a_map_by_its_image_and_sends_that_to_a_cluster(tmp_path):
    (tmp_path / "maps").mkdir()
    path = draw(tmp_path / "maps", FLAT, image="../flat.pgm")
    _unpack(_packed(path, "w"), tmp_path / "node")
    assert cells(tmp_path / "node" / path.name) == cells(path)
    before = _source_digest(path)
    Image.fromarray(GREYS).save(tmp_path / "flat.pgm")
    assert _source_digest(path) != before


def test_a_goal_may_not_name_an_image_outside_the_servers_roots(tmp_path):
    (root := tmp_path / "root").mkdir()
    Inputs(str(root)).check_map(write(root, GREYS))
    with pytest.raises(BadInputError, match="is outside"):
        Inputs(str(root)).check_map(write(root, GREYS, image="../other.pgm"))
