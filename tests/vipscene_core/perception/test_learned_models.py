"""The large models' adapters. Those from git are stood in for by exact answers in their makers' conventions."""

import sys
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
import torch
import transformers
from scipy.spatial.transform import Rotation

from tests.vipscene_core.reconstruction.test_walks import arc, filmed
from vipscene_core.catalogue.labels import label_set
from vipscene_core.footage import open_footage
from vipscene_core.footage.frames import Footage, Frame
from vipscene_core.model.detections import Detections
from vipscene_core.networks.adapters import depth_anything, grounding_dino, mast3r
from vipscene_core.networks.registry import profiles, roles
from vipscene_core.perception import backends
from vipscene_core.perception.room import scale
from vipscene_core.perception.room.learned_scale import checked_by_sizes, median_ratio
from vipscene_core.perception.room.masked_floor import stand_on_masks
from vipscene_core.perception.segmentation import grounded
from vipscene_core.perception.segmentation.matched_tracking import by_matches
from vipscene_core.reconstruction.learned import fast3r, mapanything
from vipscene_core.reconstruction.views import View, depth_maps
from vipscene_core.runtime.progress import silent

FOCAL, WRONG = 400.0, 0.37
ROOM = np.array([[-2.0, -1.0, -1.0], [3.0, 1.5, 4.0]])
"""In the first camera's frame, so the floor is at y = 1.5."""


class Pretrained:
    @classmethod
    def from_pretrained(cls, name, **_):
        return cls()

    def to(self, *_):
        return self

    eval = set_max_parallel_views_for_head = to


@pytest.fixture
def install(monkeypatch):
    def install(module, name, **methods):
        monkeypatch.setitem(sys.modules, module, SimpleNamespace(**{name: type(name, (Pretrained,), methods)}))

    return install


def pose(index, step=0.08):
    matrix = np.eye(4)
    matrix[:3, :3] = Rotation.from_euler("yx", (0.04 * index, -0.03 * index)).as_matrix()
    matrix[:3, 3] = step * index, 0, step * index / 2
    return matrix


def walk(size, tmp_path):
    """Each pixel's red and green say where in the frame it is, so that an input shows how it was cut."""
    x, y = np.meshgrid(*((np.arange(side) + 0.5) / side * 255 for side in size))
    rgb = np.dstack([x, y, 0 * x]).round().astype(np.uint8)
    return Footage(tmp_path, "video", 75, 75, lambda rows: (Frame(i, rgb) for i in rows), np.arange(75) / 15)


def traced(image, levels, size, world_from_camera):
    """For a model's input: the exact (h, w) depth and (h, w, 3) points of the room, and the intrinsics."""
    rgb = image[0].permute(1, 2, 0).double().numpy() * levels[1] + levels[0]
    rays, intrinsics = [], np.eye(3)
    for axis, line in enumerate((rgb[0, :, 0], rgb[:, 0, 1])):
        slope, start = np.polyfit(np.arange(len(line)), (line - 0.5) * size[axis] / FOCAL, 1)
        rays.append(start + slope * np.arange(len(line)))
        intrinsics[axis, (axis, 2)] = 1 / slope, -start / slope
    rays = np.dstack([*np.meshgrid(*rays), np.ones(rgb.shape[:2])]) @ world_from_camera[:3, :3].T
    depth = ((ROOM[:, None, None] - world_from_camera[:3, 3]) / rays).max(axis=0).min(axis=2)
    return depth, world_from_camera[:3, 3] + rays * depth[..., None], intrinsics


def as_fast3r(points):
    points = torch.tensor(points * WRONG, dtype=torch.float32)[None]
    return {"pts3d_in_other_view": points, "conf": 1 + points.isfinite().all(dim=3).float()}


def install_geometry(install, size, step=0.08):
    def call(_, views):
        assert all(side % 16 == 0 for side in views[0]["img"].shape[2:])
        return [as_fast3r(traced(view["img"], (0.5, 0.5), size, pose(i, step))[1]) for i, view in enumerate(views)]

    def infer(_, views, **options):
        assert sorted(views[0]["img"].shape[2:]) in [[side, 518] for side in (168, 252, 294, 336, 392, 518)]
        torch.backends.cuda.matmul.allow_tf32 = True  # as importing the real one does
        for index, view in enumerate(views):
            depth, _, intrinsics = traced(view["img"], mapanything.IMAGENET, size, pose(index, step))
            found = {"depth_z": depth[..., None], "mask": depth[..., None] > 0, "intrinsics": intrinsics}
            yield {key: torch.tensor(x)[None] for key, x in (found | {"camera_poses": pose(index, step)}).items()}

    install("fast3r.models.fast3r", "Fast3R", __call__=call)
    install("mapanything.models", "MapAnything", infer=infer)


