"""Runs the manual's Python, commands and settings. tests/glue runs those for Home Assistant."""

import asyncio
import json
import re
import shlex
import tomllib
from contextlib import closing

import click
import pytest
import yaml

from loci_core.cli.main import main
from loci_core.cli.options import read
from loci_core.privacy.audience import EVERYONE
from loci_core.tools.catalogue import TOOLS
from loci_core.tools.tool import Caller
from loci_vision.settings import _parser
from tests.core.commands import Terminal
from tests.core.home import Home
from tests.fake_vision import image
from tests.manual import ROOT, blocks, commands, example, page, section, unnamed

# These need a board or the network, or serve until they are stopped.
ONLY_PARSED = (["pendant"], ["model", "download"], ["mcp"])


def pages_with(kind):
    paths = sorted({block.path for block in blocks(kind)})
    return pytest.mark.parametrize("path", paths, ids=lambda path: str(path.relative_to(ROOT)))


def parse(arguments):
    command = main
    while isinstance(command, click.Group):
        name, *arguments = arguments
        command = command.commands[name]
    command.make_context(name, arguments).close()


@pages_with("python")
def test_python_prints_what_it_says(path, tmp_path, monkeypatch, capsys):
    code = "\n".join(block.text for block in blocks("python", path))
    promised = re.findall(r"# -> (.*)", code)
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert promised
    assert capsys.readouterr().out.splitlines() == promised
    assert "loci_core." not in code, "Only what loci_core itself exports is public."


@pages_with("shell")
async def test_each_loci_command_succeeds_in_its_pages_order(path, vision, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "photos").mkdir()
    for name in ("photos/drawer.jpg", "keys-front.jpg"):
        (tmp_path / name).write_bytes(image())
    vision.embedding_model = vision.sentence_model = "model"
    loci = Terminal(tmp_path)
    loci.env["LOCI_VISION"] = f"127.0.0.1:{vision.port}"
    with closing(Home(loci.store).core) as companion:
        note = {"content": "The printer is on the second floor", "group": "work"}
        _, failed = await TOOLS["remember"].call(Caller(companion, EVERYONE, None), note)
    assert not failed
    for program, *arguments in (each for b in blocks("shell", path) for each in b.commands):
        if program != "loci":
            continue
        if any(arguments[: len(start)] == start for start in ONLY_PARSED):
            parse(arguments)
        else:
            assert await asyncio.to_thread(loci, *arguments), arguments


def test_what_is_installed_exists():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for block in blocks("shell"):
        folder = ROOT
        for words in block.commands:
            match words:
                case ["cd", name]:
                    folder /= name
                    assert folder.is_dir(), block
                case ["pip", "install", "-r", name]:
                    assert (folder / name).is_file(), block
                case ["pip", "install", *rest]:
                    extras = re.fullmatch(r"\.\[(.*)\]", " ".join(rest))[1].split(",")
                    assert set(extras) <= set(project["optional-dependencies"]), block
                case ["python", "-m", module, *flags]:
                    assert (folder / module / "__main__.py").is_file(), block
                    assert flags == [], "No test here has that parser."


def test_the_vision_command_takes_its_arguments():
    for arguments in commands("loci-vision"):
        assert _parser().parse_args(arguments).uri


def test_each_script_has_the_words_that_it_is_given():
    """The system suite runs the demo, which takes minutes."""
    demo = (ROOT / "harness/demo/__main__.py").read_text()
    for block in blocks("shell"):
        for program, *arguments in block.commands:
            if program == "script/demo":
                flags = re.findall(r'add\("(--[\w-]+)"', demo)
                assert {word for word in arguments if word.startswith("-")} <= set(flags), block
                assert unnamed(flags, page("demo.md")) == []
            elif program.startswith("script/"):
                usage = (ROOT / program).read_text().partition("\nset ")[0]
                assert set(arguments[:1]) <= set(re.findall(r"[\w-]+", usage)), block


@pytest.mark.parametrize("block", blocks("toml"), ids=str)
def test_settings_load(block, tmp_path):
    (tmp_path / "config.toml").write_text(block.text)
    assert read(tmp_path / "config.toml")


def test_the_mcp_clients_command_is_one():
    server = json.loads(example("mcp-servers"))["mcpServers"]["loci"]
    assert server["command"].endswith("/loci")
    parse(server["args"])
    for arguments in re.findall(r"(?:-- |loci )loci ([^`]+)`", page("mcp.md")):
        parse(shlex.split(arguments))


async def test_the_tool_calls_resume_the_object(home):
    caller, object_id = Caller(home.core, EVERYONE, None), ""
    for call in json.loads(example("tool-calls")):
        arguments = json.loads(json.dumps(call["arguments"]).replace("OBJECT_ID", object_id))
        result, failed = await TOOLS[call["tool"]].call(caller, arguments)
        assert not failed, result
        object_id = object_id or result["object_id"]
    assert (result["status"], result["next_question"]) == ("resume", "Is MERV 13 too dense?")


def test_the_cards_options_are_its_editors():
    editor = (ROOT / "custom_components/loci/frontend/editor.js").read_text()
    schema = editor.partition("const SCHEMA")[2].partition("\n];")[0]
    options = set(re.findall(r'(?<!mode: )"(\w+)"', schema))
    config = yaml.safe_load(example("card-options"))
    assert config.pop("type") == "custom:loci-card"
    assert set(config) <= options
    assert unnamed(options, section("card.md", "Options")) == []
