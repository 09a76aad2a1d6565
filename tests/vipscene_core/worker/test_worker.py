import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing

import psutil
import pytest

from sim_export.errors import BadInputError, CannotRunError
from vipscene_core.worker.client import Worker, WorkerDiedError, read_result
from vipscene_core.worker.pool import Pool

ROOM = {"objects": [{"category": "table", "size": [0.8, 1.2, 0.74], "position": [2, 2, 0], "yaw": 0}]}


class Stop(Exception):
    pass


def processes():
    return [child for child in psutil.Process().children() if "vipscene_core.worker" in child.cmdline()]


@pytest.fixture(scope="module")
def worker():
    with closing(Worker()) as running:
        yield running


@pytest.fixture
def request_for(tmp_path):
    (tmp_path / "room.json").write_text(json.dumps(ROOM))
    return lambda name: {"source": tmp_path / "room.json", "out": tmp_path / name, "formats": "sdf"}


def test_the_client_needs_only_the_standard_library(pytestconfig):
    code = "import vipscene_core.worker.pool, vipscene_core.output.destination, vipscene_core.runtime.errors"
    subprocess.run([sys.executable, "-S", "-c", code], cwd=pytestconfig.rootpath, check=True)


def test_one_process_serves_through_bad_input_and_a_cancel(worker, request_for, tmp_path):
    def stop(stage, done):
        raise Stop

    stages = []
    worker.call("generate", request_for("first"), lambda stage, done: stages.append(stage))
    assert read_result(tmp_path / "first").certified and stages[-1] == "export"
    (process,) = processes()
    with pytest.raises(BadInputError, match="already holds a world"):
        worker.call("generate", request_for("first"))
    with pytest.raises(Stop):
        worker.call("generate", request_for("second"), stop)
    assert worker.call("certify", {"world": tmp_path / "first", "require_access": False})["certified"]
    assert sorted(entry.name for entry in tmp_path.iterdir()) == ["first", "room.json"]
    assert processes() == [process]


def test_a_crash_is_one_error_and_the_next_call_gets_a_new_process(worker, request_for):
    worker.call("check", request_for("out"))
    (process,) = processes()
    with pytest.raises(WorkerDiedError, match="Segmentation fault"):
        worker.call("generate", request_for("out"), lambda *_: process.send_signal(signal.SIGSEGV))
    assert worker.call("check", request_for("other") | {"seed": 5}) == 5


def test_a_check_refuses_at_a_glance_and_loads_no_model(tmp_path):
    (tmp_path / "cut.mp4").write_bytes(b"not a video")
    with closing(Worker()) as checker:
        before = processes()
        assert checker.call("check", {"prompt": "a den with a zither", "out": tmp_path / "out", "seed": 1}) == 1
        with pytest.raises(BadInputError, match=r"cut\.mp4"):
            checker.call("check", {"source": tmp_path / "cut.mp4", "out": tmp_path / "out"})
        (process,) = set(processes()) - set(before)
        assert not any("libtorch" in each.path for each in process.memory_maps())


def test_what_a_worker_prints_does_not_pass_for_a_reply(tmp_path, request_for, capsys):
    python = tmp_path / "noisy"
    python.write_text(f'#!/bin/sh\nyes \'{{"result": 0}}\' | head -n 20000\nexec "{sys.executable}" "$@"\n')
    python.chmod(0o755)
    with closing(Worker(str(python))) as noisy:
        assert noisy.call("check", request_for("out") | {"seed": 5}) == 5
    assert capsys.readouterr().out == ""


def test_a_python_without_the_package_is_explained(tmp_path):
    python = tmp_path / "bare"
    python.write_text(f'#!/bin/sh\nexec "{sys.executable}" -S -E -P "$@"\n')
    python.chmod(0o755)
    with pytest.raises(CannotRunError, match="No module named 'vipscene_core'"):
        Worker(str(python)).call("prepare", {})


def test_a_worker_ends_with_its_client(tmp_path):
    code = "from vipscene_core.worker.client import *; Worker().call('prepare', {}, watch=lambda: print(flush=True))"
    client = psutil.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE)
    client.stdout.readline()
    (orphan,) = client.children()
    client.kill()
    client.communicate()
    deadline = time.monotonic() + 30
    with pytest.raises((psutil.NoSuchProcess, Stop)):
        while time.monotonic() < deadline:
            if orphan.status() == psutil.STATUS_ZOMBIE:
                raise Stop
            time.sleep(0.05)


def test_a_pool_serves_in_the_order_of_lining_up():
    pool, served, tickets = Pool(1, sys.executable, os.environ), [], [object() for _ in range(6)]

    def take(ticket):
        with pool.turn(ticket, lambda: None):
            served.append(ticket)

    for ticket in tickets:
        pool.line_up(ticket)
    threads = [threading.Thread(target=take, args=(ticket,)) for ticket in reversed(tickets[1:])]
    for thread in threads:
        thread.start()
    pool.leave(tickets[0])
    for thread in threads:
        thread.join()
    assert served == tickets[1:]
