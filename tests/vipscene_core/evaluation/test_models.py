"""SigLIP and SmolVLM with their real weights; CLIP and BLIP-2 as their real classes, with tiny random ones."""

import string

import pytest
import torch
import transformers as tf
from PIL import Image

from sim_export.errors import BadInputError
from vipscene_core.assets import builtin
from vipscene_core.evaluation.local_model import LocalModel
from vipscene_core.evaluation.matching import Embedder
from vipscene_core.evaluation.question import CRITERIA, Question
from vipscene_core.evaluation.views import views_of

TINY = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
EYE = TINY | {"image_size": 32, "patch_size": 16, "initializer_range": 0.5}
LONG = "a crate by the wall, " * 150


@pytest.fixture(scope="module")
def smol():
    return LocalModel("HuggingFaceTB/SmolVLM-256M-Instruct", "cpu")


def test_similarity_prefers_the_room_that_the_prompt_names(run, layout_file, box):
    rooms = [{"outline": [[0, 0], [3.5, 0], [3.5, 3], [0, 3]]}]

    def furnished_with(category, size):
        asset = next(entry.id for entry in builtin.entries() if entry.category == category)
        return layout_file(
            box(category, size, (size[0] / 2 + 0.01, 1.5), asset=asset), rooms=rooms, name=f"{category}.json"
        )

    bath, bed = furnished_with("toilet", (0.7, 0.4, 0.8)), furnished_with("bed", (2.0, 1.6, 1.0))
    result = run("score", bath, bed, "--prompt", "a bedroom with a double bed", "--json")
    first, second = result["worlds"]
    assert first["world"] == str(bath) and first["similarity"] < second["similarity"]
    assert result["models"] == {"similarity": "google/siglip-base-patch16-224"} and "clip_score" not in first


def test_the_local_judge_ranks_every_room_once(smol):
    answer = smol(Question("Compare the rooms A, B and C. <image>", [Image.new("RGB", (256, 256), "red")] * 3, "ABC"))
    assert list(answer) == list(CRITERIA)
    assert all(set(v["ranks"]) == set("ABC") and set(v["ranks"].values()) == {1, 2, 3} for v in answer.values())


def test_vqa_score_says_yes_to_what_is_there(smol):
    red = Image.new("RGB", (256, 256), "red")
    assert 0 < smol.vqa_score(red, "a dog on a beach") < smol.vqa_score(red, "the colour red") < 100


def test_clip_score_is_the_models_cosine_and_no_other_family_takes_its_name(tmp_path, run, worlds):
    letters = [letter + end for letter in string.ascii_lowercase + "," for end in ("", "</w>")]
    vocabulary = {token: index for index, token in enumerate(["<|startoftext|>", *letters, "<|endoftext|>"])}
    text = TINY | {"vocab_size": len(vocabulary), "bos_token_id": 0, "eos_token_id": len(vocabulary) - 1}
    torch.manual_seed(0)
    model = tf.CLIPModel(tf.CLIPConfig(text_config=text, vision_config=EYE, projection_dim=8)).eval()
    eye = tf.CLIPImageProcessor(size={"shortest_edge": 32}, crop_size=32)
    processor = tf.CLIPProcessor(eye, tf.CLIPTokenizer(vocab=vocabulary, merges=[]))
    picture = Image.open(views_of(worlds["full"]).top_down)
    with torch.no_grad():
        inputs = processor(text="a crate", images=picture, return_tensors="pt")
        cosine = float(model(**inputs).logits_per_image / model.logit_scale.exp())
        model.text_projection.weight *= 1 if cosine > 0 else -1
    for part in (model, processor):
        part.save_pretrained(tmp_path)
    command = ["score", worlds["full"], "--prompt", "a crate", "--no-similarity", "--json"]
    assert run(*command, "--clip", tmp_path)["worlds"][0]["clip_score"] == pytest.approx(100 * abs(cosine), abs=0.01)
    embedder = Embedder(str(tmp_path), "clip", "cpu")
    assert embedder.cosines([picture], LONG + "a bed") != embedder.cosines([picture], LONG + "a cot")
    with pytest.raises(BadInputError, match="is a siglip model"):
        run(*command, "--clip", "google/siglip-base-patch16-224")


def test_blip_score_is_the_matching_heads_chance_of_a_match(tmp_path, run, worlds):
    vocabulary = {token: index for index, token in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "crate"])}
    qformer = TINY | {"vocab_size": 8, "use_qformer_text_input": True}
    config = tf.Blip2Config(vision_config=EYE, qformer_config=qformer, num_query_tokens=2, image_token_index=6)
    model = tf.Blip2ForImageTextRetrieval(config)
    with torch.no_grad():
        model.itm_head.weight.zero_()
        model.itm_head.bias.copy_(torch.tensor([1.0, 3.0]).log())
    eye = tf.BlipImageProcessor(size={"height": 32, "width": 32})
    for part in (model, tf.Blip2Processor(eye, tf.BertTokenizer(vocab=vocabulary), num_query_tokens=2)):
        part.save_pretrained(tmp_path)
    command = ["score", worlds["full"], "--prompt", LONG, "--no-similarity", "--json", "--blip", tmp_path]
    assert run(*command)["worlds"][0]["blip_score"] == pytest.approx(75)
    model.save_pretrained(tmp_path, state_dict={k: v for k, v in model.state_dict().items() if "itm_head" not in k})
    with pytest.raises(BadInputError, match="itm_head"):
        run(*command)
