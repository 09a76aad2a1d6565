"""Fill a folder with worlds, and exit with the status of `vipscene batch`."""

from launch import LaunchDescription
from vipscene_ros.launch_description import describe


def generate_launch_description() -> LaunchDescription:
    return describe("batch")
