"""Plan on a world's keep-out mask, from its start pose to the farthest open spot, and print the route as JSON.

python examples/simulators/route.py WORLD
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from PIL import Image
from scipy.ndimage import distance_transform_edt
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import KDTree

CLEARANCE = 0.24  # metres: the rover's radius, and room to steer


def plan(world: Path) -> dict[str, Any]:
    start = json.loads((world / "certificate.json").read_text())["start_pose"]
    mask = yaml.safe_load((world / "keepout.yaml").read_text())
    free = np.array(Image.open(world / mask["image"]))[::-1].T > 250  # indexed by x, then y
    clearance = distance_transform_edt(free, mask["resolution"])
    passable = clearance >= CLEARANCE
    cells, room = (np.argwhere(passable) + 0.5) * mask["resolution"] + mask["origin"][:2], clearance[passable]
    tree = KDTree(cells)
    a, b = tree.query_pairs(1.5 * mask["resolution"], output_type="ndarray").T
    costs = np.linalg.norm(cells[a] - cells[b], axis=1) / np.minimum(room[a] + room[b], 1) ** 2  # keep to the middle
    first = tree.query(start["position"][:2])[1]
    graph = coo_array((costs, (a, b)), (len(cells),) * 2).tocsr()
    cost, previous = dijkstra(graph, directed=False, indices=first, return_predecessors=True)
    path = [np.argmax(np.isfinite(cost) * np.linalg.norm(cells - cells[first], axis=1))]
    while previous[path[-1]] >= 0:
        path.append(previous[path[-1]])
    return {"start": start, "waypoints": cells[path[::-1]].round(3).tolist()}


if __name__ == "__main__":
    print(json.dumps(plan(Path(sys.argv[1]))))
