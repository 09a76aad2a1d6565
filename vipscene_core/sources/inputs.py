"""What a request starts from: the brief of its prompt, and the layout of its source."""

from __future__ import annotations

from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.catalogue.files import refresh, user_files
from vipscene_core.catalogue.references import check_references
from vipscene_core.catalogue.rooms import ANY_ROOM, room_kinds
from vipscene_core.model.observation import Observation
from vipscene_core.networks.choice import LANGUAGE, check_names, perception_models
from vipscene_core.networks.registry import profiles
from vipscene_core.prompt.brief import Brief
from vipscene_core.prompt.edits import Edit, read_edits
from vipscene_core.prompt.reading import check_buildable, read_prompt
from vipscene_core.prompt.semantics.workplaces import with_annexes
from vipscene_core.request import Request
from vipscene_core.runtime.install import is_light, require_full_install
from vipscene_core.runtime.progress import Progress
from vipscene_core.runtime.yaml_files import naming_file
from vipscene_core.sources.layout_file import read_json_source
from vipscene_core.sources.maps.files import map_file_of
from vipscene_core.sources.routing import check_route, is_layout_file, is_usd_scan, takes_video_route


def load_catalogue() -> None:
    """Take up the user's catalogue files as they are now, and refuse any fault in them before work begins."""
    refresh()
    if user_files():
        from vipscene_core.assets.builtin.design import designs
        from vipscene_core.assets.builtin.finishes import finishes

        check_references()
        finishes()
        designs()
        profiles()


def edits_of(request: Request) -> list[Edit]:
    """Empty unless the prompt says what to change in the request's source."""
    if not (request.source and request.prompt) or takes_video_route(request):
        return []
    edits = read_edits(request.prompt, of_a_world=request.source.name == "scene.json" and not request.variation)
    if edits and request.variation:
        raise BadInputError("an edit leaves all else as it is, and a variation does not; make one after the other")
    if edits and LANGUAGE in request.models:
        raise BadInputError(f"an edit is read by rule, not by a language model; leave out --models {LANGUAGE}=...")
    return edits


def read_brief(request: Request) -> Brief | None:
    """Reading may download a model or ask an endpoint, so what cannot be done is refused first."""
    check_names(request.models)
    check_route(request)
    if filmed := takes_video_route(request):
        require_full_install("the video route")
        from vipscene_core.video.route import prepare

        prepare(request)
    if not request.prompt.strip() or edits_of(request):
        return None
    brief = read_prompt(request.prompt, room_size=request.room_size, language_model=request.models.get(LANGUAGE))
    if request.source is None and not filmed:
        check_buildable(brief)
        return with_annexes(brief)
    return brief


def _of_kind(seen: Observation, brief: Brief | None) -> Observation:
    """The prompt says what kind of room the footage shows."""
    if brief is None or brief.rooms[0].kind == ANY_ROOM:
        return seen
    first, *others = seen.layout.rooms
    return replace(seen, layout=seen.layout.but(rooms=(first.but(kind=brief.rooms[0].kind), *others)))


def _mapped(path: Path, request: Request, progress: Progress) -> Observation:
    from vipscene_core.sources.maps.map_file import read_map

    grid = read_map(path)
    progress("map", 0.0)
    from vipscene_core.sources.maps.building import layout_of_map  # after the file's faults, which need no OpenCV

    with naming_file(path):
        return Observation(layout_of_map(grid, request.robot_height, request.lidar_height), {"kind": "map"})


def _scanned(path: Path) -> Observation:
    if find_spec("pxr") is None:
        raise CannotRunError("a USDZ scan needs an extra: pip install 'vipscene[usd]'")
    from vipscene_core.sources.scans.building import observe_scan
    from vipscene_core.sources.scans.usdz_file import capture_of_usdz

    with naming_file(path):
        return observe_scan(capture_of_usdz(path))


def read_source(request: Request, progress: Progress, brief: Brief | None = None) -> Observation | None:
    """None where the layout prior is to make the layout."""
    source = request.source
    outdoor = brief is not None and all(room_kinds()[room.kind].outdoor for room in brief.rooms)

    def observe(footage: Path) -> Observation:
        from vipscene_core.sources.footage import PerceptionSettings, observe_footage

        topics = {str(role): topic for role, topic in request.topics.items()}
        settings = PerceptionSettings(
            perception_models(request), outdoor, request.camera_height, request.known_size, topics
        )
        return observe_footage(footage, settings, request.device, progress)

    if takes_video_route(request):
        from vipscene_core.sources.agreement import checked
        from vipscene_core.video.route import observe_generated

        def observe_checked(video: Path) -> Observation:
            seen = observe(video)
            return checked(seen, request, progress) if seen.checks else seen

        return _of_kind(observe_generated(request, brief, outdoor, observe_checked, progress), brief)
    if source is None:
        return None
    if (source / "scene.json").is_file():
        raise BadInputError(f"{source} is a world folder; give its scene.json or its layout.json")
    if map_file := map_file_of(source):
        return _mapped(map_file, request, progress)
    if source.suffix.lower() == ".pgm":
        raise BadInputError(f"{source}: a map's image has no scale; give the YAML file that names it")
    if is_layout_file(source):
        return read_json_source(source)
    if is_usd_scan(source):
        return _scanned(source)
    if source.exists():
        require_full_install(f"{source.name} is no layout, map or scan, and footage")
    elif is_light():
        raise BadInputError(f"{source}: no such file or folder")
    return _of_kind(observe(source), brief)
