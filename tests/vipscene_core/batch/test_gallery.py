"""The gallery in real browsers."""

from contextlib import closing

import pytest
from PIL import Image

from tests.browsers import AWKWARD, fits_a_phone
from vipscene_core.batch import gallery
from vipscene_core.batch.manifest import Manifest

PROMPTS = ["a kitchen", "a kitchen with an island", "a bedroom", AWKWARD]


def write(out):
    (out / ".batch/work").mkdir(parents=True)
    with closing(Manifest(out)) as manifest:
        for index in range(1000):
            entry = {"folder": f"job/{index:04}", "prompt": PROMPTS[index % 4], "source": None, "seed": 2**62 + index}
            status = "failed" if index == 998 else "certified"
            manifest.add(entry | {"status": status, "message": status, "unmet": [], "dropped": []})
        (out / "job/0002").mkdir(parents=True)
        (out / "job/0002/report.html").write_text("<title>The report</title>")
        Image.new("RGB", (7, 3)).save(out / "job/0002/preview.png")
        gallery.write_gallery(manifest, out, "999 of 1000 worlds certified")
    return out / "index.html"


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return write(tmp_path_factory.mktemp("batch"))


def test_a_thousand_worlds_are_listed_and_filtered_by_prompt(visit, index):
    page = visit(index)
    assert page.locator("#prompts a").all_inner_texts() == ["All", *PROMPTS]
    assert "a bedroom: 249 of 250 certified" in page.inner_text("#prompts")
    page.locator("#search").press_sequentially("Kitchen island")
    page.locator("#found", has_text="250 of 1000").wait_for()
    page.click("#more")
    assert page.locator("article h2").all_inner_texts() == [PROMPTS[1]] * 240
    page.click("#prompts a:text-is('All')")
    page.locator("#found", has_text="1000 of 1000").wait_for()
    page.select_option("#status", "failed")
    page.locator("#found", has_text="1 of 1000").wait_for()
    assert page.inner_text("article .seed") == f"seed {2**62 + 998}"
    assert fits_a_phone(page)


def test_a_worlds_name_leads_to_its_report_and_back_keeps_the_filter(visit, index):
    page = visit(index)
    page.click("#prompts a:text-is('a bedroom')")
    page.locator("#found", has_text="250 of 1000").wait_for()
    page.click("a:text-is('job/0002')")
    assert page.title() == "The report"
    page.go_back()
    assert page.inner_text("#found") == "250 of 1000 worlds"


def test_a_batch_too_large_for_one_page_has_several(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(gallery, "PAGE", 600)
    page = visit(write(tmp_path))
    page.click("nav a")
    assert page.inner_text("#found") == "400 of 400 worlds"


def test_the_gallery_works_in_firefox(firefox, index):
    firefox.navigate(index.as_uri())
    firefox.find_element("link text", "a bedroom").click()
    firefox.find_element("link text", "job/0002").click()
    assert firefox.title == "The report"
    firefox.go_back()
    assert firefox.find_element("id", "found").text == "250 of 1000 worlds"
