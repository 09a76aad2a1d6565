"""Make a world and open it in Gazebo. The server stays, and later goals can replace the room."""

from launch import LaunchDescription
from vipscene_ros.launch_description import describe


def generate_launch_description() -> LaunchDescription:
    return describe("gazebo")
