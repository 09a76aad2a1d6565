"""Dressing: the small things, put on the assets' real tops and shelves."""

from vipscene_core.dressing.clutter import dress
from vipscene_core.dressing.variation import vary, vary_lights, vary_rooms

__all__ = ["dress", "vary", "vary_lights", "vary_rooms"]
