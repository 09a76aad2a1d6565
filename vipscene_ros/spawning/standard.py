"""Any simulator that offers the services of `simulation_interfaces`, version 1 or 2, and takes SDF."""

from __future__ import annotations

import math
import threading
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from rclpy.node import Node
from simulation_interfaces import msg, srv

from sim_export.errors import CannotRunError
from vipscene_ros.messages import placed
from vipscene_ros.placement import Placement
from vipscene_ros.spawning.simulator import ARRIVED, PATIENCE, SimulatorState, SpawnedModel, until

_NEEDED = (
    "SpawnEntity", "DeleteEntity", "GetEntitiesStates", "SetEntityState", "GetSimulationState", "SetSimulationState",
    "GetSimulatorFeatures",
)  # fmt: skip


def offered(node: Node) -> dict[str, str] | None:
    """The services' names by their type, if all are there. Each simulator has its own namespace."""
    services = {kind: name for name, kinds in node.get_service_names_and_types() for kind in kinds}
    names = {kind: services.get(f"simulation_interfaces/srv/{kind}", "") for kind in _NEEDED}
    return names if all(node.count_services(name) if name else 0 for name in names.values()) else None


class Standard:
    """For use off the executor's thread."""

    def __init__(self, node: Node, names: dict[str, str]) -> None:
        existing = {client.srv_name: client for client in node.clients}
        self._clients = {
            kind: existing.get(name) or node.create_client(getattr(srv, kind), name) for kind, name in names.items()
        }
        formats = self._answer("GetSimulatorFeatures", srv.GetSimulatorFeatures.Request()).features.spawn_formats
        if formats and not any("sdf" in name.lower() for name in formats):
            raise CannotRunError(
                f"the simulator spawns {', '.join(formats)} but not SDF; load the world's own file in it"
            )

    def _answer(self, kind: str, request: Any) -> Any:
        client, answered = self._clients[kind], threading.Event()
        if not client.wait_for_service(PATIENCE):
            raise CannotRunError(f"the simulator no longer offers {client.srv_name}")
        future = client.call_async(request)
        future.add_done_callback(lambda _: answered.set())
        if not answered.wait(PATIENCE):
            client.remove_pending_request(future)
            raise CannotRunError(f"{client.srv_name} did not answer in {PATIENCE:g} s")
        return future.result()

    def _call(self, kind: str, request: Any) -> Any:
        answer = self._answer(kind, request)
        if (result := answer.result).result != msg.Result.RESULT_OK:
            name = self._clients[kind].srv_name
            raise CannotRunError(f"{name} failed with code {result.result}: {result.error_message}")
        return answer

    def _is_running(self) -> bool:
        answer = self._call("GetSimulationState", srv.GetSimulationState.Request())
        return bool(answer.state.state == msg.SimulationState.STATE_PLAYING)

    def _set_running(self, running: bool) -> None:
        state = msg.SimulationState.STATE_PLAYING if running else msg.SimulationState.STATE_PAUSED
        self._call("SetSimulationState", srv.SetSimulationState.Request(state=msg.SimulationState(state=state)))

    def _pause(self) -> None:
        if self._is_running():
            self._set_running(False)

    def resume(self) -> None:
        self._set_running(True)

    def survey(self) -> SimulatorState:
        answer = self._call("GetEntitiesStates", srv.GetEntitiesStates.Request())
        poses = ((state.pose.position, state.pose.orientation) for state in answer.states)
        placements = (Placement((p.x, p.y, p.z), (q.x, q.y, q.z, q.w)) for p, q in poses)
        return SimulatorState(answer.entities, dict(zip(answer.entities, placements, strict=True)), self._is_running())

    def _remove(self, names: Collection[str]) -> None:
        present = self.survey().models
        for name in names:
            if name in present:
                self._call("DeleteEntity", srv.DeleteEntity.Request(entity=name))
        until(lambda: set(names).isdisjoint(self.survey().models), "did not remove the room")

    def clear(self, names: Collection[str]) -> None:
        self._pause()
        self._remove(names)

    def create(self, parts: Sequence[SpawnedModel], robots: Mapping[str, Placement]) -> None:
        self.put_at_rest(robots, ())
        self._load(parts)

    def _load(self, parts: Sequence[SpawnedModel]) -> None:
        for part in parts:
            request = srv.SpawnEntity.Request(name=part.name)
            getattr(request, "entity_resource", request).uri = str(part.sdf)
            request.initial_pose.pose = placed(part.placement)
            self._call("SpawnEntity", request)
            self._pause()  # ros_gz runs on after a new model, which may not have its support yet
        until(lambda: {part.name for part in parts} <= set(self.survey().models), "did not load all of the room")

    def put_at_rest(self, robots: Mapping[str, Placement], parts: Sequence[SpawnedModel]) -> None:
        """The services set no joints, so what has any is spawned again."""

        def arrived() -> bool:
            now = self.survey().mobile
            return all(math.dist(now[name].position, at.position) < ARRIVED for name, at in targets.items())

        self._pause()
        jointed = [part for part in parts if b"<joint " in part.sdf.read_bytes()]
        targets = {part.name: part.placement for part in parts if part not in jointed} | dict(robots)
        self._remove([part.name for part in jointed])
        for name, placement in targets.items():
            request = srv.SetEntityState.Request(entity=name)
            request.state.pose = placed(placement)
            if hasattr(request, "set_pose"):
                request.set_pose = request.set_twist = True
            self._call("SetEntityState", request)
        until(arrived, "did not move the robot or the objects")
        self._load(jointed)

    def stop_drive(self, robot: str, placement: Placement) -> None:
        """The services reach no drive, so that is left to whoever commands it."""

    def replace_people(self, leaving: Collection[str], coming: Sequence[SpawnedModel]) -> None:
        """The services do not give the time, so the people join their walks where its clock has them."""
        self._remove(leaving)
        self._load(coming)
