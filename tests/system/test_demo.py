import json
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace

import httpx
import pytest

from harness import ha_log, samples
from harness.errors import HarnessError
from harness.ha_api import HaApi
from harness.ha_folder import ROOM_ENTITY
from harness.ha_launcher import is_loopback
from harness.home_assistant import log_in
from harness.loci import Pendant
from harness.paths import ROOT
from harness.process import LOOPBACK, START_TIMEOUT_S, wait_for
from tests.system.demo import DEMO, NOTE, network_of, serving, spoken_answer
from tests.system.sound import pcm, spoken, steady_speech
from tests.system.support import CUP, CUT_SHORT, now_ms

UNSHARE = ["unshare", "--map-root-user", "--net"]
STRACE = ["strace", "-f", "-qq", "--seccomp-bpf"]
CALLS = "trace=bind,connect,sendto,sendmsg,sendmmsg,setsockopt"


def run_demo(folder, *options):
    command = [DEMO, *options]
    return subprocess.run(
        command, cwd=folder, capture_output=True, text=True, timeout=600, check=False
    )


def beyond_loopback(trace):
    """The calls that name another address, look a name up, or join a multicast group."""
    address = re.compile(r'(?:inet_addr\(|inet_pton\(AF_INET6, )"([^"]+)"')
    return [
        line
        for line in trace.splitlines()
        if not all(map(is_loopback, address.findall(line)))
        or re.search(r"htons\((53|5353)\)|_ADD_MEMBERSHIP|_JOIN_GROUP", line)
    ]


def test_the_demo_answers_about_a_real_photo(tmp_path):
    done = run_demo(tmp_path)
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines()[-1].startswith("In the kitchen, ")
    assert "Kitchen: 3 frames from the pendant" in done.stdout
    # The voice varies from run to run, and a word may be misheard.
    assert re.search(r"The pendant heard: Where .+\nIt said: \w", done.stdout)
    assert "Setting up" not in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_own_photos_are_placed_by_folder_and_bad_files_passed_over(tmp_path):
    shed = tmp_path / "my photos/garden shed"
    shed.mkdir(parents=True)
    shutil.copy(samples.MOTORCYCLE, shed / "bike.png")
    (shed / "a list.txt").write_text("oil\n")
    (shed / "cut off.jpg").write_bytes(CUP[:5000])
    question = ("--ask", "where is my motorcycle")
    done = run_demo(tmp_path, "--photos", "my photos", *question, "--no-speech")
    assert done.returncode == 0, done.stderr
    assert "In the garden shed" in done.stdout.splitlines()[-1]
    assert "coffee" not in done.stdout
    assert re.search(r"a list\.txt: .*not an image", done.stderr)
    assert re.search(rf"cut off\.jpg: .*({CUT_SHORT})", done.stderr)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--photos", "missing"], "missing is not one"),
        (["--photos", "real/config"], "no files in"),
        (["--state", "file"], "Cannot keep the demo in"),
        (["--state", "real"], "was not made by the demo"),
        (["--ask", " "], "needs a question"),
    ],
)
def test_a_bad_option_is_named(tmp_path, options, cause):
    (tmp_path / "file").touch()
    (tmp_path / "real/config").mkdir(parents=True)
    done = run_demo(tmp_path, *options)
    assert done.returncode != 0
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def call_mcp(api, method, parameters):
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": parameters}
    accept = {"Accept": "application/json, text/event-stream"}
    return api.http.post("/api/mcp", json=request, headers=accept).json()["result"]


def answers(api):
    with suppress(httpx.TransportError, HarnessError):
        return "In the kitchen" in api.ask("where is my cup")
    return False


@pytest.fixture(scope="module")
def say(tmp_path_factory):
    piper = steady_speech(tmp_path_factory.mktemp("speech")).piper
    try:
        piper.start()
        yield lambda text: pcm(spoken(piper.port, text))
    finally:
        piper.stop()


@pytest.fixture(scope="module")
def day(tmp_path_factory, say):
    """One run of everything, walled in and traced as far as this machine allows."""
    folder = tmp_path_factory.mktemp("day")
    for name, question in {"cup": "Where is my cup?", "time": "What time is it?"}.items():
        (folder / f"{name}.pcm").write_bytes(say(question))
    tried = shutil.which("unshare") and subprocess.run([*UNSHARE, "true"], check=False)
    walled = bool(tried) and tried.returncode == 0
    strace = [*STRACE, "-e", CALLS, "-o", folder / "trace"] if shutil.which("strace") else []
    command = [*(UNSHARE if walled else []), sys.executable, "-m", "tests.system.demo", folder]
    done = subprocess.run(
        [*command, *strace], cwd=ROOT, capture_output=True, text=True, timeout=900, check=False
    )
    assert done.returncode == 0, done.stderr
    return SimpleNamespace(walled=walled, trace=folder / "trace", **json.loads(done.stdout))


