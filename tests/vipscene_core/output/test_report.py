"""report.html in a real Chromium, offline."""

import io
import json
import xml.etree.ElementTree as ET

import mujoco
import numpy as np
import pytest
from marionette_driver import Wait
from PIL import Image
from pxr import Usd

import vipscene_core
from tests.browsers import AWKWARD, fits_a_phone
from tests.sim_export.worlds import furnished, judged
from vipscene_core.model.observation import PosedFrame
from vipscene_core.output.report import write_report


def test_a_world_from_footage_says_how_far_it_can_be_trusted(visit, tmp_path):
    world = furnished()
    listed = [
        {"id": world.models[1].name, "category": "thing", "size": [1] * 3, "position": [0] * 3, "confidence": 0.62}
    ]
    source = {"frames_used": 12, "frames_total": 90, "coverage": 0.4, "scale_from": "known_size", "scale_error": 0.08}
    record = {"objects": listed, "source": source | {"partial": "it was seen from one place", "agreement": 0.31}}
    write_report(tmp_path / "report.html", world, judged(world, tmp_path), record)
    page = visit(tmp_path / "report.html")
    assert page.inner_text("#partial") == "Only part of the room it was seen from one place"
    assert page.inner_text("#agreement").startswith("Does not match the footage Agreement 0.31")
    assert all(fact in page.inner_text("#footage") for fact in ("12 of 90", "40%", "known size", "8%"))
    assert page.inner_text("#objects").split()[-1] == "0.62"


def test_the_view_turns_and_a_click_selects(visit, tmp_path):
    world, frame = furnished(), io.BytesIO()
    Image.new("RGB", (64, 48)).save(frame, "JPEG")
    listed = [{"id": m.name, "category": "thing", "size": [1, 1, 1], "position": [0, 0, 0]} for m in world.models[1:]]
    record = {
        "source": {"prompt": AWKWARD},
        "objects": listed,
        "dropped": [{"id": "piano", "reason": "too wide"}],
        "unmet": ["a cat"],
    }
    from_above = np.array([[1, 0, 0, 2], [0, -1, 0, 2], [0, 0, -1, 5], [0, 0, 0, 1.0]])
    posed = PosedFrame(frame.getvalue(), from_above, 1.0, is_held_out=True)
    (tmp_path / "alone").mkdir()
    write_report(tmp_path / "alone/report.html", world, judged(world, tmp_path), record, [posed])
    page = visit(tmp_path / "alone/report.html")
    assert page.inner_text("h1") == AWKWARD and page.evaluate("window.broken") is None
    assert all(words in page.inner_text("#changes") for words in ("piano", "too wide", "a cat"))
    assert page.locator("#certificate .passed").count() == 7
    assert page.evaluate("document.querySelector('#frames img').naturalWidth") == 64
    assert page.evaluate("document.querySelector('#frames img + img').naturalWidth") == 480

    view = page.locator("#view")
    before, box = np.array(Image.open(io.BytesIO(view.screenshot()))), view.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 60, y + 200)
    page.mouse.up()
    assert (np.array(Image.open(io.BytesIO(view.screenshot()))) != before).mean() > 0.05
    page.evaluate("orbit.target = [2.7, 2.45, 0.74]")  # the table's top, now seen from above
    page.mouse.click(x, y)
    assert "table" in page.inner_text("#selected") and page.get_attribute("#plan .selected", "data-id") == "table"
    page.click("#plan [data-id=crate]")
    assert "crate" in page.inner_text("#selected")


def test_an_awkward_name_stays_text_in_every_format(visit, tmp_path):
    stool = {"id": AWKWARD, "category": f"{AWKWARD} stool", "size": [0.4, 0.4, 0.5], "position": [1, 1, 0], "yaw": 0}
    (source := tmp_path / "3 <é> &.json").write_text(json.dumps({"objects": [stool]}))
    result = vipscene_core.generate(source=source, out=tmp_path / "3 <é> & 'w'", seed=0)
    (name,) = (item["id"] for item in result.objects)
    assert ET.parse(result.world_sdf).find(f"world/model[@name='{name}']") is not None
    assert ET.parse(result.world_urdf).find(f"link[@name='{name}']") is not None
    assert mujoco.MjModel.from_xml_path(str(result.folder / "world.xml")).body(name).mass > 0
    assert (stage := Usd.Stage.Open(str(result.folder / "world.usda"))) and stage.GetPrimAtPath(f"/World/{name}")
    page = visit(result.folder / "report.html")
    assert AWKWARD in page.inner_text("#objects") and page.evaluate("window.broken") is None


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """Of two rooms, whose door is too narrow for the robot."""
    folder = tmp_path_factory.mktemp("report")
    door = {"kind": "door", "position": [3, 0], "width": 0.4}
    zone = {"name": "charging", "kind": "charging", "outline": [[-2, -2], [0, -2], [0, -1], [-2, -1]]}
    rooms = [
        {"kind": "living room", "outline": [[-2, -2], [3, -2], [3, 2], [-2, 2]], "openings": [door], "zones": [zone]},
        {"name": "boiler cupboard", "outline": [[3.1, -0.3], [3.7, -0.3], [3.7, 0.3], [3.1, 0.3]]},
    ]
    objects = [
        {"category": "piano", "size": [0.6, 1.4, 1.2], "position": [-1.6, 1, 0], "yaw": 0},
        {"category": "coffee table", "size": [0.6, 1, 0.4], "position": [1, 1.3, 0], "yaw": 0},
    ]
    (folder / "home.json").write_text(json.dumps({"rooms": rooms, "objects": objects}))
    fields = {"seed": 0, "formats": "report", "require_access": True}
    return vipscene_core.generate(source=folder / "home.json", out=folder / "world", **fields).folder / "report.html"


