"""Start scene_server."""

from launch import LaunchDescription
from vipscene_ros.launch_description import describe


def generate_launch_description() -> LaunchDescription:
    return describe("server")
