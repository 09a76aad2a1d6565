"""Worlds as MuJoCo's MJCF."""

from __future__ import annotations

import itertools
from pathlib import PurePosixPath

from lxml import etree

from sim_export.inertia import principal
from sim_export.mesh_formats.textures import has_alpha
from sim_export.people import PERSON_CLASS
from sim_export.people.figure import figure
from sim_export.pose import Pose, Vec3
from sim_export.shapes import Box, Collider, Cylinder, Hull, Material, Mesh, Sphere
from sim_export.solids import distinct
from sim_export.world import BUILDING_CLASSES, GRAVITY, Link, Model, World
from sim_export.writers.actors import add_mocap_body
from sim_export.writers.markup import Element, add, text, write_xml
from sim_export.writers.meshfiles import MeshFiles
from sim_export.writers.mjcf_lights import add_lighting

_LOOKS, _COLLIDES = "vipscene_visual", "vipscene_collision"  # classes, so that an included robot keeps its own defaults
_LIBRARY = "vipscene"
# MJX cannot collide a cylinder with a box or a mesh, and wants no face of over 20 corners.
_PRISM = Hull(Cylinder(1, 1).vertices[::2])


def _placement(pose: Pose) -> dict[str, tuple[float, ...]]:
    x, y, z, w = pose.quaternion
    return {"pos": pose.xyz, "quat": (w, x, y, z)} if any(pose.rpy) else {"pos": pose.xyz}


def _blended(material: Material) -> tuple[float, ...]:
    """Its colour. MuJoCo heeds a texture's alpha only on what is not quite opaque."""
    *rgb, opacity = material.colour
    return *rgb, min(opacity, 0.99) if material.texture and has_alpha(material.texture) else opacity


class _Assets:
    """Declares each mesh and material once.

    Meshes and textures are in a model of their own, which the world attaches. It keeps its own folders, whereas a
    `meshdir` that an included robot sets would hold for every file that the world named itself.
    """

    def __init__(self, root: Element, meshes: MeshFiles, prefix: str) -> None:
        self.files, self._prefix = meshes, prefix
        self._element, self._names = add(root, "asset"), dict[object, str]()
        self._library = etree.Element("mujoco", model=_LIBRARY)
        add(self._library, "compiler", assetdir="../" * prefix.count("/"))
        self._declared = add(self._library, "asset")
        add(self._library, "worldbody/body", name="assets")

    def attach(self, worldbody: Element) -> None:
        write_xml(self._library, self.files.folder / "assets.xml")
        add(self._element, "model", name=_LIBRARY, file=f"{self._prefix}assets.xml")
        add(worldbody, "attach", model=_LIBRARY, body="assets", prefix=f"{_LIBRARY}/")

    def mesh(self, file: str, scale: Vec3 = (1.0, 1.0, 1.0)) -> str:
        if (key := (file, text(scale))) not in self._names:
            name = self._names[key] = f"mesh_{len(self._names)}_{PurePosixPath(file).stem}"
            # A poster has no volume, from which MuJoCo would otherwise want to work out an inertia.
            add(self._declared, "mesh", name=name, file=self._prefix + file, scale=scale, inertia="shell")
        return f"{_LIBRARY}/{self._names[key]}"

    def _texture(self, png: bytes) -> str:
        if png not in self._names:
            file = self.files.texture(png)
            self._names[png] = f"texture_{PurePosixPath(file).stem}"
            channels = 4 if has_alpha(png) else 3
            add(
                self._declared, "texture", name=self._names[png], type="2d", file=self._prefix + file, nchannel=channels
            )
        return f"{_LIBRARY}/{self._names[png]}"

    def material(self, material: Material) -> str:
        if material not in self._names:
            textured = {} if material.texture is None else {"texture": self._texture(material.texture)}
            name = self._names[material] = f"vipscene_material_{len(self._names)}"
            # Light adds up on the screen here, where a little goes further.
            gloss = 1 - material.roughness
            shading = {"specular": gloss, "shininess": gloss, "emission": material.emission / 2}
            pbr = {"roughness": material.roughness, "metallic": material.metalness}
            add(self._element, "material", name=name, rgba=_blended(material), **shading, **pbr, **textured)
        return self._names[material]


