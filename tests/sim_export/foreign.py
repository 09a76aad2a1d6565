"""Worlds as other people write them: no room outlines, and any shapes."""

import numpy as np
import trimesh

from sim_export import certify


def words(*values):
    return " ".join(repr(float(value)) for value in values)


def box(*size):
    return f"<box><size>{words(*size)}</size></box>"


def sphere(radius):
    return f"<sphere><radius>{radius}</radius></sphere>"


def cylinder(radius, length):
    return f"<cylinder><radius>{radius}</radius><length>{length}</length></cylinder>"


def mesh(path, triangles, scale=(1, 1, 1)):
    """Writes (m, 3, 3) triangles as they are."""
    trimesh.Trimesh(triangles.reshape(-1, 3), np.arange(triangles.size // 3).reshape(-1, 3), process=False).export(path)
    return f"<mesh><uri>{path.name}</uri><scale>{words(*scale)}</scale></mesh>"


def pose(at, rpy=(0, 0, 0)):
    return f"<pose>{words(*at, *rpy)}</pose>"


def collision(geometry, at=(0, 0, 0), rpy=(0, 0, 0), mask=0xFF, mu=1.0, name="c"):
    friction, contact = f"<friction><ode><mu>{mu}</mu></ode></friction>", f"<collide_bitmask>{mask}</collide_bitmask>"
    surface = f"<surface>{friction}<contact>{contact}</contact></surface>"
    return f"<collision name='{name}'>{pose(at, rpy)}<geometry>{geometry}</geometry>{surface}</collision>"


def link(content, name="link", at=(0, 0, 0), mass=1.0, moment=0.01, centre=(0, 0, 0)):
    inertia = f"<inertia><ixx>{moment}</ixx><iyy>{moment}</iyy><izz>{moment}</izz></inertia>"
    return (
        f"<link name='{name}'>{pose(at)}<inertial>{pose(centre)}<mass>{mass}</mass>{inertia}</inertial>{content}</link>"
    )


def joint(kind, parent, child, axis=(0, 1, 0), at=(0, 0, 0), more=""):
    ends = f"<parent>{parent}</parent><child>{child}</child>"
    return (
        f"<joint name='to_{child}' type='{kind}'>{ends}{pose(at)}<axis><xyz>{words(*axis)}</xyz>{more}</axis></joint>"
    )


def model(name, content, at=(0, 0, 0), rpy=(0, 0, 0), static=False):
    return f"<model name='{name}'><static>{str(static).lower()}</static>{pose(at, rpy)}{content}</model>"


def free(name, geometry, at, rpy=(0, 0, 0), **surface):
    return model(name, link(collision(geometry, **surface)), at, rpy)


def fixed(name, geometry, at=(0, 0, 0), rpy=(0, 0, 0), **surface):
    return model(name, link(collision(geometry, **surface)), at, rpy, static=True)


PLANE = "<plane><normal>0 0 1</normal><size>10 10</size></plane>"
GROUND = fixed("ground", PLANE)


def written(folder, *parts):
    (path := folder / "world.sdf").write_text(f"<sdf version='1.9'><world name='w'>{''.join(parts)}</world></sdf>")
    return path


def certified(folder, *parts, **options):
    return certify(written(folder, *parts), **options)