def pixels(page):
    page.evaluate("paint()")
    return np.array(Image.open(io.BytesIO(page.locator("#view").screenshot())).convert("RGB"), int)


def test_the_page_counts_what_its_table_lists_and_says_what_failed(visit, report):
    page = visit(report)
    assert page.inner_text("#contents") == "2 objects and 1 door"
    assert page.locator("#objects tbody tr").count() == 3
    access = page.locator("#certificate tr", has_text="Access").locator("td").all_inner_texts()
    assert "passes every door" in access[0] and access[1] == "failed"
    assert access[2].startswith("The robot cannot pass the door")
    assert "0 models with a fault" in page.inner_text("#certificate")
    assert "A layout, home.json" in page.inner_text("#origin") and "robot_radius" not in page.inner_text("#origin")


def test_the_table_is_searched_and_a_click_in_it_brings_the_view_to_the_object(visit, report):
    page = visit(report)
    page.fill("#search", "Living PIANO")
    assert page.locator("#objects tbody tr:visible").count() == 1 and page.inner_text("#found") == "1 of 3 match"
    page.click("#objects button[data-id=piano_1]")
    assert abs(page.locator("#view").bounding_box()["y"]) < 2
    seen = pixels(page)
    red, _, blue = seen[seen.shape[0] // 2, seen.shape[1] // 2]
    assert blue > red + 30 and page.evaluate("orbit.target") == pytest.approx([-1.6, 1, 0.6], abs=0.05)


def test_keys_and_a_pinch_zoom_and_reset_undoes_them(visit, report):
    page = visit(report)
    first, box = page.evaluate("orbit.distance"), page.locator("#view").bounding_box()
    page.press("#view", "+")
    assert page.evaluate("orbit.distance") == pytest.approx(0.8 * first)
    session = page.context.new_cdp_session(page)
    for kind, spread in (("touchStart", [-40, 40]), ("touchMove", [-80, 80]), ("touchEnd", [])):
        fingers = [{"x": box["x"] + 300 + x, "y": box["y"] + 200} for x in spread]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.wait_for_function(f"Math.abs(orbit.distance - {0.4 * first}) < 1e-3")
    page.click("#reset")
    assert page.evaluate("orbit.distance") == first


def test_a_walk_starts_at_the_robots_pose_under_the_ceiling_and_stops_at_walls(visit, report):
    page = visit(report)
    assert (pixels(page)[-10:] == 255).mean() > 0.5, "from above, the ground outside is left out"
    page.click("#walk")
    assert page.evaluate("camera.eye()") == [0, 0, 1] and (pixels(page)[-10:] == 255).mean() < 0.2
    page.keyboard.press("ArrowUp")
    assert page.evaluate("camera.eye()") == pytest.approx([0.2, 0, 1])
    page.evaluate("walk.yaw += Math.PI / 2; walk.advance(-20)")
    assert page.evaluate("camera.eye()") == pytest.approx([0.2, -1.85, 1], abs=0.08)
    page.click("#reset")
    assert page.evaluate("camera.eye()") == [0, 0, 1]


def test_the_plan_names_what_has_room_and_more_as_it_zooms(visit, report):
    page = visit(report)
    assert page.locator("#plan text:visible").all_text_contents() == ["living room", "charging"]
    page.hover("#plan")
    page.mouse.wheel(0, -1200)
    page.locator("#plan text", has_text="boiler cupboard").wait_for()


def test_no_word_is_broken_and_the_page_fits_a_phone(visit, report):
    page = visit(report)
    broken = """[...document.querySelectorAll("td, th, td button")].flatMap(cell => [...cell.childNodes])
        .flatMap(node => node.nodeType !== Node.TEXT_NODE ? [] : [...node.data.matchAll(/\\w+/g)].filter(word => {
            const range = new Range();
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            return range.getClientRects().length > 1;
        }))"""
    assert page.evaluate(broken) == [] and fits_a_phone(page) and page.evaluate(broken) == []


def test_the_report_works_in_firefox(firefox, report):
    firefox.navigate(report.as_uri())
    firefox.find_element("id", "search").send_keys("piano")
    assert firefox.find_element("id", "found").text == "1 of 3 match"
    firefox.find_element("css selector", "#objects button[data-id=piano_1]").click()
    assert "piano_1" in firefox.find_element("id", "selected").text
    view = firefox.find_element("id", "view")

    def shows_it_selected(driver):
        seen = Image.open(io.BytesIO(driver.screenshot(view, format="binary")))
        red, _, blue, *_ = seen.getpixel((seen.width // 2, seen.height // 2))
        return blue > red + 30

    Wait(firefox, timeout=60).until(shows_it_selected)
    firefox.find_element("id", "walk").click()
    firefox.find_element("id", "view").send_keys("w")
    assert firefox.find_element("id", "robot").get_attribute("transform").startswith("translate(0.2")
