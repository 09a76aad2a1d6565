import json
from pathlib import Path

import pytest

from sim_export.errors import BadInputError
from vipscene_core import catalogue
from vipscene_core.catalogue.labels import label_set
from vipscene_core.catalogue.rooms import room_kinds
from vipscene_core.judging import judge
from vipscene_core.runtime.progress import silent
from vipscene_core.sources.inputs import load_catalogue
from vipscene_core.worker.calls import identity

BAY = (Path(__file__).parents[3] / "examples" / "robot_bay.yaml").read_text()
DOCK = "categories: {dock: {size: [1, 1, 1], mass: 3, supports: [floor]%s}}\n"


def test_a_world_holds_the_users_category_and_room_and_says_why_it_needs_them(user_file, make_world):
    path = user_file(BAY)
    world = make_world("a robot room with three radio beacons", clutter="none")
    record = json.loads((world.folder / "scene.json").read_text())
    beacons = [each["asset"] for each in record["objects"] if each["category"] == "signal beacon"]
    assert beacons == ["builtin/signal_beacon/plain"] * 3
    assert (record["rooms"][0]["kind"], record["unmet"], list(record["catalogue"])) == ("robot bay", [], ["mine.yaml"])
    path.unlink()
    assert judge(world.folder).certified
    with pytest.raises(BadInputError, match="'signal beacon', and this catalogue has no such category"):
        make_world(source=world.folder / "scene.json")


def test_a_key_changes_only_itself_and_null_takes_one_away(user_file):
    before, bedroom = catalogue.categories()["bed"], room_kinds()["bedroom"]
    user_file("categories: {bed: {mass: 9, placement: {clearance: 1}}}\nrooms: {bedroom: {contents: {rug: null}}}")
    user_file("categories: {bed: {placement: {gap: 0.3}}}", "more.yml")
    load_catalogue()
    after = catalogue.categories()["bed"]
    assert {key for key in vars(after) if getattr(after, key) != getattr(before, key)} == {"mass", "placement"}
    assert vars(after.placement) == vars(before.placement) | {"clearance": 1, "gap": 0.3}
    assert list(room_kinds()["bedroom"].contents) == [name for name in bedroom.contents if name != "rug"]


def test_a_users_class_number_depends_on_its_name_alone(user_file):
    ours = {name: kind.number for name, kind in catalogue.categories().items()}
    user_file(DOCK % "")
    user_file(DOCK.replace("dock", "aardvark") % ", number: 250", "first.yaml")
    load_catalogue()
    assert {name: kind.number for name, kind in catalogue.categories().items()} == ours | {
        "dock": 29081,
        "aardvark": 250,
    }


def test_a_running_process_sees_each_change_and_a_node_then_differs(user_file):
    seen = [identity(silent)]
    for phrase in ("a dock", "a charger"):
        user_file(DOCK % f", perception: {{phrases: [{phrase}]}}")
        seen.append(identity(silent))
        assert label_set().labels[label_set().objects[-1].name].phrases == (phrase,)
    assert len({each["catalogue"] for each in seen}) == len({each["library"] for each in seen}) == 3


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_are_read_as_windows_saves_them(user_file, encoding):
    user_file(("# K\u00fcche\n" + BAY).replace("\n", "\r\n").encode(encoding))
    user_file(b"\0\5\26\7", "._mine.yaml")
    load_catalogue()
    assert catalogue.find("Radio Beacons").size == (0.3, 0.3, 0.6)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("categories:\n  dock: [1\n", "not valid YAML at line 3"),
        ("categories: {bed: {mass: 1, mass: 2}}", "mass is given twice"),
        ("categorys: {}", "categorys is no section (did you mean 'categories'?)"),
        ("categories: [dock]", "categories should hold entries by name"),
        ("categories: {dock: }", "categories.dock should hold keys"),
        ("categories: {dock: {mass: 1}}", "categories.dock.size is missing"),
        ("categories: {bed: {mas: 1}}", "categories.bed.mas is not known (did you mean 'mass'?)"),
        ("categories: {bed: {size: [2, -1, 1]}}", "categories.bed.size[1] should be greater than 0, not -1"),
        ("categories: {bed: {size: [9, 1, 1]}}", "categories.bed.size puts the size [9.0, 1.0, 1.0] outside"),
        ("categories: {bed: {placement: wall}}", "categories.bed.placement should hold keys"),
        ("categories: {bed: {number: 1200}}", "categories.bed.number cannot be changed from 3"),
        ("categories: {bed: {clutter: {top: [pilow]}}}", "clutter.top names 'pilow', which is no category (did you"),
        (DOCK % ", number: 9", "categories.dock.number should be 247 to 253 or 1000 to 65535"),
        (DOCK % ", synonyms: [sofa]", "categories.dock.synonyms has 'sofa', which is the name of another entry"),
        (DOCK.replace("dock", "Dock") % "", "categories.Dock should be lower-case words"),
        ("rooms: {bay: {area: 9, floors: [lava]}}", "rooms.bay.floors[0] should be 'wood', "),
        ("rooms: {bedroom: {contents: {dock: 1}}}", "rooms.bedroom.contents.dock names 'dock', which is no category"),
        ("rooms: {bedroom: {contents: {bed: [3, 1]}}}", "contents.bed should go from the least to the most"),
        ("rooms: {bedroom: {contents: {bed: many}}}", "rooms.bedroom.contents.bed should be a valid number"),
        ("designs: {dock/plain: {parts: ''}}", "designs.dock/plain names 'dock', which is no category"),
        ("designs: {bed/x: {parts: +cube red 0 100 0 100 0 100}}", "'cube' is no shape or option"),
        ("designs: {bed/x: {parts: +box mauve 0 100 0 100 0 100}}", "names 'mauve', which is no finish"),
        ("designs: {bed/x: {parts: +box red 0 100 0 100 0 50}}", "designs.bed/x needs colliding parts"),
        ("designs: {bed/panel: {heads: slats}}", "designs.bed/panel.heads is not known (did you mean 'head'?)"),
        ("designs: {bed/x: {recipe: beds.hammock}}", "designs.bed/x.recipe names 'beds.hammock', which is no recipe"),
        ("finishes: {pink: {colours: pink}}", "finishes.pink.colours"),
        ("models: {sonar: {mine: {adapter: 'a:b'}}}", "models.sonar names 'sonar', which is no role"),
        ("models: {scale: {mine: {licence: MIT}}}", "models.scale.mine.adapter is missing"),
        ("profiles: {lite: {scale: mine}}", "profiles.lite.scale names 'mine', which is no model for scale"),
    ],
)
def test_a_fault_names_its_file_and_key(user_file, content, message):
    user_file("categories: {sofa: {mass: 40}}\nmodels: {}", "good.yaml")
    path = user_file(content)
    with pytest.raises(BadInputError) as refusal:
        load_catalogue()
    assert str(refusal.value).startswith(f"{path}: ") and message in str(refusal.value)


def test_one_key_in_two_files_is_refused(user_file):
    user_file("categories: {bed: {mass: 1}}", "a.yaml")
    user_file("categories: {bed: {mass: 2}}", "b.yaml")
    with pytest.raises(BadInputError, match=r"b\.yaml: categories\.bed\.mass is given in a\.yaml too"):
        load_catalogue()
