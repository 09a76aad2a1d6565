"""A training loop that has the next room made while the present one is in use.

python3 next_room.py "a cluttered living room" --robot turtlebot3_waffle --rooms 10

It needs a running scene_server and a running Gazebo that holds the robot.
"""

import argparse
import json
import sys
from pathlib import Path

import rclpy
from geometry_msgs.msg import PoseWithCovarianceStamped

from vipscene_core.tasks import read_episodes
from vipscene_ros.client import OpenGoal, SceneClient

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("room", help="a prompt, or a layout file under the server's output_root or input_root")
parser.add_argument("--robot", required=True, help="its model's name in Gazebo")
parser.add_argument("--rooms", type=int, default=3)
parser.add_argument("--tasks", default="pointnav=3", help="the episodes of each room")
parser.add_argument("--seconds", type=float, default=30, help="of each episode")
args = parser.parse_args()
asked = {"source": str(Path(args.room).absolute())} if args.room.endswith(".json") else {"prompt": args.room}

rclpy.init()
client = SceneClient()
initial_pose = client.node.create_publisher(PoseWithCovarianceStamped, "initialpose", 1)


def order(seed: int) -> OpenGoal:
    return client.send("generate_scene", seed=seed, tasks=args.tasks, **asked)


coming = order(0)
for seed in range(args.rooms):
    room = coming.result()
    if seed + 1 < args.rooms:
        coming = order(seed + 1)
    if room.exit_status == 1:  # a world that missed its certificate; the next seed is on its way
        print(f"Skipping room {seed}: {room.message}")
        continue
    if room.exit_status:
        sys.exit(room.message)
    print(f"Room {seed}: {', '.join(each.category for each in room.objects)}", flush=True)
    for episode in read_episodes(room.folder):  # the first spawns the room, and the others only put things back
        started = client.send("spawn_world", world=room.folder, robot=args.robot, episode=episode).result()
        if started.exit_status:
            sys.exit(started.message)
        located = PoseWithCovarianceStamped()  # tells Nav2's AMCL where the robot now is
        located.header.frame_id, located.pose.pose = "map", started.start_pose
        initial_pose.publish(located)

        print(f"  {json.loads(started.episode)['instruction']}", flush=True)
        client.spin_until(lambda: False, args.seconds)  # your policy drives to started.goal_pose here
