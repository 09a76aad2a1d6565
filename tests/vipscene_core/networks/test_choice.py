import sys
from dataclasses import replace

import pytest
from huggingface_hub import constants
from PIL import Image
from typer.testing import CliRunner

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core import generate
from vipscene_core.cli import app
from vipscene_core.cli.doctor import doctor
from vipscene_core.networks import choice, readiness
from vipscene_core.networks.registry import roles
from vipscene_core.request import Request
from vipscene_core.runtime.devices import Gpu
from vipscene_core.sources.routing import takes_video_route


def asked(**fields):
    return Request.of(**{"prompt": "a bedroom", "out": "unused"} | fields)


@pytest.fixture(autouse=True)
def hub(monkeypatch, tmp_path):
    """An empty cache, and none of the models that come from git. Call it to pretend a download."""
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.delenv("KLING_API_KEY", raising=False)
    for name in ("mapanything", "fast3r", "unidepth", "mast3r"):
        monkeypatch.setitem(sys.modules, name, None)

    def download(model, share=1.0):
        for repository, size in model.weights.items():
            (folder := tmp_path / "hub" / f"models--{repository.replace('/', '--')}/snapshots/a").mkdir(511, True, True)
            with (folder / "model.safetensors").open("wb") as file:
                file.truncate(round(share * size * 1e9))  # a sparse file

    return download


@pytest.fixture
def fit_gpu(monkeypatch):
    def fit(gigabytes, bfloat16=True):
        for module in (choice, readiness):
            monkeypatch.setattr(module, "choose_device", lambda wanted: "cuda")
            monkeypatch.setattr(module, "gpu", lambda device: Gpu("test GPU", gigabytes, bfloat16))

    return fit


@pytest.mark.parametrize(
    ("fields", "filmed"),
    [
        ({}, False),
        ({"profile": "full"}, True),
        ({"profile": "full", "route": "prior"}, False),
        ({"profile": "paper", "source": "walk.mp4"}, False),
        ({"profile": "paper", "source": "a.jpg"}, True),
        ({"profile": "paper", "source": "a.jpg", "prompt": ""}, False),
        ({"models": "video=kling", "source": "a.jpg", "prompt": ""}, True),
    ],
)
def test_a_video_model_is_used_only_when_asked_for(fields, filmed):
    assert takes_video_route(asked(**fields)) == filmed


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"models": "film=wan"}, "the roles are video, geometry.*language"),
        ({"models": "video=sora"}, "one of cosmos, wan, kling"),
        ({"models": "video=wan,depth=depth-anything,geometry=fast3r"}, "needs geometry=colmap"),
        ({"models": "video=wan,scale=mapanything"}, "needs geometry=mapanything"),
        ({"route": "video", "source": "walk.mp4"}, "a prompt or one photo"),
        ({"route": "video", "source": "room.json"}, "a prompt or one photo"),
        ({"route": "prior", "source": "a.jpg"}, "reads no photo or footage"),
        ({"route": "video", "room_size": "4x3"}, "room size"),
    ],
)
def test_a_request_that_makes_no_sense_is_bad_input(fields, words, tmp_path):
    with pytest.raises(BadInputError, match=words):
        generate("a bedroom", out=tmp_path / "world", device="cpu", **fields)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"route": "video"}, "--models video=wan"),
        ({"models": "video=wan"}, "needs a CUDA GPU"),
        ({"models": "video=kling"}, "set KLING_API_KEY"),
        ({"profile": "paper"}, "(?s)cosmos: .*facebookresearch/fast3r.*UniDepth.*naver/mast3r"),
    ],
)
def test_a_model_that_cannot_run_ends_the_run_before_any_download(fields, words, tmp_path):
    Image.new("RGB", (400, 300)).save(tmp_path / "photo.png")
    with pytest.raises(CannotRunError, match=words):
        generate("a room with a gewgaw", source=tmp_path / "photo.png", out=tmp_path / "world", device="cpu", **fields)
    assert [path.name for path in tmp_path.iterdir()] == ["photo.png"]


def test_a_profile_picks_a_video_model_for_the_gpu_and_never_a_paid_one(fit_gpu, monkeypatch):
    monkeypatch.setenv("KLING_API_KEY", "key")
    for gpu, name in {(85, True): "cosmos", (25, True): "wan", (51, False): "wan"}.items():
        fit_gpu(*gpu)
        assert choice.video_model(asked(profile="full")).name == name
    assert choice.video_model(asked(profile="paper", source="a.jpg")).name == "cosmos"
    assert "bfloat16" in readiness.obstacles(roles()["video"]["cosmos"], "auto")[-1]


def test_an_unnamed_model_is_used_only_once_it_is_all_downloaded(fit_gpu, hub):
    fit_gpu(25)
    hub(roles()["video"]["wan"], 0.3)
    with pytest.raises(CannotRunError, match="none is ready"):
        choice.video_model(asked(route="video"))
    hub(roles()["video"]["wan"])
    assert choice.video_model(asked(route="video")).name == "wan"


def test_full_is_the_default_only_with_a_gpu_and_its_weights(fit_gpu, hub, monkeypatch):
    monkeypatch.setattr(choice, "is_installed", lambda model: True)
    assert choice.default_profile("auto") == "lite"
    hub(roles()["geometry"]["mapanything"])
    hub(roles()["masks"]["grounded-sam"])
    assert choice.default_profile("cpu") == "lite"
    fit_gpu(25)
    assert choice.default_profile("auto") == "full"


@pytest.mark.parametrize(
    ("profile", "models", "scale"),
    [
        ("full", "geometry=colmap", "sizes"),
        ("lite", "geometry=mapanything", "mapanything"),
        ("paper", "geometry=mapanything", "unidepth"),
        ("lite", "scale=depth-anything,language=any:7b", "depth-anything"),
    ],
)
def test_a_geometry_model_brings_its_own_scale_and_takes_it_away(profile, models, scale):
    assert choice.perception_models(asked(profile=profile, models=models))["scale"].name == scale


def test_weights_that_do_not_fit_the_disk_are_refused():
    with pytest.raises(CannotRunError, match="HF_HOME"):
        readiness.require({"masks": replace(roles()["masks"]["detr"], weights={"huge/model": 1e9})}, "cpu")


def test_doctor_shows_every_model_with_its_licence_and_what_mends_it(hub):
    hub(roles()["masks"]["detr"])
    shown = CliRunner().invoke(app, ["doctor"])
    rows = {tuple(line.split()[:2]): line for line in shown.stdout.splitlines()}
    assert shown.exit_code == 0
    assert all(model.licence in rows[role, name] for role, named in roles().items() for name, model in named.items())
    assert [rows["masks", name].split()[2] for name in ("detr", "grounded-sam")] == ["ready", "downloads"]
    assert "missing" in rows["geometry", "fast3r"] and "github.com/facebookresearch/fast3r" in shown.stdout
    assert "own visual odometry" in shown.stdout


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("numpy-1.26.4.dist-info/METADATA", "Name: numpy\nVersion: 1.26.4", "numpy is 1.26.4"),
        ("opencv_python-4.9.dist-info/METADATA", "Name: opencv-python\nVersion: 4.9", "uninstall --yes opencv-python "),
        ("cv2/__init__.py", "raise ImportError('libGL.so.1: no such file')", "libGL.*force-reinstall"),
    ],
)
def test_doctor_sees_what_other_installers_broke(name, content, words, tmp_path, monkeypatch):
    (tmp_path / name).parent.mkdir()
    (tmp_path / name).write_text(content)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(CannotRunError, match=words):
        doctor()
