"""Holds the manual's links and lists to the code. test_examples.py runs its examples."""

import re
import subprocess

import click
import pytest

from loci_core import limits
from loci_core.cli.main import main
from tests.manual import PAGES, ROOT, blocks, page, prose, section, unnamed

PUBLISHED = "https://github.com/OWNER/loci/blob/main/"
each_page = pytest.mark.parametrize("path", PAGES, ids=lambda path: str(path.relative_to(ROOT)))


def commands_under(group, name="loci"):
    for word, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands_under(command, f"{name} {word}")
        else:
            yield f"{name} {word}", command


COMMANDS = dict(commands_under(main))


def anchors(path):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def leads_somewhere(link, path):
    name, _, anchor = link.partition("#")
    if name.startswith(PUBLISHED):
        target = ROOT / name.removeprefix(PUBLISHED)
    elif re.match("https?:", name):
        return True
    else:
        target = path.parent / name if name else path
    return target.exists() and (not anchor or anchor in anchors(target))


@each_page
def test_links_lead_somewhere(path):
    links = re.findall(r'(?:\]\(|src=")([^)"]+)', prose(path))
    assert [link for link in links if not leads_somewhere(link, path)] == []


def test_the_readme_lists_every_page():
    readme = prose(ROOT / "README.md")
    pages = [path.relative_to(ROOT).as_posix() for path in ROOT.glob("docs/**/*.md")]
    assert [name for name in pages if f"({name})" not in readme] == []


def test_the_pages_that_the_code_names_exist():
    search = ["git", "grep", "-ohE", r"docs/[a-z/-]+\.md", "--", ":!*.md"]
    named = subprocess.check_output(search, cwd=ROOT, text=True).split()
    assert {name for name in named if not (ROOT / name).exists()} == set()


def test_every_block_is_run_or_says_why_not():
    assert [str(block) for block in blocks() if block.kind is None] == []
    assert [path.name for path in PAGES if re.search("```|~~~", prose(path))] == []
    tests = "".join(path.read_text("utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    named = {block.mark.removeprefix("example: ") for block in blocks("named")}
    assert named == set(re.findall(r'\bexample\("([\w-]+)"\)', tests))


def test_every_limit_is_listed_with_its_value():
    rows = re.findall(r"\| ([\d,]+) (\w+).*\| `(\w+)` \|", page("limits.md"))
    listed = {
        name: int(number.replace(",", "")) * (limits.MIB if unit == "MiB" else 1)
        for number, unit, name in rows
    }
    assert listed == {n: value for n, value in vars(limits).items() if n.isupper() and n != "MIB"}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help_and_docs(name):
    options = [param for param in COMMANDS[name].params if param.param_type_name == "option"]
    assert COMMANDS[name].help
    assert all(option.help for option in options)
    flags = [max(option.opts, key=len) for option in options]
    assert unnamed([name, *flags], page("reference/cli.md") + page("reference/store.md")) == []


@each_page
def test_the_commands_in_the_prose_exist_with_their_flags(path):
    for quoted in re.findall(r"`(loci [a-z][^`]*)`", prose(path)):
        words = quoted.split()
        meant = [
            each for name, each in COMMANDS.items() if name.split()[: len(words)] == words[:3]
        ] or [COMMANDS.get(" ".join(words[:2]))]
        assert None not in meant, quoted
        flags = {flag for each in meant for param in each.params for flag in param.opts}
        assert {word for word in words if word.startswith("--")} <= flags, quoted


def test_every_benchmark_is_listed():
    usage = (ROOT / "script/bench").read_text()
    names = re.findall(r"^#   (\w+)  ", usage, re.MULTILINE)
    assert unnamed(names, section("benchmarks.md", "Benchmarks")) == []
    quoted = re.findall(r"script/bench ([a-z]+)", "".join(path.read_text() for path in PAGES))
    assert set(quoted) <= set(names)


def test_the_fields_of_find_are_the_documented_ones(home):
    home.core.put("cup", "hall")
    found = home.find()
    documented = section("reference/home-assistant.md", "loci.find")
    assert unnamed([*found, *found["stays"][0]], documented) == []
