"""For tools that look for this file. pip builds from pyproject.toml, and colcon from CMakeLists.txt."""

from setuptools import setup

setup()