@pytest.mark.parametrize(("adapter", "unit"), [(fast3r, WRONG), (mapanything, 1.0)])
@pytest.mark.parametrize("size", [(640, 354), (420, 640)])
def test_cameras_and_pixels_land_where_they_are_whatever_is_cut_off(install, tmp_path, adapter, unit, size):
    install_geometry(install, size)
    views = adapter.reconstruct(walk(size, tmp_path), "cpu", silent).views
    assert len(views) == 11 and not torch.backends.cuda.matmul.allow_tf32
    last = views[-1].moved(np.eye(3), np.zeros(3), 1 / unit)
    assert last.world_from_camera == pytest.approx(pose(10), abs=0.01)
    assert last.rgb.shape[:2] == tuple(2 * side for side in last.depth.shape)
    where_masks_are = torch.tensor(cv2.resize(last.rgb, last.depth.shape[::-1]) / 255).permute(2, 0, 1)[None]
    true = traced(where_masks_are, (0, 1), size, pose(10))[1]
    assert np.linalg.norm(depth_maps([last], "cpu").points[0].numpy() - true, axis=2).mean() < 0.015


@pytest.mark.parametrize("adapter", [fast3r, mapanything])
def test_a_camera_that_only_turns_gives_a_single_viewpoint(install, tmp_path, adapter):
    install_geometry(install, (640, 160), step=0)
    assert adapter.reconstruct(walk((640, 160), tmp_path), "cpu", silent).single_viewpoint


def test_the_floor_comes_from_its_masks_even_where_they_stray(install, tmp_path):
    install_geometry(install, (640, 480))
    views = mapanything.reconstruct(walk((640, 480), tmp_path), "cpu", silent).views

    def lower_half(rgb):
        return rgb[::2, ::2, 1] > 128

    upright, seen = stand_on_masks(lower_half, views, "cpu", silent)
    assert seen
    assert [view.position[2] for view in upright] == pytest.approx([1.5] * len(views), abs=0.01)
    assert not stand_on_masks(lambda rgb: lower_half(rgb) & False, views[-2:], "cpu", silent)[1]


