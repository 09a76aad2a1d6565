"""The models for a request. A large download or a paid call is only ever for a model that the user named."""

from __future__ import annotations

from collections.abc import Mapping

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.networks.readiness import is_installed, obstacles, to_download
from vipscene_core.networks.registry import ModelSet, ModelSpec, profiles, roles
from vipscene_core.request import Request
from vipscene_core.runtime.devices import choose_device, gpu

LANGUAGE = "language"
"""The role that takes any name: a model at the user's own endpoint."""
_STEREO = "colmap"  # the geometry model that has tracks


def check_names(models: Mapping[str, str]) -> None:
    for role, name in models.items():
        if role == LANGUAGE:
            continue
        if role not in roles():
            raise BadInputError(f"models: {role!r:.40} is no role; the roles are {', '.join([*roles(), LANGUAGE])}")
        if name not in roles()[role]:
            raise BadInputError(f"models: {role} should be one of {', '.join(roles()[role])}, not {name!r:.40}")


def _perceiving(profile: str) -> dict[str, ModelSpec]:
    return {role: model for role, model in profiles()[profile].items() if role != "video"}


def default_profile(device: str) -> str:
    """Asks torch only where `full` is all there, so that bad footage is refused without it."""
    full = _perceiving("full").values()
    is_there = all(map(is_installed, full)) and not to_download(*full)
    return "full" if is_there and choose_device(device) != "cpu" else "lite"


def perception_models(request: Request) -> ModelSet:
    cast = _perceiving(request.profile or default_profile(request.device))
    cast |= {role: roles()[role][name] for role, name in request.models.items() if role in cast}
    geometry, scales = cast["geometry"].name, roles()["scale"]
    if cast["depth"].adapter and geometry != _STEREO:
        raise BadInputError(
            f"models: depth={cast['depth'].name} needs geometry={_STEREO}, whose tracks it is fitted to"
        )
    # A scale with the name of a geometry model is that model's own, so it comes and goes with it.
    is_stranded = cast["scale"].name in roles()["geometry"] and cast["scale"].name != geometry
    if "scale" in request.models:
        if is_stranded:
            raise BadInputError(f"models: scale={cast['scale'].name} needs geometry={cast['scale'].name}")
    elif is_stranded or cast["scale"] is scales["sizes"]:
        cast["scale"] = scales.get(geometry, scales["sizes"])
    return cast


def video_model(request: Request) -> ModelSpec:
    """The one named; or the profile's; or else one that is downloaded already."""
    known = roles()["video"]
    if "video" in request.models:
        return known[request.models["video"]]
    if usual := profiles()[request.profile or "lite"].get("video"):
        found = gpu(choose_device(request.device))
        is_small = found is not None and (found.total < usual.gpu["model"] or not found.bfloat16)
        return known["wan"] if is_small and request.profile == "full" else usual
    for model in known.values():
        if model.weights and not to_download(model) and not obstacles(model, request.device):
            return model
    offers = [
        f"--models video={name} ({'paid' if model.key else f'{sum(model.weights.values()):g} GB'})"
        for name, model in known.items()
    ]
    raise CannotRunError(
        f"the video route needs a video model, and none is ready. Choose {' or '.join(offers)}; `vipscene doctor` "
        "shows what each needs. --route prior makes a room from a prompt without one"
    )
