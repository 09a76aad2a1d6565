"""Real damage for tests of storage: flipped bits, full and read-only disks, and kills."""

import contextlib
import os
import signal
import subprocess
import sys
import traceback

import pytest


def flip(path, position):
    content = bytearray(path.read_bytes())
    content[position] ^= 1 << position % 8
    path.write_bytes(content)


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Disk:
    def __init__(self, folder):
        self.folder = folder

    def fill(self):
        with contextlib.suppress(OSError), (self.folder / "filler").open("wb", buffering=0) as file:
            while True:
                file.write(bytes(1 << 16))

    def make_read_only(self):
        """For root too, which permissions do not stop."""
        subprocess.run(["mount", "-o", "remount,ro", self.folder], check=True)


@contextlib.contextmanager
def small_disk(folder, kilobytes=1000):
    """A tmpfs at `folder`. The test is skipped for a user who may not mount one."""
    folder.mkdir(exist_ok=True)
    if subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={kilobytes}k", "tmpfs", folder], check=False).returncode:
        pytest.skip("a tmpfs cannot be mounted here")
    try:
        yield Disk(folder)
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def killed_at(step, work):
    """Run `work` in a child that gets SIGKILL before its `step`th change to a folder. False if it finished first."""

    def count(event, _):
        nonlocal step
        if event in ("os.rename", "os.remove", "os.rmdir", "os.mkdir") and (step := step - 1) < 0:
            os.kill(os.getpid(), signal.SIGKILL)

    if not (child := os.fork()):
        try:
            sys.addaudithook(count)
            work()
            os._exit(0)
        except BaseException:
            traceback.print_exc()
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return status != 0
