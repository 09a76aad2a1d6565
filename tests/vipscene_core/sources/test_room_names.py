import json

import vipscene_core


def test_rooms_and_zones_are_named_in_the_scene(tmp_path):
    def room(x, **fields):
        return {"outline": [[x, 0], [x + 3, 0], [x + 3, 3], [x, 3]], **fields}

    zone = {"name": "dock A", "kind": "dock", "outline": [[0, 0], [1, 0], [1, 1]]}
    rooms = [room(0, zones=[zone]), room(4, kind="ward"), room(8, kind="ward", name="ward 1"), room(12, kind="lab")]
    (tmp_path / "in.json").write_text(json.dumps({"rooms": rooms, "objects": []}))
    vipscene_core.generate(source=tmp_path / "in.json", out=tmp_path / "out", formats=["sdf"])
    written = json.loads((tmp_path / "out/scene.json").read_text())["rooms"]
    assert [each["name"] for each in written] == ["room", "ward 2", "ward 1", "lab"]
    assert written[0]["zones"] == [zone]