def _collider(body: Element, collider: Collider, friction: float, assets: _Assets) -> None:
    shape = collider.shape
    if isinstance(shape, Box):
        form = {"type": "box", "size": text([side / 2 for side in shape.size])}
    elif isinstance(shape, Cylinder):
        scale = shape.radius, shape.radius, shape.length
        form = {"type": "mesh", "mesh": assets.mesh(assets.files.collider(_PRISM), scale)}
    elif isinstance(shape, Sphere):
        form = {"type": "sphere", "size": text(shape.radius)}
    else:
        form = {"type": "mesh", "mesh": assets.mesh(assets.files.collider(shape))}
    add(body, "geom", friction=collider.friction or friction, **_placement(collider.link_from_shape), **form)


def _is_one_triangle(mesh: Mesh) -> bool:
    return len(distinct(mesh.vertices[mesh.faces[:64].ravel()])[0]) <= 3


def _body(parent: Element, model: Model, link: Link, parent_from_link: Pose, assets: _Assets) -> Element:
    """The base is the body of the model's name; other bodies, joints and sites are MODEL.NAME."""
    name = model.name if link is model.links[0] else f"{model.name}.{link.name}"
    body = add(parent, "body", name=name, childclass=_COLLIDES, **_placement(parent_from_link))
    moments, link_from_axes = principal(link.inertial)
    diagonal = " ".join(f"{moment:.8g}" for moment in moments)
    add(body, "inertial", mass=link.inertial.mass, diaginertia=diagonal, **_placement(link_from_axes))
    for collider in link.colliders:
        _collider(body, collider, link.friction, assets)
    for visual in link.visuals:
        if not _is_one_triangle(visual.mesh):  # which MuJoCo refuses
            mesh = assets.mesh(assets.files.visual(visual), visual.scale)
            label = BUILDING_CLASSES[visual.part] if visual.part else model.label
            add(body, "geom", **{"class": _LOOKS}, mesh=mesh, material=assets.material(visual.material), user=label)
    for frame in link.frames:
        add(body, "site", name=f"{model.name}.{frame.name}", group=3, **_placement(frame.link_from_frame))
    return body


def _model(worldbody: Element, contact: Element, model: Model, assets: _Assets) -> None:
    links, base = {link.name: link for link in model.links}, model.links[0]
    bodies = {base.name: _body(worldbody, model, base, model.world_from_model @ base.model_from_link, assets)}
    if not model.fixed:
        add(bodies[base.name], "freejoint", name=model.name)
    for joint in model.joints:
        child = links[joint.child]
        pose = links[joint.parent].model_from_link.inverse() @ child.model_from_link
        bodies[joint.child] = _body(bodies[joint.parent], model, child, pose, assets)
        add(
            bodies[joint.child],
            "joint",
            name=f"{model.name}.{joint.name}",
            type="hinge" if joint.kind == "revolute" else "slide",
            axis=joint.axis,
            limited="true",
            range=(joint.lower, joint.upper),
            damping=joint.damping,
            frictionloss=joint.friction,
        )
    for first, second in itertools.combinations(bodies.values(), 2):  # as in the other engines
        add(contact, "exclude", body1=first.attrib["name"], body2=second.attrib["name"])


def world_mjcf(world: World, meshes: MeshFiles, prefix: str = "") -> Element:
    """Visuals are in geom group 2, and colliders in group 3, which viewers hide."""
    root = etree.Element("mujoco", model=world.name)
    add(root, "compiler", angle="radian")
    add(add(root, "option", gravity=(0, 0, -GRAVITY), integrator="implicitfast"), "flag", sleep="enable")
    defaults = add(root, "default")
    add(add(defaults, "default", **{"class": _LOOKS}), "geom", type="mesh", contype=0, conaffinity=0, group=2)
    add(add(defaults, "default", **{"class": _COLLIDES}), "geom", group=3)
    assets, worldbody, contact = _Assets(root, meshes, prefix), add(root, "worldbody"), add(root, "contact")
    add_lighting(root, worldbody, world)
    for model in world.models:
        _model(worldbody, contact, model, assets)
    for person in world.people:
        body, visual = add_mocap_body(root, worldbody, person), figure(person.name)
        mesh, material = assets.mesh(meshes.visual(visual)), assets.material(visual.material)
        add(body, "geom", **{"class": _LOOKS}, mesh=mesh, material=material, user=PERSON_CLASS)
    assets.attach(worldbody)
    return root
