import pytest
import rclpy
from harness import stay_on_loopback


@pytest.fixture(scope="session", autouse=True)
def _ros():
    stay_on_loopback()
    rclpy.init()
    yield
    rclpy.shutdown()
