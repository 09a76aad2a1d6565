import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sim_export.errors import BadInputError
from vipscene_core.layout import MAX_OBJECTS, Item, Layout
from vipscene_core.model.ids import with_ids
from vipscene_core.runtime.files import write_json
from vipscene_core.sources.layout_file import as_json, read_layout

BED = {"category": "bed", "size": [2, 1.6, 1], "position": [1, 1, 0], "yaw": 0}
names = st.text(min_size=1, max_size=30).filter(lambda text: text.strip() == text and text.isprintable())
sides, places = st.floats(0.01, 5), st.floats(-50, 50)
items = st.builds(
    Item,
    id=st.none() | names,
    category=names,
    size=st.tuples(sides, sides, sides),
    position=st.tuples(places, places, places),
    yaw=st.floats(-6.28, 6.28),
)


@given(st.lists(items, min_size=1, max_size=6))
def test_what_is_written_is_read_back(tmp_path_factory, objects):
    layout, path = Layout(objects=with_ids(objects)), tmp_path_factory.mktemp("layout") / "layout.json"
    write_json(as_json(layout), path)
    assert read_layout(path) == layout


@given(st.lists(items, max_size=12))
def test_ids_are_valid_and_differ_even_without_case(objects):
    ids = [item.id for item in with_ids([*objects, *objects])]
    assert all(re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", each) for each in ids)
    assert len({each.lower() for each in ids} - {"shell", "world"}) == len(ids)


def test_an_id_that_is_no_identifier_is_kept_as_the_name_and_supports_follow_it(layout_file):
    table, lamp = read_layout(
        layout_file({**BED, "id": '1 <café> & "co"'}, {**BED, "support": '1 <café> & "co"'})
    ).objects
    assert (table.id, table.name, lamp.support) == ("object_1_cafe_co", '1 <café> & "co"', table.id)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it_reads_the_same(layout_file, encoding):
    path = layout_file(BED)
    clean = read_layout(path)
    path.write_bytes(json.dumps(json.loads(path.read_text()), indent=2).replace("\n", "\r\n").encode(encoding))
    assert read_layout(path) == clean


def with_bed(**changes):
    return json.dumps({"objects": [{**BED, **changes}]})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the file is empty"),
        (with_bed()[:40], "line 1"),
        ("[1, 2]", "should be an object"),
        ('{"name": "a package"}', "objects is missing"),
        ('{"objects": []}', "neither rooms nor objects"),
        ('{"format": 2, "objects": []}', "format should be 1"),
        ("[" * 100_000, "nested too deeply"),
        (with_bed(size=[2, -1.6, 1]), r"objects\[0\].size\[1\] should be greater than or equal to 0, not -1.6"),
        (with_bed(size=[31, 1.6, 1], category="girder"), "centimetres or millimetres"),
        (with_bed(size=[2, 0, 0]), "at least two sides"),
        (with_bed(position=[float("nan"), 0, 0]), r"position\[0\] should be a finite number"),
        (with_bed(yaw=True), "should be a number"),
        (with_bed(support="shelf"), "or an object's id, not 'shelf'"),
        (with_bed(id="a", support="a"), "in a ring"),
        (with_bed().replace("yaw", "rotation"), '"rotation", which is not known'),
        (with_bed().replace('"yaw": 0', '"yaw": 0, "yaw": 1'), "given twice"),
        (json.dumps({"objects": [{**BED, "id": "a"}] * 2}), "2 objects have the id 'a'"),
        (json.dumps({"objects": [BED] * 100}), "piled in one place"),
        (json.dumps({"objects": [BED] * (MAX_OBJECTS + 1)}), f"at most {MAX_OBJECTS}"),
        (json.dumps({"objects": [], "rooms": [{"outline": [[0, 0], [2, 2], [2, 0], [0, 2]]}]}), "simple polygon"),
        (json.dumps({"objects": [], "rooms": [{"outline": [[0, 0], [2, 0], [2, 2]]}] * 2}), "overlap"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, content, cause):
    (path := tmp_path / "mine.json").write_text(content)
    with pytest.raises(BadInputError, match=f"mine.json: .*{cause}"):
        read_layout(path)
