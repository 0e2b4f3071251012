"""Serves the demo. As a program, it uses all of LOCI once, and reports on the network it had."""

import fcntl
import json
import re
import signal
import socket
import struct
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from harness.ha_api import HaApi
from harness.loci import PHOTOS, Pendant
from harness.paths import ROOT
from harness.process import START_TIMEOUT_S, wait_for
from tests.system.support import CUP

DEMO = ROOT / "script/demo"
NOTE = "The car needs new tyres before winter."
# It shares no word with the note, so only the sentence model can find that.
BY_MEANING = "replace vehicle tires"
SET_FLAGS, UP = 0x8914, 1


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@contextmanager
def serving(state, stop_signal, *options, under=()):
    file = state / "connection.json"
    output = state.with_name("output")
    with output.open("w") as log:
        command = [*under, DEMO, "--serve", "--state", state, *options]
        demo = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    try:
        wait_for(
            lambda: "Ctrl-C" in output.read_text() or demo.poll() is not None,
            "the demo",
            START_TIMEOUT_S,
        )
        assert demo.poll() is None, output.read_text()
        yield json.loads(file.read_text()), output.read_text()
        children = psutil.Process(demo.pid).children(recursive=True)
        assert len(children) >= 2
        (children[0] if under else demo).send_signal(stop_signal)
        status = demo.wait(120)
        if stop_signal == signal.SIGKILL:
            wait_for(lambda: not any(map(is_alive, children)), "the demo's children to stop")
        else:
            assert status == 0, output.read_text()
            assert not any(map(is_alive, children))
            assert not file.exists()
    finally:
        if under and demo.poll() is None:
            for child in psutil.Process(demo.pid).children():
                child.kill()
        demo.kill()
        demo.wait()


def spoken_answer(connection, audio):
    pendant = Pendant(connection["url"], connection["pendant_token"])
    with pendant.http:
        return pendant.ask([audio]).words


def network_of(pid):
    return str(Path(f"/proc/{pid}/ns/net").readlink())


def switch_loopback_on():
    """It is off in a new namespace."""
    if not psutil.net_if_stats()["lo"].isup:
        with socket.socket() as any_socket:
            fcntl.ioctl(any_socket, SET_FLAGS, struct.pack("16sH22x", b"lo", UP))


def network():
    """As this process and all below it have it. Some kernels add tunnels that are switched off."""
    family = [psutil.Process(), *psutil.Process().children(recursive=True)]
    routes = [line.split()[0] for line in Path("/proc/net/route").read_text().splitlines()[1:]]
    with suppress(FileNotFoundError):
        routes += re.findall(r"(\S+)\n", Path("/proc/net/ipv6_route").read_text())
    commands = " ".join(word for each in family for word in each.cmdline())
    switched_on = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return {
        "interfaces": sorted(switched_on),
        "routed_through": sorted({"lo", *routes}),
        "namespaces": sorted({network_of(each.pid) for each in family}),
        "programs": re.findall(r"ha_launcher|loci_\w+", commands),
    }


def use_everything(folder, under):
    with serving(folder / "state", signal.SIGTERM, under=under) as (connection, printed):
        api = HaApi(connection["url"], connection["token"])
        seen = api.http.post(PHOTOS, content=CUP, params={"place": "kitchen"}).json()["things"]
        api.action("loci.remember", text=NOTE)
        recalled = wait_for(
            lambda: api.action("loci.recall", response=True, query=BY_MEANING)["notes"], "the note"
        )
        questions = folder.glob("*.pcm")
        return {
            "printed": printed,
            "seen": [thing["name"] for thing in seen],
            "answers": {q.stem: spoken_answer(connection, q.read_bytes()) for q in questions},
            "recalled": recalled[0]["content"],
            **network(),
        }


if __name__ == "__main__":
    switch_loopback_on()
    print(json.dumps(use_everything(Path(sys.argv[1]), sys.argv[2:])))
