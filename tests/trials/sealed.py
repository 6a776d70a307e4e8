"""Runs in namespaces of its own: no network but loopback, and a tiny file system to fill."""

import fcntl
import socket
import struct
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.e2e.demo import Demo, until

SET_FLAGS, UP = 0x8914, 1


def mount(*arguments):
    subprocess.run(["mount", *arguments], check=True)


@contextmanager
def running(folder):
    demo = Demo(folder)
    try:
        yield demo
    finally:
        demo.stop()
    assert "Traceback" not in demo.log.read_text(), demo.log.read_text()


def is_warned(demo):
    return any("cannot be written" in line for line in demo.view["words"]["faults"])


def main(folder, wait=None):
    """With `wait`, it stays for each save. Without, it leaves that to the stop."""
    with socket.socket() as line:
        fcntl.ioctl(line, SET_FLAGS, struct.pack("16sH22x", b"lo", UP))
    assert [name for _, name in socket.if_nameindex() if name.startswith(("eth", "wl"))] == []
    (data := Path(folder, "data")).mkdir()
    mount("-t", "tmpfs", "-o", "size=1m", "none", data)

    def play_and_mend(demo, mend):
        demo.touch("basket-4")
        assert is_warned(demo)
        mend()
        if wait:
            until(lambda: not is_warned(demo), "the save")
        return demo.state

    with running(data.parent) as demo:
        demo.start(game="duel")
        demo.move("deal")
        with suppress(OSError):
            (data / "filler").write_bytes(bytes(2**20))
        state = play_and_mend(demo, (data / "filler").unlink)
    mount("-o", "remount,ro", data)
    with running(data.parent) as demo:
        assert (demo.state, is_warned(demo)) == (state, True)
        demo.start(game="duel", starter="b")
        demo.move("deal")
        state = play_and_mend(demo, lambda: mount("-o", "remount,rw", data))
    with running(data.parent) as demo:
        assert (demo.state, demo.view["faults"]) == (state, [])


if __name__ == "__main__":
    main(*sys.argv[1:])
