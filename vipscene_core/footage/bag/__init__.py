"""A ROS 2 bag as footage, read without ROS."""

from __future__ import annotations

from collections.abc import Mapping

from vipscene_core.footage.bag.storage import Bag
from vipscene_core.footage.bag.topics import choose_topics
from vipscene_core.footage.finding import Found
from vipscene_core.footage.frames import Footage
from vipscene_core.runtime.progress import Progress


def open_bag(found: Found, named: Mapping[str, str], progress: Progress) -> Footage:
    bag = Bag(found)
    topics = choose_topics(bag, named)

    # Imported only now, so that a wrong bag is refused before OpenCV and SciPy have loaded.
    from vipscene_core.footage.bag.recording import footage_of

    return footage_of(bag, topics, named.get("pose"), progress)