def test_the_paper_profile_recovers_the_scale_of_exact_point_maps(install, shared_data):
    footage = open_footage(shared_data / "footage" / "house_bedroom" / "rgbd")
    frames = list(footage.read(range(footage.count)))
    halved, first = np.diag([0.5, 0.5, 1]) @ footage.intrinsics, np.linalg.inv(footage.poses[0])
    true = [View(frame.rgb, frame.depth, halved, first @ footage.poses[frame.index]) for frame in frames]
    points = np.where(np.array([view.depth for view in true])[..., None] > 0, depth_maps(true, "cpu").points, np.nan)
    order, rng = iter(true), np.random.default_rng(0)

    def infer(_, rgb):
        """Each frame is off by a few per cent, and a tenth of it is far off."""
        depths = np.array([next(order).depth * rng.normal(1, 0.03) for _ in rgb])
        depths[:, : depths.shape[1] // 10] *= 3
        return {"depth": torch.nn.functional.interpolate(torch.tensor(depths)[:, None], rgb.shape[2:])}

    def call(_, views):
        return [as_fast3r(cv2.resize(each, views[0]["img"].shape[:1:-1])) for each in points]

    install("fast3r.models.fast3r", "Fast3R", __call__=call)
    install("unidepth.models", "UniDepthV2", infer=infer)
    profile = backends.profile_of(profiles()["paper"])
    views = profile.geometry(footage, "cpu", silent).views
    factor = profile.gauge(views, "cpu", silent)
    print(f"scale error {factor * WRONG - 1:.2%}")
    assert factor * WRONG == pytest.approx(1, abs=0.02)
    walked = [np.linalg.norm(each[-1].position - each[0].position) for each in (views, true)]
    assert walked[0] * factor == pytest.approx(walked[1], rel=0.02)


@pytest.mark.parametrize(("by_sizes", "factor"), [(1.15, 1.0), (1.8, 1.8)])
def test_furniture_sizes_overrule_only_a_gross_error(by_sizes, factor, monkeypatch):
    monkeypatch.setitem(checked_by_sizes.__globals__, "from_priors", lambda *_: scale.Scale(by_sizes, "sizes", 0.08))
    assert checked_by_sizes("model", [], []).factor == factor


def test_masks_are_tracked_by_matches_across_a_missed_detection(install, monkeypatch):
    """Two squares side by side, which move by 60 pixels a frame: further than their own width."""

    def forward(_, *sides):
        return [{"desc": side["img"].permute(0, 2, 3, 1)} for side in sides]

    def reciprocal(one, other, *_, **__):
        places = [[np.argwhere(side[..., c].numpy() > 0.9)[:, ::-1] for c in (0, 1)] for side in (one, other)]
        return [np.vstack([each[np.linspace(0, len(each) - 1, 30).astype(int)] for each in side]) for side in places]

    install("mast3r.model", "AsymmetricMASt3R", __call__=forward)
    monkeypatch.setitem(sys.modules, "mast3r.fast_nn", SimpleNamespace(fast_reciprocal_NNs=reciprocal))
    pictures, detections = np.zeros((4, 378, 640, 3), np.uint8), []
    for view, (rgb, channels) in enumerate(zip(pictures, ([0, 1], [1, 0], [], [0, 1]), strict=True)):
        rgb[12:32, 60 * view + 20 : 60 * view + 40, 0] = rgb[12:32, 60 * view + 80 : 60 * view + 100, 1] = 255
        masks = rgb[::2, ::2].transpose(2, 0, 1)[channels] > 0
        detections.append(Detections(masks, np.zeros(0), np.zeros(0)))
    matcher = mast3r.Mast3r("cpu")
    assert matcher([tuple(pictures[:2])])[0][0, 0] * (640, 378) == pytest.approx((20.6, 13), abs=1.2)
    tracks = by_matches(matcher, list(pictures), detections, silent)
    assert sorted(tracks) == [[(0, 0), (1, 1), (3, 0)], [(0, 1), (1, 0), (3, 1)]]


@pytest.fixture
def tiny_depth_anything(tmp_path, monkeypatch):
    backbone = transformers.Dinov2Config(
        hidden_size=8, num_hidden_layers=4, num_attention_heads=1, out_indices=[1, 2, 3, 4], reshape_hidden_states=False
    )
    config = transformers.DepthAnythingConfig(
        backbone_config=backbone, reassemble_hidden_size=8, neck_hidden_sizes=[4] * 4, fusion_hidden_size=4,
        head_hidden_size=4, depth_estimation_type="metric", max_depth=20,
    )  # fmt: skip
    transformers.DepthAnythingForDepthEstimation(config).save_pretrained(tmp_path)
    monkeypatch.setattr(depth_anything, "METRIC", str(tmp_path))
    monkeypatch.setattr(depth_anything, "RELATIVE", str(tmp_path))


def test_an_untrained_depth_anything_runs_in_the_depth_role_and_spoils_nothing(tiny_depth_anything):
    footage, cast = filmed(arc(4, 18)), profiles()["lite"]
    plain = backends.profile_of(cast).geometry(footage, "cpu", silent)
    fused = backends.profile_of({**cast, "depth": roles()["depth"]["depth-anything"]}).geometry(footage, "cpu", silent)
    assert "Depth-Anything" in fused.method and np.mean(fused.views[1].depth == plain.views[1].depth) > 0.99


def test_depth_anything_gives_a_scale_through_its_real_class(tiny_depth_anything):
    views = [View(np.zeros((60, 80, 3), np.uint8), np.full((30, 40), 4, np.float32), np.eye(3), np.eye(4))] * 5
    # Untrained, it gives the middle of its range: 10 m.
    assert median_ratio(depth_anything.metric("cpu"), views, silent) == pytest.approx(2.5, rel=0.01)


@pytest.fixture
def tiny_dino(tmp_path, monkeypatch):
    torch.manual_seed(0)
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted({*" ".join(label_set().labels).split()})]
    words += [f"[unused{number}]" for number in range(len(words), 1030)]
    words[2], words[3], words[101], words[102], words[1012] = words[101], words[102], "[CLS]", "[SEP]", "."  # as BERT's
    transformers.BertTokenizer(vocab={word: number for number, word in enumerate(words)}).save_pretrained(tmp_path)
    config = transformers.GroundingDinoConfig(
        backbone_config=transformers.SwinConfig(embed_dim=8, depths=[1] * 4, num_heads=[1] * 4, out_indices=[2, 3, 4]),
        text_config={"vocab_size": 1030, "hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1},
        d_model=32, encoder_layers=1, decoder_layers=2, encoder_ffn_dim=16, decoder_ffn_dim=16, num_queries=4,
    )  # fmt: skip
    transformers.GroundingDinoForObjectDetection(config).save_pretrained(tmp_path)
    monkeypatch.setattr(grounding_dino, "NAME", str(tmp_path))
    monkeypatch.setattr(grounding_dino, "SHORTER", 224)


def test_grounded_sam_names_a_box_by_all_the_tokens_of_a_name(tiny_dino):
    """Through the real Grounding DINO class, whose answer is then set, and the real SAM."""
    recogniser, labels = grounded.GroundedSam("cpu", silent), list(label_set().labels)
    dino, firing = recogniser._dino, ["coffee", "table"]

    def answer(_, args, given, output):
        tokens = dino._tokenizer.convert_ids_to_tokens(given["input_ids"][0])
        output.logits[:] = -9
        output.logits[0, 0, : len(tokens)] = torch.tensor([1.0 if token in firing else -9.0 for token in tokens])
        output.pred_boxes[0, 0] = torch.tensor([0.25, 0.75, 0.3, 0.3])

    dino._model.register_forward_hook(answer, with_kwargs=True)
    rgb = np.full((240, 320, 3), 220, np.uint8)
    rgb[144:216, 32:128] = 120, 60, 20
    found = recogniser.detect(rgb, lambda: None)
    [mask], [names], [detected] = found.masks, found.names, found.detected
    assert np.mean(mask != (rgb[::2, ::2, 0] == 120)) < 0.01
    assert labels[names.argmax()] == labels[recogniser.name(rgb, mask).argmax()] == "coffee table"
    assert np.flatnonzero(detected).tolist() == [labels.index("coffee table")]
    firing.clear()
    assert recogniser.detect(rgb, lambda: None).masks.shape == (0, 120, 160)
    assert not recogniser.find(rgb, "floor").any()
