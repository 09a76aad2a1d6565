"""The building itself: floors, walls, doors and lights."""

from vipscene_core.shell.doors import hung_doors, room_doors
from vipscene_core.shell.lights import room_lights
from vipscene_core.shell.model import FLOOR_MATERIALS, WALL_MATERIALS, build_shell

__all__ = ["FLOOR_MATERIALS", "WALL_MATERIALS", "build_shell", "hung_doors", "room_doors", "room_lights"]
