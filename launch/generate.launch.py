"""Make one world, and exit with the status that `vipscene generate` would."""

from launch import LaunchDescription
from vipscene_ros.launch_description import describe


def generate_launch_description() -> LaunchDescription:
    return describe("generate")
