"""Running a node so that it has time to answer when it is told to stop."""

from __future__ import annotations

import signal
import sys
import threading
from collections.abc import Callable

import rclpy
from rclpy.exceptions import ParameterException
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from sim_export.errors import BadInputError, VipsceneError


def run_node(name: str, body: Callable[[Node, threading.Event], int]) -> int:
    """The exit status of `body`, whose event is set by a signal. rclpy's own handler would end the context first."""
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup is honoured
            signal.signal(number, lambda *_: stop.set())
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    node = Node(name)
    try:
        return body(node, stop)
    except (VipsceneError, ParameterException) as error:
        print(f"{name}: {error}", file=sys.stderr)
        return getattr(error, "exit_status", BadInputError.exit_status)
    finally:
        node.destroy_node()
        rclpy.shutdown()