def test_everything_works_in_a_network_that_has_only_loopback(day):
    assert "Kitchen: 3 frames from the pendant" in day.printed
    assert "cup" in day.seen
    assert "In the kitchen" in day.answers["cup"]
    assert re.search(r"\d:\d\d", day.answers["time"])
    assert day.recalled == NOTE
    if not day.walled:
        pytest.skip("`unshare -rn` is not allowed here: allow unprivileged user namespaces")
    assert (day.interfaces, day.routed_through) == (["lo"], ["lo"])
    assert {"ha_launcher", "loci_vision", "loci_whisper", "loci_piper"} <= set(day.programs)
    assert len(day.namespaces) == 1
    assert day.namespaces != [network_of("self")]


def test_nothing_even_tries_to_leave_loopback(day):
    if not day.trace.exists():
        pytest.skip("strace is missing: run script/setup strace")
    calls = day.trace.read_text(errors="replace")
    assert re.search(r'bind\(.*inet_addr\("127\.0\.0\.1"\)', calls)
    assert beyond_loopback(calls) == []


@contextmanager
def ports_taken(*ports):
    """Bound but not listening, so that a connection is refused."""
    with ExitStack() as stack:
        for port in ports:
            holder = stack.enter_context(socket.socket())
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            holder.bind((LOOPBACK, port))
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 0)
        yield


def speech_ports(state):
    saved = json.loads((state / "demo.json").read_text())
    return {saved["whisper_port"], saved["piper_port"]}


def test_serving_stopping_and_resuming(tmp_path, say):
    question = say("Where is my cup?")
    state = tmp_path / "a state"
    with serving(state, signal.SIGINT, "--empty") as (first, printed):
        assert spoken_answer(first, question).startswith("I have not seen")
        url = first["url"]
        assert url in printed
        assert (state / "connection.json").stat().st_mode & 0o077 == 0
        assert (state / "config/configuration.yaml").exists()
        login = dict(re.findall(r"^(Username|Password): +(.+)$", printed, re.MULTILINE))
        person = HaApi(url, log_in(url, login["Username"], login["Password"]))
        assert person.command("auth/current_user")["is_admin"]
        assert "<home-assistant>" in person.http.get("/lovelace").text

        api = HaApi(url, first["token"])
        assert "loci__ask" in [tool["name"] for tool in call_mcp(api, "tools/list", {})["tools"]]
        assert api.ask("where is my cup").startswith("I have not seen")
        api.action("input_select.select_option", entity_id=ROOM_ENTITY, option="Kitchen")
        pendant = Pendant(url, first["pendant_token"])
        for _ in range(2):
            assert pendant.send(CUP, pendant.backlog_headers(now_ms() + 1)).status_code == 200
        assert answers(api)

        rival = run_demo(tmp_path, "--serve", "--state", state)
        assert rival.returncode == 1
        assert "Another demo is using" in rival.stderr
        assert (state / "connection.json").exists()

    old_ports = speech_ports(state)
    with ports_taken(*old_ports), serving(state, signal.SIGTERM) as (second, _):
        assert "In the kitchen" in spoken_answer(second, question)
        assert not speech_ports(state) & old_ports
        assert (second["token"], second["pendant_token"]) == (
            first["token"],
            first["pendant_token"],
        )
        api = HaApi(second["url"], second["token"])
        found = api.action("loci.find", response=True, thing="cup")
        assert "before I restarted" in found["details"]
        assert api.ask("where is my cat").startswith("I have not seen")
        assert Pendant(second["url"], second["pendant_token"]).send(CUP).status_code == 202

        # As from the dashboard's Restart button.
        api.post("/api/states/sensor.lost_in_a_restart", {"state": "1"})
        with suppress(httpx.TransportError, HarnessError):
            api.action("homeassistant.restart")
        wait_for(
            lambda: answers(api) and api.http.get("/api/states/sensor.lost_in_a_restart").is_error,
            "Home Assistant to come back",
            START_TIMEOUT_S,
        )

    with serving(state, signal.SIGKILL) as (third, _):
        assert "In the kitchen" in spoken_answer(third, question)
        api = HaApi(third["url"], third["token"])
        assert answers(api)
        assert [entry["state"] for entry in api.entries("wyoming")] == ["loaded"] * 2

    log = (state / "home-assistant.log").read_text()
    outage = "The vision service at"  # When the demo is killed, vision may be the first to go.
    assert [r for r in ha_log.complaints(log, state / "config") if outage not in r] == []
