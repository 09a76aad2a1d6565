"""A real scene_server and a real Gazebo, each apart from any other on the machine. Runs in ROS's Python."""

import contextlib
import json
import math
import os
import re
import secrets
import signal
import struct
import subprocess
import time
from pathlib import Path

import rclpy
import yaml
from ament_index_python import get_package_prefix

from vipscene_ros.client import SceneClient
from vipscene_ros.spawning.gazebo_state import State
from vipscene_ros.spawning.gz_command import gz, publish

HERE = Path(__file__).parent
WRENCHES = "name: 'gz::sim::systems::ApplyLinkWrench' filename: 'gz-sim-apply-link-wrench-system'"
SHARE = Path(get_package_prefix("vipscene"), "share", "vipscene")


def share(package):
    assert package == "vipscene"
    return SHARE


def stay_on_loopback():
    for name in ("ROS_DISCOVERY_SERVER", "ROS_STATIC_PEERS", "GZ_RELAY"):
        os.environ.pop(name, None)
    os.environ.update(
        ROS_AUTOMATIC_DISCOVERY_RANGE="LOCALHOST",
        ROS_DOMAIN_ID=str(1 + os.getpid() % 100),
        GZ_IP="127.0.0.1",
        GZ_PARTITION=secrets.token_hex(4),
    )


def layout(path, objects=(("table", (0.8, 1.2, 0.74), (3, 2, 0)),), size=(4, 3)):
    x, y = size
    items = [{"category": name, "size": box, "position": at, "yaw": 0} for name, box, at in objects]
    rooms = [{"outline": [[0, 0], [x, 0], [x, y], [0, y]]}]
    path.write_text(json.dumps({"format": 1, "rooms": rooms, "objects": items}))
    return str(path)


def node_command(name, parameters, namespace, folder):
    file = folder / f"{name}-{secrets.token_hex(4)}.yaml"
    file.write_text(yaml.safe_dump({"/**": {"ros__parameters": dict(parameters)}}))
    program = Path(get_package_prefix("vipscene"), "lib", "vipscene", name)
    return [program, "--ros-args", "--params-file", file, "-r", f"__ns:=/{namespace or ''}"]


def end(process):
    if process.poll() is None:
        process.send_signal(signal.SIGINT)
        try:
            process.wait(30)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def megabytes(process):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1024


class Server:
    def __init__(self, folder, namespace=None, **parameters):
        self.root, self._log = folder / "worlds", folder / "server.log"
        self.namespace = f"test_{secrets.token_hex(4)}" if namespace is None else namespace
        command = node_command("scene_server", {"output_root": str(self.root)} | parameters, self.namespace, folder)
        with self._log.open("w") as log:
            self.process = subprocess.Popen(command, stdout=log, stderr=log, cwd=folder)
        self.client = SceneClient(rclpy.create_node("tester", namespace=self.namespace))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        end(self.process)
        self.client.node.destroy_node()

    @property
    def log(self):
        return self._log.read_text()

    def ready(self):
        self.client.spin_until(lambda: "Ready" in self.log or self.process.poll() is not None, 300)
        assert "Ready" in self.log, self.log
        return self

    def generate(self, **fields):
        return self.client.send("generate_scene", **fields)

    def workers(self):
        """The ids of its child processes that have loaded the engine."""
        found = []
        for status in Path("/proc").glob("[0-9]*/status"):
            with contextlib.suppress(OSError):
                if (
                    f"PPid:\t{self.process.pid}\n" in status.read_text()
                    and "pybullet" in status.with_name("maps").read_text()
                ):
                    found.append(int(status.parent.name))
        return found

    def written(self):
        return sorted(entry.name for entry in self.root.iterdir())


class Stage:
    """Gazebo on a world, by default the package's empty one, with a robot named rover."""

    def __init__(self, folder, start=SHARE / "launch" / "stage.sdf", at="0 0"):
        world = folder / "stage.sdf"
        rover = f"<include><uri>{HERE / 'rover.sdf'}</uri><pose>{at} 0 0 0 0</pose></include></world>"
        world.write_text(start.read_text().replace("</world>", rover))
        self.prefix = "/world/" + re.search(r'<world name="(\w+)"', world.read_text())[1]
        self._log = folder / "gazebo.log"
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                ["gz", "sim", "-s", "-r", world], stdout=log, stderr=log, start_new_session=True
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    @property
    def log(self):
        return self._log.read_text()

    def _latest(self, topic):
        return json.loads(gz("topic", "-e", "-n", "1", "--json-output", "-t", f"{self.prefix}/{topic}").splitlines()[0])

    def positions(self):
        """Of every entity, by name."""
        return {
            pose["name"]: [pose["position"].get(axis, 0) for axis in "xyz"]
            for pose in self._latest("pose/info")["pose"]
        }

    def paused(self):
        return self._latest("stats").get("paused", False)

    def now(self):
        stamp = self._latest("stats")["simTime"]
        return int(stamp.get("sec", 0)) + stamp.get("nsec", 0) / 1e9

    def actor_delays(self):
        """From the entities' components: a gz.msgs.Actor has its delay as the float of field 8, after its loop."""
        types = ("--reqtype", "gz.msgs.Empty", "--reptype", "gz.msgs.SerializedStepMap", "--timeout", "20000")
        state = State.parsed(gz("service", "-s", f"{self.prefix}/state", *types, "--req", " "))
        found = (re.search(rb"\x38\x01\x45(....)", actor, re.S) for actor in state.components["Actor"].values())
        return [struct.unpack("<f", each[1])[0] if each else 0.0 for each in found]

    def let_pass(self, seconds):
        """Of the simulation's time."""
        until, deadline = self.now() + seconds, time.monotonic() + 120
        while self.now() < until:
            assert time.monotonic() < deadline, "the simulation is not running"

    def ids(self):
        return {pose["id"] for pose in self._latest("pose/info")["pose"]}

    def _last(self, name):
        """A door's leaf is a link with its model's name."""
        return max((pose for pose in self._latest("pose/info")["pose"] if pose["name"] == name), key=lambda p: p["id"])

    def turn(self, link):
        return 2 * math.asin(self._last(link)["orientation"].get("z", 0))

    def _ask(self, service, kind, request):
        types = ("--reqtype", f"gz.msgs.{kind}", "--reptype", "gz.msgs.Boolean", "--timeout", "20000")
        gz("service", "-s", f"{self.prefix}/{service}", *types, "--req", request)

    def put(self, name, x, y, z):
        self._ask("set_pose", "Pose", f"name: '{name}' position {{x: {x} y: {y} z: {z}}}")

    def push(self, link, torque):
        """About z, for a few steps."""
        self._ask("entity/system/add", "EntityPlugin_V", f"entity {{id: 1}} plugins {{{WRENCHES}}}")
        wrench = f"entity {{id: {self._last(link)['id']}}} wrench {{torque {{z: {torque}}}}}"
        publish(f"{self.prefix}/wrench", "EntityWrench", wrench)

    def drives(self, metres):
        """Whether the rover gets that far straight ahead, after which it drives on."""
        start, deadline = self.positions()["rover"], time.monotonic() + 60
        while not (arrived := math.dist(self.positions()["rover"], start) > metres) and time.monotonic() < deadline:
            publish("/wheels", "Twist", "linear {x: 0.2}")
        return arrived
