"""Wan and Cosmos through diffusers' own classes, saved and loaded as the real ones are, with tiny random weights."""

import json
import sys
from dataclasses import replace
from types import SimpleNamespace

import accelerate
import av
import diffusers
import pytest
import torch
import transformers
from diffusers.pipelines.cosmos import pipeline_cosmos3_omni
from PIL import Image
from tokenizers import Tokenizer, models, pre_tokenizers

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.prompt.brief import Want
from vipscene_core.runtime.progress import silent
from vipscene_core.video import cosmos, diffusion, wan
from vipscene_core.video.shot import NoVideoError, Shot

WORDS = ["<pad>", "</s>", "<unk>", "<|vision_start|>", "bedroom", "kitchen"]


class Guardrail(pipeline_cosmos3_omni.CosmosSafetyChecker, torch.nn.Module):
    """The real one's weights are gated."""

    passes_video = True

    def __init__(self, *, model_mode=None):
        torch.nn.Module.__init__(self)
        self.model_mode = model_mode
        self.weight = torch.nn.Parameter(torch.zeros(1))

    dtype, device = torch.float32, torch.device("cpu")

    def check_text_safety(self, prompt):
        return "forbidden" not in prompt and (self.model_mode == "generation" or "sage" not in prompt)

    def check_video_safety(self, frames):
        return frames if self.passes_video else None


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("weights")
    words = Tokenizer(models.WordLevel({word: number for number, word in enumerate(WORDS)}, "<unk>"))
    words.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=words, pad_token="<pad>", eos_token="</s>", chat_template="{{ messages[-1].content }}"
    )
    vae = diffusers.AutoencoderKLWan(
        base_dim=4, z_dim=4, dim_mult=[1] * 4, num_res_blocks=1, latents_mean=[0.0] * 4, latents_std=[1.0] * 4,
        in_channels=12, out_channels=12, patch_size=2, is_residual=True, scale_factor_spatial=16,
    )  # fmt: skip
    scheduler = diffusers.UniPCMultistepScheduler(prediction_type="flow_prediction", use_flow_sigmas=True)
    text = transformers.UMT5Config(vocab_size=len(WORDS), d_model=8, d_kv=4, d_ff=8, num_layers=1, num_heads=2)
    transformer = diffusers.WanTransformer3DModel(
        num_attention_heads=2, attention_head_dim=12, in_channels=4, out_channels=4, text_dim=8, ffn_dim=8, num_layers=1
    )
    diffusers.WanPipeline(
        tokenizer, transformers.UMT5EncoderModel(text), vae, scheduler, transformer, expand_timesteps=True
    ).save_pretrained(folder / "wan")
    transformer = diffusers.Cosmos3OmniTransformer(
        head_dim=12, hidden_size=24, intermediate_size=8, latent_channel=4, patch_latent_dim=16, num_hidden_layers=2,
        num_attention_heads=2, num_key_value_heads=1, vocab_size=len(WORDS), rope_axes_dim=[2, 2, 2],
    )  # fmt: skip
    pipeline = diffusers.Cosmos3OmniPipeline(transformer, tokenizer, vae, scheduler, enable_safety_checker=False)
    pipeline.register_to_config(enable_safety_checker=True)
    pipeline.save_pretrained(folder / "cosmos")
    return folder


@pytest.fixture
def film(saved, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "cosmos_guardrail", SimpleNamespace(CosmosSafetyChecker=Guardrail))
    for adapter in (wan, cosmos):
        monkeypatch.setattr(adapter, "MODEL", replace(adapter.MODEL, weights={str(saved / adapter.MODEL.name): 0}))
        monkeypatch.setattr(adapter, "SAMPLING", replace(adapter.SAMPLING, width=64, height=32, frames=5, steps=2))

    def film(adapter, prompt="bedroom", photo=None, seed=0, progress=silent):
        adapter.film(Shot(prompt, photo, seed), tmp_path / "video.mp4", "cpu", progress)
        with av.open(tmp_path / "video.mp4") as video:
            frames = list(video.decode(video=0))
        return (len(frames), frames[0].width, frames[0].height), (tmp_path / "video.mp4").read_bytes()

    return film


@pytest.mark.parametrize("adapter", [wan, cosmos])
def test_a_video_follows_from_its_prompt_and_seed(film, adapter, capsys):
    told = []
    shape, content = film(adapter, progress=lambda *said: told.append(said))
    assert shape == (5, 64, 32)
    assert told[-2:] == [("video", 0.5), ("video", 1.0)]
    assert film(adapter)[1] == content
    assert content not in (film(adapter, seed=1)[1], film(adapter, "kitchen")[1])
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("adapter", [wan, cosmos])
def test_a_photo_sets_the_shape_and_the_content(film, adapter):
    red, blue = (film(adapter, photo=Image.new("RGB", (300, 600), colour)) for colour in ("red", "blue"))
    assert red[0] == blue[0] == (5, 32, 64)
    assert red[1] != blue[1]


@pytest.mark.parametrize("adapter", [wan, cosmos])
@pytest.mark.parametrize("way", ["model", "layer"])
def test_each_way_of_offloading_runs_in_half_precision(film, adapter, way, monkeypatch):
    offload = accelerate.cpu_offload  # diffusers hands it "cpu:0", to which it cannot move a parameter
    monkeypatch.setattr(accelerate, "cpu_offload", lambda model, device, **given: offload(model, "cpu", **given))
    monkeypatch.setenv("VIPSCENE_OFFLOAD", way)
    monkeypatch.setattr(adapter, "precision", lambda device: torch.bfloat16)
    assert film(adapter, photo=Image.new("RGB", (600, 300)))[0] == (5, 64, 32)


def test_cosmos_reads_one_json_caption_with_the_furniture_that_was_asked_for(film, monkeypatch, tmp_path):
    read, template = [], transformers.PreTrainedTokenizerBase.apply_chat_template

    def reading(tokenizer, messages, **options):
        read.append(messages[-1]["content"])
        return template(tokenizer, messages, **options)

    monkeypatch.setattr(transformers.PreTrainedTokenizerBase, "apply_chat_template", reading)
    cosmos.film(Shot('A "café"', None, 0, (Want("chair", 4, words="red chairs"),)), tmp_path / "a.mp4", "cpu", silent)
    caption = json.loads(read[0])
    assert (caption["temporal_caption"], caption["resolution"]) == ('A "café"', {"H": 32, "W": 64})
    assert [(each["description"], each["number_of_subjects"]) for each in caption["subjects"]] == [("red chairs", 4)]


def test_the_guardrail_stays_on(film, monkeypatch):
    assert film(cosmos, "a sage green sofa")[0] == (5, 64, 32)
    with pytest.raises(BadInputError, match="guardrail refuses the prompt"):
        film(cosmos, "forbidden")
    monkeypatch.setattr(Guardrail, "passes_video", False)
    with pytest.raises(NoVideoError, match="withheld"):
        film(cosmos)


def test_offloading_follows_the_free_memory():
    assert [diffusion.choose_offload(wan.MODEL.gpu, free) for free in (80, 24, 12, 2)] == [
        "none", "model", "layer", "layer",
    ]  # fmt: skip


def test_running_out_of_memory_names_the_setting_that_takes_less(film, monkeypatch):
    def exhausted(*_, **__):
        raise torch.OutOfMemoryError

    monkeypatch.setattr(diffusers.WanTransformer3DModel, "forward", exhausted)
    with pytest.raises(CannotRunError, match=r"VIPSCENE_OFFLOAD=model \(about 21 GB\)"):
        film(wan)
