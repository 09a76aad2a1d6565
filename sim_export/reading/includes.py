"""Opening a world's models and all that they include."""

from __future__ import annotations

import re
import xml.etree.ElementTree as ET
from pathlib import Path
from urllib.parse import unquote

from sim_export.errors import BadInputError, ModelError
from sim_export.reading.actors import read_actor
from sim_export.reading.description import Description
from sim_export.reading.elements import pose_of, version_of, words
from sim_export.reading.resources import Resources
from sim_export.reading.scopes import Scope
from sim_export.reading.urdf import urdf_as_model
from sim_export.writers.markup import add

MAX_MODELS = 20_000
_MAX_DEPTH = 32
_STOCK = re.compile(
    r"(?:model:/|https?://fuel\.[\w.]+/1\.0/openrobotics/models)/(?P<name>sun|ground[ _]plane)(?:/\d+|/tip)?/?",
    re.IGNORECASE,
)
"""The two models that Gazebo Classic came with, and their copies on Fuel."""


def name_of(element: ET.Element) -> str:
    """Of a <model> or <include>, before any file has been opened."""
    return element.get("name") or words(element, "name") or words(element, "uri").rstrip("/").rpartition("/")[2]


def _ground_plane() -> ET.Element:
    model = ET.Element("model", name="ground_plane")
    add(model, "static", "true")
    add(add(model, "link", name="link"), "collision/geometry/plane")
    return model


class Opener:
    """Fills scopes with their members. What it cannot open goes to the description's faults."""

    def __init__(self, resources: Resources, description: Description) -> None:
        self._resources, self._description, self._count = resources, description, 0
        self._models: dict[Path, tuple[ET.Element | None, str]] = {}

    def _model_in(self, file: Path) -> tuple[ET.Element | None, str]:
        """The model that an included file holds, or None for a light or an actor; and its version of SDF."""
        if file not in self._models:
            root = self._resources.xml(file)
            model = urdf_as_model(root) if root.tag == "robot" else root.find("model")
            if model is None and root.find("light") is None and root.find("actor") is None:
                raise ModelError(f"{file.name} holds no <model>")
            self._models[file] = model, version_of(root)
        return self._models[file]

    def _included(self, include: ET.Element, parent: Scope, chain: tuple[Path, ...]) -> Scope | None:
        uri = words(include, "uri")
        if (stock := _STOCK.fullmatch(unquote(uri))) and not self._resources.locate(uri, parent.file):
            if stock["name"].lower() == "sun":
                return None
            scope = Scope(_ground_plane(), parent.file, "", words(include, "name") or "ground_plane", parent, include)
            self._description.notes.append((scope.full_name, f"{uri} was not found, and is taken to be a plane"))
            return scope
        file = self._resources.find(uri, parent.file)
        if file.resolve() in chain:
            ring = " includes ".join(map(str, (*chain[chain.index(file.resolve()) :], file.resolve())))
            raise BadInputError(f"{chain[0]}: its includes form a cycle: {ring}")
        model, version = self._model_in(file)
        if file in self._resources.unversioned:
            name = parent.full_name or words(include, "name") or name_of(include if model is None else model)
            self._description.refusals.append((name, f"the model.config of {uri} gives its <sdf> no version"))
        if model is None:
            for actor in self._resources.xml(file).iterfind("actor"):
                self._add_actor(actor, parent, include)
            return None
        scope = Scope(model, file, version, words(include, "name") or name_of(model), parent, include)
        if include.find("experimental:params") is not None:
            self._description.faults.append((scope.full_name, "<experimental:params> is not supported"))
        return scope

    def _add_actor(self, actor: ET.Element, parent: Scope, include: ET.Element | None = None) -> None:
        """An <include> may give it another name and pose."""
        name = (include is not None and words(include, "name")) or name_of(actor) or actor.tag
        pose, _ = pose_of(actor if include is None or include.find("pose") is None else include)
        self._description.people.append(read_actor(actor, name, parent.world_from_model @ pose))

    def _open(self, element: ET.Element, parent: Scope, chain: tuple[Path, ...]) -> None:
        """Add a <model> or <include> to a scope."""
        self._count += 1
        if self._count > MAX_MODELS or len(chain) > _MAX_DEPTH:
            raise BadInputError(f"{chain[0]}: past the limit of {MAX_MODELS} models, or {_MAX_DEPTH} deep")
        scope: Scope | None = Scope(element, parent.file, parent.version, name_of(element), parent)
        if element.tag == "include" and (scope := self._included(element, parent, chain)):
            chain = (*chain, scope.file.resolve())
        if scope is not None:
            self.fill(scope, chain)
            for name, declared in scope.members.items() if scope.merged else [(scope.name, scope)]:
                parent.declare(name, declared)
            parent.nested.append(scope)

    def fill(self, scope: Scope, chain: tuple[Path, ...]) -> None:
        """Declare a scope's members, and open the models in it. `chain` holds the files that led here."""
        for tag in ("link", "frame"):
            for member in scope.element.iterfind(tag):
                scope.declare(member.get("name", ""), (scope, member))
        for member in scope.element:
            try:
                if member.tag in ("model", "include"):
                    self._open(member, scope, chain)
                elif member.tag == "actor":
                    self._add_actor(member, scope)
            except ModelError as error:
                self._description.faults.append((scope.full_name or name_of(member) or member.tag, str(error)))
        for member in scope.element.iterfind("joint"):
            scope.declare(member.get("name", ""), (scope, member))
