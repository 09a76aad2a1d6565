"""The loop of filming and judging. Perception is scripted here; benchmarks/video_route.py runs the real one."""

import json

import pytest
from PIL import Image

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core import generate
from vipscene_core.footage.frames import refusal
from vipscene_core.layout import Item, Layout, Room
from vipscene_core.model.observation import Observation
from vipscene_core.networks.registry import ModelSpec, roles
from vipscene_core.request import Request
from vipscene_core.runtime.progress import silent
from vipscene_core.sources import footage
from vipscene_core.sources.inputs import read_brief, read_source
from vipscene_core.video.rating import rate
from vipscene_core.video.shot import NoVideoError

ROOM = Room(outline=((0, 0), (5, 0), (5, 4), (0, 4)))
THINGS = {
    "bed": Item(id="bed_1", category="bed", size=(2, 1.5, 0.9), position=(1.01, 2, 0), yaw=0),
    "desk": Item(id="desk_1", category="desk", size=(0.6, 1.2, 0.75), position=(4.69, 2, 0), yaw=3.1416),
}


@pytest.fixture
def studio(monkeypatch, tmp_path):
    """Its video for each seed is a line of words, which is "perceived" by reading it."""
    script, shots = {}, []

    def film(shot, path, device, progress):
        shots.append(shot)
        if script[shot.seed] is None:
            raise NoVideoError("withheld")
        path.write_text(script[shot.seed])

    def observe(path, *_):
        if "still" in (words := path.read_text().split()):
            raise refusal(path, "the camera hardly moves")
        layout = Layout(rooms=(ROOM,), objects=tuple(THINGS[word] for word in words if word in THINGS))
        source = {"kind": "video", "floor_seen": "floor" in words, "single_viewpoint": "pan" in words}
        return Observation(layout, source | {"agreement": next((float(w) for w in words if w[0] == "0"), 0.9)})

    class Scripted(ModelSpec):
        def load_adapter(self):
            return film

    def run(*videos, prompt="a bedroom with a bed and a desk", **fields):
        script.update(enumerate(videos, 5))
        request = Request.of(prompt=prompt, out=tmp_path / "world", seed=5, models="video=scripted", **fields)
        return read_source(request, silent, read_brief(request))

    monkeypatch.setenv("VIPSCENE_HOME", str(tmp_path / "home"))
    monkeypatch.setitem(roles()["video"], "scripted", Scripted("scripted"))
    monkeypatch.setattr(footage, "observe_footage", observe)
    run.shots = shots
    return run


def test_a_bad_video_is_made_again_with_the_next_seed_and_videos_are_cached(studio):
    video = studio("still", "bed desk", "floor bed desk").source["video"]
    assert [each["faults"] for each in video["attempts"]] == [["the camera hardly moves"], ["it shows no floor"], []]
    assert (video["seed"], video["lacks"]) == (7, [])
    assert "a bedroom with a bed and a desk" in studio.shots[0].prompt
    assert studio().source["video"] == video
    assert [shot.seed for shot in studio.shots] == [5, 6, 7]


def test_where_every_video_has_a_fault_the_best_is_used(studio):
    seen = studio("desk", "floor bed", None, prompt="a bed, a desk, a wardrobe and a sofa")
    assert seen.files["video.mp4"].read_text() == "floor bed"
    assert {lack["category"] for lack in seen.source["video"]["lacks"]} == {"desk", "wardrobe", "sofa"}


def test_a_video_that_no_world_matches_is_made_again_and_the_best_match_is_used(studio):
    seen = studio("floor bed desk 0.2", "floor bed desk 0.4", "floor bed desk 0.3")
    assert (seen.source["video"]["seed"], seen.source["agreement"]) == (6, 0.4)
    assert "agreement 0.2" in seen.source["video"]["attempts"][0]["faults"][0]


def test_what_perception_does_not_look_for_costs_no_second_video(studio):
    assert len(studio("floor bed", prompt="a bed and a stapler").source["video"]["attempts"]) == 1


def test_the_attempts_are_bounded_and_the_error_names_each_fault(studio):
    with pytest.raises(CannotRunError, match=r"(?s)seed 5: the camera hardly moves\n.*seed 7: withheld$"):
        studio("still", "still", None, "floor bed desk")


def test_a_photo_arrives_upright_and_a_prompt_need_name_nothing_known(studio, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (400, 300)).save(tmp_path / "photo.JPG", exif=exif)
    studio("floor bed", prompt="", source=tmp_path / "photo.JPG")
    studio(prompt="cosy")
    assert [shot.photo and shot.photo.size for shot in studio.shots] == [(300, 400), None]


def test_a_patio_is_filmed_with_its_ground(studio):
    studio("floor bed", prompt="a patio")
    assert "ground" in studio.shots[0].prompt


def test_bad_input_is_refused_before_any_video(studio, tmp_path):
    (tmp_path / "cut.png").write_bytes(b"\x89PNG")
    for fields in ({"source": tmp_path / "cut.png"}, {"source": tmp_path / "no.png"}, {"known_size": "table=9"}):
        with pytest.raises(BadInputError):
            studio("floor bed", **fields)
    assert not studio.shots


def test_the_world_keeps_its_video_and_gets_what_that_lacks(studio, tmp_path):
    studio("floor bed")
    prompt, out = "a bedroom with a bed and a desk", tmp_path / "world"
    made = generate(prompt, out=out, seed=5, models="video=scripted", clutter="none", formats="sdf")
    scene = json.loads((out / "scene.json").read_text())
    assert made.exit_status == 0
    assert (out / "video.mp4").read_text() == "floor bed"
    assert (scene["source"]["kind"], scene["models"]["video"]) == ("generated video", "scripted")
    assert scene["source"]["video"]["lacks"] == [{"category": "desk", "asked": 1, "found": 0}]
    assert {each["category"] for each in made.objects} == {"bed", "desk"}


def test_a_video_from_one_spot_is_used_only_if_no_other_is_better(studio):
    assert studio("pan floor bed desk", "floor bed desk").files["video.mp4"].read_text() == "floor bed desk"


def test_a_floor_that_was_recognised_but_not_measured_is_no_fault():
    layout = Layout(rooms=(ROOM.but(floor_colour=(0.5, 0.4, 0.3)),), objects=(THINGS["bed"],))
    assert (
        rate(Observation(layout, {"floor_seen": False, "single_viewpoint": False, "agreement": 0.9}), None).faults == []
    )
