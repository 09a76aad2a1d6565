"""Drive a robot along an episode's shortest path. Runs in the Python that lies beside Gazebo's libraries.

It takes the robot's name, reads the episode on standard input, and prints the track and a scan from each end of it.
"""

import atexit
import ctypes
import json
import math
import os
import queue
import signal
import struct
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

SPEED, TURN = 0.4, 1.5
REACHED, ARRIVED = 0.04, 0.02  # metres from a corner of the path, and from its end

robot, episode = sys.argv[1], json.load(sys.stdin)
transport = ctypes.CDLL(str(Path(sys.prefix, "lib", "libgz-transport13.so")))
transport.gzTransportNodeCreate.restype = ctypes.c_void_p
node = ctypes.c_void_p(transport.gzTransportNodeCreate(None))
echo = ["gz", "topic", "-e", "--json-output", "-t"]
listener = subprocess.Popen(
    [*echo, "/world/vipscene/dynamic_pose/info"], stdout=subprocess.PIPE, start_new_session=True
)
atexit.register(os.killpg, listener.pid, signal.SIGKILL)
poses: queue.Queue[bytes] = queue.Queue()
threading.Thread(target=lambda: [poses.put(line) for line in listener.stdout or ()], daemon=True).start()


def where() -> tuple[float, float, float, float]:
    """The simulation's time, and the robot's x, y and yaw."""
    line = poses.get(timeout=120)
    while not poses.empty():
        line = poses.get()
    heard = json.loads(line)
    pose, stamp = next(each for each in heard["pose"] if each["name"] == robot), heard["header"]["stamp"]
    yaw = 2 * math.atan2(pose["orientation"].get("z", 0), pose["orientation"].get("w", 0))
    return int(stamp.get("sec", 0)) + stamp.get("nsec", 0) / 1e9, pose["position"]["x"], pose["position"]["y"], yaw


def drive(speed: float, turn: float) -> None:
    """A gz.msgs.Twist, through the C interface. That takes a C string, so zero bytes are made ones."""
    twist = b"\x12\x09\x11" + struct.pack("<d", speed) + b"\x1a\x09\x21" + struct.pack("<d", turn)
    transport.gzTransportPublish(node, b"/cmd_vel", twist.replace(b"\0", b"\1"), b"gz.msgs.Twist")


def scan() -> dict[str, Any]:
    """At rest. The lidar is rendered only while somebody listens."""
    until = where()[0] + 0.6
    while where()[0] < until:
        drive(0, 0)
    heard = json.loads(subprocess.check_output([*echo, "/scan", "-n", "2"], timeout=300).splitlines()[-1])
    ranges = [float(metres) for metres in heard["ranges"]]
    return {"pose": where()[1:], "first": heard.get("angleMin", 0), "step": heard["angleStep"], "ranges": ranges}


scans, ahead, track = [scan()], list(episode["shortest_path"][1:]), []
deadline = where()[0] + 20 + 5 * episode["geodesic"] / SPEED
while ahead and (now := where())[0] < deadline:
    _, x, y, yaw = now
    track.append((x, y))
    if (left := math.dist((x, y), ahead[0])) < (REACHED if ahead[1:] else ARRIVED):
        ahead.pop(0)
        continue
    error = math.remainder(math.atan2(ahead[0][1] - y, ahead[0][0] - x) - yaw, math.tau)
    drive(min(SPEED, 0.08 + left) * max(0.0, 1 - 3 * abs(error)), max(-TURN, min(2.5 * error, TURN)))
scans.append(scan())
print(json.dumps({"track": [*track, where()[1:3]], "scans": scans}))
