"""Start turtlebot4_simulator and Nav2 in a world, with its map, keep-out mask and start pose."""

from launch import LaunchDescription
from vipscene_ros.launch_description import describe


def generate_launch_description() -> LaunchDescription:
    return describe("turtlebot4")
