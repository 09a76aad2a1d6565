"""The plans of `launching` in the terms of `launch`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ament_index_python import PackageNotFoundError, get_package_share_directory
from launch.actions import DeclareLaunchArgument, ExecuteProcess, OpaqueFunction, Shutdown
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from launch import LaunchDescription  # type: ignore[attr-defined]
from sim_export.errors import CannotRunError
from vipscene_ros.launching import ARGUMENTS, Ending, Process, plan


def _share(package: str) -> Path:
    try:
        return Path(get_package_share_directory(package))
    except PackageNotFoundError:
        raise CannotRunError(f"the package {package} is not installed, or its workspace is not sourced") from None


def _action(process: Process, ending: Ending) -> Any:
    def on_exit(event: Any, context: Any) -> Any:
        over = ending.exited(process, event.returncode, context.is_shutdown)
        if ending.all_exited and ending.status:
            raise SystemExit(ending.status)  # `ros2 launch` has no other way to pass a status on
        return Shutdown(reason=f"{process.name} exited") if over else None

    common = {"output": "screen", "on_exit": on_exit}
    if process.command:
        place = {"env": process.environment, "cwd": process.folder and str(process.folder)}
        return ExecuteProcess(cmd=list(process.command), name=process.name, **place, **common)
    typed = {name: ParameterValue(value, value_type=type(value)) for name, value in process.parameters.items()}
    return Node(package="vipscene", executable=process.name, namespace=process.namespace, parameters=[typed], **common)


def describe(launch_file: str) -> LaunchDescription:
    arguments = ARGUMENTS[launch_file]

    def start(context: Any) -> list[Any]:
        given = {name: context.launch_configurations[name] for name in arguments}
        processes = plan(launch_file, given, _share)
        ending = Ending(len(processes))
        return [_action(process, ending) for process in processes]

    declared = [
        DeclareLaunchArgument(name, default_value=None if each.required else "", description=each.description)
        for name, each in arguments.items()
    ]
    return LaunchDescription([*declared, OpaqueFunction(function=start)])
