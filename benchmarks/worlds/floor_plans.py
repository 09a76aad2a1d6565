"""How varied the floor plans of one prompt are, by geometry that shares no code with the product.

python -m benchmarks.worlds.floor_plans [--count 50] ["a two-bedroom flat"]

A graph has a node for each room and one for the outside, and an edge for each door or doorway.
"""

from __future__ import annotations

import argparse
import tempfile
import time
from collections.abc import Sequence
from typing import Any

import networkx as nx
import shapely

import vipscene_core

OUTSIDE = -1
THROUGH_A_WALL = 0.15  # metres


def graph_of(rooms: Sequence[Any]) -> nx.Graph:
    """Of the rooms of a scene.json. `windows` counts those that look into another room."""
    graph, floors = nx.Graph(windows=0), [shapely.Polygon(room["outline"]) for room in rooms]
    graph.add_node(OUTSIDE, kind="outside")
    for index, room in enumerate(rooms):
        graph.add_node(index, kind=room["kind"])
        for opening in room["openings"]:
            near = shapely.dwithin(floors, shapely.Point(opening["position"]), THROUGH_A_WALL).nonzero()[0]
            beyond = next((int(other) for other in near if other != index), OUTSIDE)
            if opening["kind"] != "window":
                graph.add_edge(index, beyond)
            elif beyond != OUTSIDE and not rooms[beyond]["outdoor"]:
                graph.graph["windows"] += 1
    return graph


def is_reached_without_bathrooms(graph: nx.Graph) -> bool:
    return nx.is_connected(graph.subgraph(node for node, kind in graph.nodes("kind") if kind != "bathroom"))


def distinct(graphs: Sequence[nx.Graph], *, by_kind: bool) -> int:
    match = (lambda first, second: first["kind"] == second["kind"]) if by_kind else None
    return sum(not any(nx.is_isomorphic(graph, other, match) for other in graphs[:i]) for i, graph in enumerate(graphs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("prompt", nargs="?", default="a two-bedroom flat")
    parser.add_argument("--count", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1, help="of the first flat")
    options, graphs, sound, began = parser.parse_args(), [], 0, time.process_time()
    for seed in range(options.seed, options.seed + options.count):
        with tempfile.TemporaryDirectory() as out:
            result = vipscene_core.generate(options.prompt, out=out, seed=seed, formats="sdf", clutter="none")
        graphs.append(graph_of(result.scene["rooms"]))
        sound += result.exit_status == 0 and not result.unmet
    seconds = (time.process_time() - began) / len(graphs)
    print(
        f"{sound} of {len(graphs)} certified with nothing unmet, {seconds:.1f} s each\n"
        f"{distinct(graphs, by_kind=True)} graphs, or {distinct(graphs, by_kind=False)} whatever the rooms' kinds\n"
        f"{sum(not nx.is_forest(graph) for graph in graphs)} with a loop, "
        f"{sum('hallway' not in dict(graph.nodes('kind')).values() for graph in graphs)} with no hallway\n"
        f"{sum(not is_reached_without_bathrooms(graph) for graph in graphs)} with a room behind a bathroom, "
        f"{sum(graph.graph['windows'] for graph in graphs)} windows in inner walls"
    )


if __name__ == "__main__":
    main()
