"""Certify a world, and exit with the status that `vipscene certify` would."""

from launch import LaunchDescription
from vipscene_ros.launch_description import describe


def generate_launch_description() -> LaunchDescription:
    return describe("validate")
