import numpy as np
import pytest
import trimesh

from sim_export.pose import Pose
from sim_export.render import Camera, photograph, studio
from sim_export.shapes import Material, Visual
from sim_export.solids import faceted
from sim_export.world import MASSLESS, Link, Model

BALL = faceted(np.array(trimesh.creation.icosphere(5, 0.5).triangles))
MODELS = [
    Model(name, (Link("base", MASSLESS, visuals=(Visual(BALL, Material(colour)),)),), world_from_model=Pose(at))
    for name, colour, at in (("red", (1, 0, 0, 1), (0, 0, 0)), ("blue", (0, 0, 1, 1), (0.6, 0.4, 0.1)))
]


@pytest.mark.parametrize(
    ("eye", "width", "height"), [((3, 1, 1), 64, 48), ((-2, 2, 3), 51, 77), ((0.6, -0.3, 0), 40, 40)]
)
def test_a_photograph_is_the_view_with_every_face_loaded(eye, width, height):
    camera = Camera(eye, (0.2, 0.2, 0), width=width, height=height)
    with studio(MODELS) as scene:
        whole = scene.view(camera)
    taken = photograph(MODELS, camera)
    assert (whole.model >= 0).any()
    assert all(np.array_equal(vars(taken)[name], values) for name, values in vars(whole).items())


def test_most_of_a_fine_mesh_need_not_be_loaded():
    assert Camera((3, 1, 1), (0, 0, 0), width=64, height=48).may_show(BALL).mean() < 0.1
