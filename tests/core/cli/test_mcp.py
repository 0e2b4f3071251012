"""`loci mcp` as a process, with the official client. tests/system has Home Assistant's server."""

import asyncio
import json
import re
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx2
import pytest
from click.testing import CliRunner
from mcp import MCPError, StdioServerParameters

from loci_core.app import Companion
from loci_core.cli.main import main
from loci_core.cli.mcp.server import Gate
from loci_core.cli.options import Settings
from loci_core.cli.space import open_spaces
from loci_core.limits import MCP_REQUEST_BYTES
from loci_core.privacy.audience import Audience
from tests.assistants import SPACE, over_http, over_stdio, resume_elsewhere

ROOT = Path(__file__).parents[3]
# With the fullest logging, so that a token in any log would show.
LOCI = (
    "import logging; logging.basicConfig(level='DEBUG');"
    " from loci_core.cli.main import main; main()"
)
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}


def loci(store, *arguments):
    return CliRunner().invoke(main, [*arguments, "--store", str(store)])


def new_token(store, name, command="create", *options):
    result = loci(store, "space", command, name, *options)
    assert result.exit_code == 0, result.output
    return result.stdout.strip()


def environment(folder, models=ROOT / ".dev/models"):
    return {
        "PYTHONPATH": f"{ROOT}:{ROOT / 'wyoming_addons/vision'}",
        "LOCI_MODELS_DIR": str(models),
        "HF_HUB_OFFLINE": "1",
        "HOME": str(folder),
    }


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It has the real sentence model. Its log must never hold a token, nor its store."""
    folder = tmp_path_factory.mktemp("mcp")
    store, log, tokens = folder / "memory.db", folder / "log", []
    command = ("mcp", "--transport", "http", "--port", "0", "--allow-host", "Loci.Example:443")
    with log.open("w") as errors:
        process = subprocess.Popen(
            [sys.executable, "-c", LOCI, *command, "--store", store],
            env=environment(folder),
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
        )

    def token(*arguments):
        tokens.append(new_token(store, *arguments))
        return tokens[-1]

    with process:
        try:
            ready = re.fullmatch(
                r"listening on (http://127.0.0.1:\d+)/mcp\n", process.stdout.readline()
            )
            assert ready, log.read_text()
            accept = {"Accept": "application/json, text/event-stream"}
            with httpx2.Client(
                base_url=ready[1], headers=accept, trust_env=False, verify=False
            ) as http:
                yield SimpleNamespace(url=ready[1], store=store, token=token, http=http)
        finally:
            process.terminate()
        printed = process.stdout.read()
    assert process.returncode == 0
    assert sorted(path.name for path in folder.glob("memory*")) == ["memory.db"]
    written = printed + log.read_text() + store.read_bytes().decode("latin-1")
    assert "No token exists yet" in written
    assert "ERROR:uvicorn" not in written
    assert [token for token in tokens if token in written] == []


async def test_a_second_client_resumes_over_http_and_a_stranger_gets_nothing(server):
    ours, theirs = server.token(SPACE), server.token("Lodger")
    await resume_elsewhere(
        over_http(f"{server.url}/mcp", ours),
        over_http(f"{server.url}/loci-{ours}/mcp", mode="legacy"),
        over_http(f"{server.url}/mcp", theirs),
    )


@pytest.mark.long
async def test_the_same_holds_over_stdio_with_no_sentence_model(tmp_path):
    store = tmp_path / "memory.db"

    def client(space):
        arguments = ["-c", LOCI, "mcp", "--space", space, "--store", str(store)]
        bare = environment(tmp_path, models=tmp_path) | {"PYTHONPATH": str(ROOT)}
        return over_stdio(
            StdioServerParameters(command=sys.executable, args=arguments, env=bare, cwd=tmp_path)
        )

    for space in (SPACE, "Lodger"):
        new_token(store, space)
    await resume_elsewhere(client(SPACE), client(SPACE.lower()), client("Lodger"))


async def test_recall_goes_by_meaning_and_the_indexer_embeds_what_came_without(server):
    async with over_http(f"{server.url}/mcp", server.token("Meaning")) as assistant:
        old = await assistant.call("remember", content="The car is parked outside")
        new = await assistant.call(
            "remember", content="The car needs new tyres", supersedes=old["id"]
        )
        async with asyncio.timeout(60):
            while True:
                found = await assistant.call("recall", query="automobile wheels")
                if found["results"]:
                    break
                await asyncio.sleep(0.2)
        assert (found["search"], found["results"][0]["id"]) == ("hybrid", new["id"])
        with pytest.raises(MCPError, match="Did you mean recall"):
            await assistant.call("recal")


async def test_a_space_reaches_the_household_only_if_made_so(server):
    async def place_known_to(*made):
        async with over_http(f"{server.url}/mcp", server.token(*made)) as assistant:
            return (await assistant.call("find", thing="ladder"))["place"]

    assert loci(server.store, "put", "ladder", "shed").exit_code == 0
    assert await place_known_to("Guest") is None
    assert await place_known_to("Carer", "create", "--with-household") == "shed"
    assert await place_known_to("carer", "rotate") == "shed"
    assert await place_known_to("Household") == "shed"


def test_a_rotated_token_stops_at_once(server):
    def statuses(token):
        bearer = {"Authorization": f"bearer {token}"}
        return {
            server.http.post("/mcp", json=PING, headers=bearer).status_code,
            server.http.post(f"/loci-{token}/mcp", json=PING).status_code,
        }

    old = server.token("Rotating")
    assert statuses(old) == {200}
    new = server.token("Rotating", "rotate")
    assert (statuses(old), statuses(new), statuses(new[:-1])) == ({401}, {200}, {401})


def test_http_refusals(server):
    http, path = server.http, f"/loci-{server.token('Guarded')}/mcp"

    def status(**headers):
        return http.post(path, json=PING, headers=headers).status_code

    assert http.get("/health").json() == {"ok": True}
    bare = http.post("/mcp", json=PING)
    assert (bare.status_code, bare.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert http.post("/loci-/mcp", json=PING).status_code == 401
    assert http.post(f"{path}/more", json=PING).status_code == 404
    assert http.get(path).status_code == 405
    for host in ("localhost:1", "loci.example", "[::1]:8130"):
        assert status(Host=host) == status(Origin=f"https://{host}") == 200
    for host in ("other.example", "localhost.other.example", "[", "null"):
        assert (status(Host=host), status(Origin=f"http://{host}")) == (421, 403)
    assert (status(Host="192.0.2.1"), status(Origin="http://192.0.2.1")) == (200, 403)
    as_json = {"Content-Type": "application/json"}
    for broken in (b"{", b"[" * MCP_REQUEST_BYTES, b'{"id": %b}' % (b"9" * 9999), b"\xff"):
        assert http.post(path, content=broken, headers=as_json).status_code == 400
    fullest = json.dumps(PING).ljust(MCP_REQUEST_BYTES)
    assert http.post(path, content=fullest, headers=as_json).status_code == 200
    too_much = iter([b" " * MCP_REQUEST_BYTES, b" "])
    assert http.post(path, content=too_much, headers=as_json).status_code == 413
    assert status() == 200


async def test_health_fails_with_the_store_and_names_no_path(tmp_path):
    with open_spaces(Settings(tmp_path / "memory.db")) as spaces:
        transport = httpx2.ASGITransport(Gate(None, spaces, ()))
    async with httpx2.AsyncClient(transport=transport) as http:
        reply = await http.get("http://127.0.0.1/health")
    assert reply.status_code == 503
    assert "memory.db" not in reply.text


def test_spaces_are_listed_without_their_tokens(tmp_path):
    store = tmp_path / "new" / "memory.db"
    made = json.loads(loci(store, "space", "create", " Zoë's  room ", "--json").stdout)
    listed = json.loads(loci(store, "space", "list", "--json").stdout)
    assert [(each["name"], bool(each["token_issued"])) for each in listed] == [
        ("household", False),
        ("Zoë's room", True),
    ]
    printed = loci(store, "space", "list").stdout
    assert printed.startswith("household: no token\nZoë's room: token of ")
    assert made["token"] not in printed + json.dumps(listed)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["space", "create", "WORK"], "The space work exists"),
        (["space", "create", " "], "1 to 64"),
        (["space", "create", "a\x1b[2J"], "1 to 64"),
        (["space", "rotate", "wrok"], "The store has: household, work."),
        (["space", "delete", "wrok"], "The store has: household, work."),
        (["space", "delete", "Household", "--yes"], "cannot be deleted"),
        (["mcp", "--space", "wrok"], "The store has: household, work."),
        (["mcp", "--port", "1"], "need --transport http"),
        (["mcp", "--transport", "http", "--space", "work"], "token gives its space"),
        (["mcp", "--transport", "http", "--port", "0", "--allow-host", "*"], "one host's name"),
    ],
)
def test_a_wrong_command_says_why(tmp_path, arguments, cause):
    new_token(store := tmp_path / "memory.db", "work")
    result = loci(store, *arguments)
    assert result.exit_code in (1, 2)
    assert cause in result.stderr


def test_deleting_a_space_takes_its_token_and_its_memories_alone(tmp_path):
    token = new_token(store := tmp_path / "memory.db", "work", "create", "--with-household")
    with Companion(store) as core:
        core.put("passport", "safe")
        core.put("payslip", "locker", Audience.of("work"))
        core.put("diary", "attic", Audience.of("imported"))
    assert loci(store, "space", "delete", "work").exit_code == 1, "nobody said yes"
    assert b"payslip" in store.read_bytes()
    for name in ("Work", "imported"):
        assert json.loads(loci(store, "space", "delete", name, "--yes", "--json").stdout)["things"]
    kept = [word in store.read_bytes() for word in (b"passport", b"payslip", b"diary")]
    assert kept == [True, False, False]
    with open_spaces(Settings(store)) as spaces:
        assert spaces.opened_by(token) is None


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = loci(tmp_path / "memory.db", "mcp", "--transport", "http", "--port", port)
    assert result.exit_code == 1
    assert port in result.stderr
