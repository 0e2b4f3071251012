"""The settings file, and what beats it."""

import asyncio
import re
import tomllib
from dataclasses import fields
from pathlib import Path

import pytest

from loci_core import BadInputError
from loci_core.cli import options
from loci_core.notes.model import RecallSettings
from tests.core.commands import Terminal
from tests.manual import ROOT, blocks

TEXT = """\
store = 'données/memory.db'  # Beside this file.
group = "café"
vision = "127.0.0.1:10700"

[retrieval]
default_max_results = 2
dedup_threshold = 1

[maintenance]
episodic_decay_factor = 0.5
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_it_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    file = tmp_path / "config.toml"
    file.write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    recall = RecallSettings(
        default_group="café", default_max_results=2, dedup_threshold=1, episodic_decay_factor=0.5
    )
    store = tmp_path / "données" / "memory.db"
    assert options.read(file) == options.Settings(store, "127.0.0.1:10700", recall, file)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[retrieval]\nrrf_k = 0", "'retrieval.rrf_k'.* whole number from 1"),
        ("[retrieval]\nrrf_k = '60'", "'retrieval.rrf_k'.* not '60'"),
        ("[retrieval]\ndedup_threshold = nan", "'retrieval.dedup_threshold'.* from 0 to 1"),
        ("[maintenance]\nsemantic_decay_factor = 0", "'maintenance.semantic_decay_factor'"),
        ("[retrieval]\nrff_k = 60", "Did you mean rrf_k"),
        ("[retreival]\nrrf_k = 60", "Did you mean retrieval"),
        ("[maintenance]\nrrf_k = 60", r"belongs under \[retrieval\]"),
        ("[retrieval]\ngroup = 'work'", "belongs at the top"),
        ("retrieval = 3", "must be a table"),
        ("colour = 'red'", "keys here are: store, group"),
        ("group = 3", "'group'.* text in quotes"),
        ("vision = 'http://x'", "'vision'.* not an address"),
        (r'store = "C:\temp\notes.db"', "'store'.* 'single quotes'"),
        (r'store = "C:\Users\me"', "line 1.* 'single quotes'"),
        ("\ngroup = work", "not TOML.* line 2"),
        ("group = 'caf\xe9'", "Save it as UTF-8"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_key(tmp_path, text, cause):
    file = tmp_path / "config.toml"
    file.write_bytes(text.encode("latin-1"))
    with pytest.raises(BadInputError, match=f"{re.escape(str(file))}.*{cause}"):
        options.read(file)


async def test_a_flag_beats_the_environment_which_beats_the_file(tmp_path, vision):
    loci = Terminal(tmp_path)
    loci.config.parent.mkdir(parents=True)
    await vision.stop()
    address = f"127.0.0.1:{vision.port}"
    loci.config.write_text(f"store = 'filed.db'\ngroup = 'filed'\nvision = '{address}'")

    def in_force(*flags, **env):
        status = loci("model", "status", "--json", *flags, code=1, **env)
        return Path(status["store"]).name, status["group"], status["vision"]

    def run():
        assert in_force(LOCI_STORE=None) == ("filed.db", "filed", address)
        env = {"LOCI_GROUP": "set", "LOCI_VISION": f"tcp://{address}"}
        assert in_force(**env) == ("memory.db", "set", f"tcp://{address}")
        flags = "--store", tmp_path / "flag.db", "--group", "flag", "--vision", address
        assert in_force(*flags, **env) == ("flag.db", "flag", address)
        assert "none.toml cannot be read" in loci("stats", code=1, LOCI_CONFIG="none.toml")

    await asyncio.to_thread(run)


def test_the_documented_file_has_every_key_at_its_default(tmp_path):
    [example] = [block.text for block in blocks("toml", ROOT / "docs/reference/cli.md")]
    (tmp_path / "config.toml").write_text(example)
    assert options.read(tmp_path / "config.toml").recall == RecallSettings()
    listed = {key for table in options.TABLES for key in tomllib.loads(example)[table]}
    assert listed | {"default_group"} == {each.name for each in fields(RecallSettings)}
