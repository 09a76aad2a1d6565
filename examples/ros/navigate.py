"""Put the robot into a new room, and have Nav2 drive it to a piece of furniture. Exits with 0 if it arrives.

ros2 launch vipscene nav2.launch.py world:=ANY_WORLD
python3 navigate.py "a living room with a sofa" --to sofa --robot turtlebot3_waffle
"""

import argparse
import json
import sys

import rclpy
from geometry_msgs.msg import PoseStamped
from nav2_simple_commander.robot_navigator import BasicNavigator, TaskResult

from vipscene_core.tasks import read_episodes
from vipscene_ros.client import SceneClient

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("prompt")
parser.add_argument("--to", required=True, help="a category, such as sofa")
parser.add_argument("--robot", required=True, help="its model's name in Gazebo")
args = parser.parse_args()

rclpy.init()
client, navigator = SceneClient(), BasicNavigator()
room = client.send("generate_scene", prompt=args.prompt, tasks="objectnav=100").result()
if room.exit_status:
    sys.exit(room.message)
episodes = {episode["goal"]["category"]: name for name, episode in read_episodes(room.folder).items()}
if args.to not in episodes:
    sys.exit(f"No episode leads to a {args.to}, only to: {', '.join(sorted(episodes))}")

started = client.send("spawn_world", world=room.folder, robot=args.robot, episode=episodes[args.to]).result()
if started.exit_status:
    sys.exit(started.message)
print(json.loads(started.episode)["instruction"])
start, goal = PoseStamped(pose=started.start_pose), PoseStamped(pose=started.goal_pose)
start.header.frame_id = goal.header.frame_id = "map"

navigator.setInitialPose(start)
navigator.waitUntilNav2Active()
navigator.changeMap(room.map_yaml)  # AMCL's. The costmaps have the new keep-out mask from the server.
navigator.setInitialPose(start)
navigator.clearAllCostmaps()
if not navigator.goToPose(goal):
    sys.exit("Nav2 refused the goal")
while not navigator.isTaskComplete():
    pass
if (result := navigator.getResult()) != TaskResult.SUCCEEDED:
    sys.exit(f"Nav2 did not arrive: {result}")
