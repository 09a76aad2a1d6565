"""Pieces of SDF for the tests of the reader."""

CUBE = "<box><size>0.2 0.2 0.2</size></box>"


def body(geometry=CUBE, name="link", more=""):
    inertia = "<inertial><inertia><ixx>0.01</ixx><iyy>0.01</iyy><izz>0.01</izz></inertia></inertial>"
    return f"<link name='{name}'>{inertia}<collision name='c'><geometry>{geometry}</geometry></collision>{more}</link>"


def model(name, at="0 0 0.1", geometry=CUBE, static=False, inside=None):
    content = body(geometry) if inside is None else inside
    return f"<model name='{name}'><static>{str(static).lower()}</static><pose>{at} 0 0 0</pose>{content}</model>"


GROUND = model("ground_plane", "0 0 0", "<plane><normal>0 0 1</normal><size>1 1</size></plane>", True)


def mesh(uri):
    return f"<mesh><uri>{uri}</uri></mesh>"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def joint(kind, parent, child):
    return f"<joint name='{parent}{child}' type='{kind}'><parent>{parent}</parent><child>{child}</child></joint>"


def write_world_sdf(folder, *parts):
    return write(folder / "w.world", f"<sdf version='1.9'><world name='w'>{''.join(parts)}</world></sdf>")
