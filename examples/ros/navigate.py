"""Put a robot into a generated room and have Nav2 drive it to the front of a piece of furniture.

python3 navigate.py "a living room with a sofa" --to sofa --robot turtlebot3_waffle

It needs a running scene_server, Gazebo and Nav2 with AMCL: see docs/ros.md.
"""

import argparse
import math
import sys

import rclpy
from geometry_msgs.msg import PoseStamped
from nav2_simple_commander.robot_navigator import BasicNavigator

from vipscene_ros.client import SceneClient
from vipscene_ros.messages import pose

STAND_OFF = 0.5  # metres from the furniture's front

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("prompt")
parser.add_argument("--to", required=True, help="a category, such as sofa")
parser.add_argument("--robot", required=True, help="its model's name in Gazebo")
args = parser.parse_args()

rclpy.init()
room = SceneClient().send("generate_scene", prompt=args.prompt, spawn=True, robot=args.robot).result()
if room.exit_status:
    sys.exit(room.message)
target = next((each for each in room.objects if each.category == args.to), None)
if target is None:
    sys.exit(f"The room has no {args.to}, only: {', '.join(sorted({each.category for each in room.objects}))}")

start, goal = PoseStamped(pose=room.start_pose), PoseStamped()
start.header.frame_id = goal.header.frame_id = "map"
yaw, ahead = 2 * math.atan2(target.pose.orientation.z, target.pose.orientation.w), target.size.x / 2 + STAND_OFF
at = target.pose.position
goal.pose = pose((at.x + ahead * math.cos(yaw), at.y + ahead * math.sin(yaw)), yaw + math.pi)

navigator = BasicNavigator()
navigator.setInitialPose(start)
navigator.waitUntilNav2Active()
navigator.changeMap(room.map_yaml)
navigator.setInitialPose(start)
navigator.clearAllCostmaps()
navigator.goToPose(goal)
while not navigator.isTaskComplete():
    pass
print(navigator.getResult())
