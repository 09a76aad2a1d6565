import base64
import json
import xml.etree.ElementTree as ET

import numpy as np

from tests.sim_export.conftest import simulator  # noqa: F401

CAMERA = """<model name="camera"><static>1</static><pose>2.5 2 6 0 1.5708 0</pose><link name="link">
  <sensor name="sensor" type="segmentation"><topic>seen</topic><always_on>1</always_on><update_rate>5</update_rate>
  <camera><segmentation_type>semantic</segmentation_type><horizontal_fov>0.6</horizontal_fov>
  <image><width>96</width><height>96</height></image><clip><near>0.1</near><far>9</far></clip></camera>
  </sensor></link></model>"""


def test_gazebos_camera_shows_a_class_for_every_category(simulator, make_world, layout_file, box):  # noqa: F811
    names = {"ottoman": 14, "speaker": 254, "pillow": 255, "cube": 231, "banana": 130, "tyre": 161, "umbrella": 2}
    objects = [box(name, (0.3, 0.3, 0.3), (1.3 + 0.4 * index, 2)) for index, name in enumerate(names)]
    sdf = make_world(source=layout_file(*objects), clutter="none").folder / "world.sdf"
    root = ET.parse(sdf)
    root.find("world").append(ET.fromstring(CAMERA))
    root.write(sdf)
    with simulator.server(sdf, "--headless-rendering"):
        message = simulator.run("gz", "topic", "-e", "-n", 1, "--json-output", "-t", "/seen/labels_map").stdout
    pixels = np.frombuffer(base64.b64decode(json.loads(message.splitlines()[0])["data"]), np.uint8)
    assert set(pixels.tolist()) == {244, *names.values()}
