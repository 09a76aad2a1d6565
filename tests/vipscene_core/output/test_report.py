"""report.html in a real Chromium, offline."""

import io
import json
import os
import shutil
import xml.etree.ElementTree as ET

import mujoco
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import sync_playwright
from pxr import Usd

import vipscene_core
from tests.sim_export.worlds import furnished, judged
from vipscene_core.model.observation import PosedFrame
from vipscene_core.output.report import write_report

AWKWARD = "3 <b>é</b> & \"q\" 'r' </script><script>window.broken=1</script>"


@pytest.fixture(scope="module")
def browser():
    if (chromium := shutil.which("chromium")) is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("no Chromium: apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--enable-unsafe-swiftshader"])


@pytest.fixture
def visit(browser):
    page, trouble = browser.new_context(offline=True, viewport={"width": 1000, "height": 700}).new_page(), []
    page.on("pageerror", trouble.append)
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    page.on("request", lambda request: request.url.startswith(("file:", "data:")) or trouble.append(request.url))

    def opened(path):
        page.goto(path.as_uri())
        page.evaluate("ready")
        return page

    yield opened
    page.close()
    assert not trouble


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
        "prompt": AWKWARD,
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
    page.evaluate("camera.target = [2.7, 2.45, 0.74]")  # the table's top, now seen from above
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
