import json

import numpy as np
import pytest
from PIL import Image

from sim_export.errors import CannotRunError
from tests.vipscene_core.perception.filmed import INTRINSICS, SHELL, WARDROBE, Filmed

ADAPTER = """
from tests.vipscene_core.perception.filmed import SHELL, WARDROBE, Filmed

class Masks(Filmed):
    models = {"masks": "mine"}
    made = []

    def __init__(self, device, progress):
        super().__init__([*SHELL, WARDROBE], headings=())

    def detect(self, rgb, tick):
        self.made.append(rgb)
        return super().detect(rgb, tick)
"""


@pytest.fixture
def footage(tmp_path):
    folder = tmp_path / "rgbd"
    for name in ("color", "depth", "pose"):
        (folder / name).mkdir(parents=True)
    for number, view in enumerate(Filmed([*SHELL, WARDROBE], range(120, 260, 30)).views):
        Image.fromarray(view.rgb).save(folder / "color" / f"{number}.png")
        Image.fromarray((view.depth * 1000).astype(np.uint16)).save(folder / "depth" / f"{number}.png")
        np.savetxt(folder / "pose" / f"{number}.txt", view.world_from_camera)
    np.savetxt(folder / "intrinsics.txt", np.diag([2, 2, 1]) @ INTRINSICS)
    return folder


def test_a_users_adapter_is_chosen_by_name_and_runs_again_once_it_is_edited(
    user_file, footage, make_world, tmp_path, monkeypatch
):
    user_file("models: {masks: {mine: {adapter: 'my_masks:Masks'}}}")
    options = {"source": footage, "models": {"masks": "mine"}, "clutter": "none", "device": "cpu"}
    with pytest.raises(CannotRunError, match="my_masks is not installed"):
        make_world(**options)
    (tmp_path / "my_masks.py").write_text(ADAPTER)
    monkeypatch.syspath_prepend(tmp_path)
    record = json.loads((make_world(**options).folder / "scene.json").read_text())
    assert record["models"]["masks"] == "mine"
    assert "wardrobe" in [each["category"] for each in record["objects"]]

    from my_masks import Masks

    first = len(Masks.made)
    make_world(**options)
    assert len(Masks.made) == first > 0
    (tmp_path / "my_masks.py").write_text(ADAPTER + "# edited")
    make_world(**options)
    assert len(Masks.made) == 2 * first
