"""From a file of cases to the report, through the rating page in a real Chromium, to Kendall's tau."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from sim_export.errors import BadInputError
from tests.browsers import AWKWARD, fits_a_phone
from vipscene_core.evaluation import views
from vipscene_core.evaluation.agreement import pooled_tau, tau_within
from vipscene_core.evaluation.question import CRITERIA


@pytest.fixture(scope="module")
def study(tmp_path_factory, run, worlds):
    folder = tmp_path_factory.mktemp("study")
    methods = {"<i>ours": str(worlds["full"]), "theirs": str(worlds["bare"])}
    cases = [{"prompt": prompt, "worlds": methods} for prompt in (AWKWARD, "a store room")]
    (folder / "cases.yaml").write_text(yaml.safe_dump(cases))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(views, "_VIDEO_FRAMES", 6)
        printed = run(
            "score", "--cases", folder / "cases.yaml", "--no-similarity", "--rating-page", "--out", folder / "out"
        )
    assert "7.00" in printed.splitlines()[1]
    return folder / "out"


def test_the_report_shows_the_means_and_the_pictures(study, visit):
    page = visit(study / "report.html")
    assert "<i>ours" in page.inner_text("#means") and page.inner_text(".case h2") == AWKWARD
    page.wait_for_function(f"document.querySelector('.strip img').naturalWidth == {12 * views.SIDE}")
    assert "Too close to call" in page.inner_text("#verdict") and "How far to trust it" in page.inner_text("#verdict")
    assert fits_a_phone(page)


def test_a_rater_resumes_and_downloads_what_agreement_reads(study, visit, run, tmp_path):
    cases = json.loads((study / "scores.json").read_text())["cases"]
    grades = {world["id"]: 3 if world["objects"] else 1 for case in cases for world in case["worlds"]}
    assert not any(word in (study / "rating/index.html").read_text() for word in ("ours", "theirs"))

    def shown():
        return [page.inner_text("#prompt"), *(room.get_attribute("data-id") for room in page.locator("section").all())]

    def rate():
        for id_ in shown()[1:]:
            for name in CRITERIA:
                grade = 4 - grades[id_] if name == "layout" else grades[id_]
                page.check(f"[name='{id_}-{name}'][value='{grade}']")

    page = visit(study / "rating/index.html")
    page.wait_for_function("document.querySelector('video').videoWidth > 0")
    assert page.evaluate("new Set(Array.from({length: 200}, () => JSON.stringify(fresh().pages))).size") == 8
    rate()
    first = shown()
    page.click("#next")
    second = shown()
    page.reload()
    assert shown() == second != first and "2 of 2; 1 complete" in page.inner_text("#progress")
    rate()
    page.click("#back")
    assert shown() == first and page.locator("input:checked").count() == 6
    with page.expect_download() as download:
        page.click("#download")
    download.value.save_as(ratings := tmp_path / "ratings.json")

    found = run("agreement", study, ratings, "--json")
    assert found["worlds"] == 4 and found["tau"]["collisions"]["overall"]["pooled"] is None
    assert found["tau"]["objects"]["overall"] == {"pooled": 1, "within_prompts": 1}
    assert "-1.00 / -1.00" in run("agreement", study, ratings)
    with pytest.raises(BadInputError, match="same rater"):
        run("agreement", study, ratings, ratings)
    ratings.write_text(ratings.read_text().replace(first[1], "other"))
    with pytest.raises(BadInputError, match="another comparison"):
        run("agreement", study, ratings)


def test_empty_ratings_are_not_downloaded_and_unfinished_ones_only_after_a_warning(study, visit):
    page, downloads = visit(study / "rating/index.html"), []
    page.on("download", downloads.append)
    page.click("#download")
    assert "no grades yet" in page.inner_text("#unfinished") and not page.is_visible("#anyway")
    page.click("#next")
    page.locator("input").first.check()
    page.click("#download")
    assert "11 grades are still missing" in page.inner_text("#unfinished") and not downloads
    with page.expect_download():
        page.click("#anyway")
    page.click("#download")
    page.click("#finish")
    assert "Page 1 of 2" in page.inner_text("#progress") and page.locator(".missing").count() == 6
    assert fits_a_phone(page)


def test_the_scores_and_the_rating_page_work_in_firefox(study, firefox):
    firefox.navigate((study / "report.html").as_uri())
    assert "Too close to call" in firefox.find_element("id", "verdict").text
    firefox.navigate((study / "rating/index.html").as_uri())
    firefox.find_element("css selector", "input").click()
    firefox.refresh()
    firefox.find_element("id", "download").click()
    assert "11 grades" in firefox.find_element("id", "unfinished").text


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(1, 3)), max_size=9))
def test_within_one_prompt_tau_is_scipys(pairs):
    assert tau_within([pairs]) == pytest.approx(pooled_tau([pairs]), abs=2e-4)


def test_tau_within_prompts_ignores_how_prompts_differ():
    cases = [[(1, 2.9), (2, 3.0)], [(8, 1.0), (9, 1.1)]]
    assert tau_within(cases) == 1 and pooled_tau(cases) == pytest.approx(-1 / 3, abs=1e-4)


def test_scores_replace_only_scores(run, worlds, tmp_path):
    command = ["score", worlds["bare"], worlds["bare"], "--prompt", "a room", "--no-similarity", "--json", "--out"]
    assert len(run(*command, tmp_path)["worlds"]) == 2
    with pytest.raises(BadInputError, match="--overwrite"):
        run(*command, tmp_path)
    run(*command, tmp_path, "--overwrite")
    with pytest.raises(BadInputError, match="not scores"):
        run(*command, worlds["bare"], "--overwrite")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[", "not YAML"),
        ("[]", "no prompts"),
        ("- worlds: {a: x}", "prompt is missing"),
        ("[{prompt: p, worlds: {a: x}}, {prompt: q, worlds: {b: x}}]", "same methods"),
        ("[{prompt: p, worlds: {a: absent}}]", "absent: No such file"),
    ],
)
def test_a_bad_file_of_cases_is_refused(run, tmp_path, text, cause):
    (tmp_path / "cases.yaml").write_text(text)
    with pytest.raises(BadInputError, match=cause):
        run("score", "--cases", tmp_path / "cases.yaml")
