"""The manual's pages, and the examples in them.

A fenced block is run by the test for its `kind`. A comment on the line above it overrules that:
`<!-- output -->`, `<!-- not run: REASON -->`, or `<!-- example: NAME -->` for a test of its own.
"""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = sorted(
    [ROOT / "README.md", *ROOT.glob("docs/**/*.md"), *ROOT.glob("wyoming_addons/*/DOCS.md")]
)
PROGRAMS = ("cd ", "curl ", "loci ", "loci-vision ", "pip install ", "python -m loci_", "script/")
"""A shell block is run only if each of its commands begins with one of these."""

_FENCED = re.compile(
    r"^(?: *<!-- (?P<mark>[^\n]*) -->\n)?(?P<indent> *)(?P<fence>```+|~~~+)(?P<language>[^\n]*)\n"
    r"(?P<text>.*?)^ *(?P=fence)$",
    re.MULTILINE | re.DOTALL,
)


@dataclass(frozen=True)
class Block:
    path: Path
    line: int
    language: str
    text: str
    mark: str

    def __str__(self):
        return f"{self.path.relative_to(ROOT)}:{self.line}"

    @property
    def kind(self):
        """None if no test would run it."""
        if self.mark == "output" or re.fullmatch(r"not run: \S.+", self.mark):
            return "excused"
        if self.mark.startswith("example: "):
            return "named"
        if self.language in ("python", "toml"):
            return self.language
        if self.language == "yaml" and self.text.startswith("action:"):
            return "action"
        if self.language == "yaml" and re.search(r"^triggers:", self.text, re.MULTILINE):
            return "automation"
        if self.commands and all(f"{shlex.join(c)} ".startswith(PROGRAMS) for c in self.commands):
            return "shell"
        return None

    @property
    def commands(self):
        """The words of each, in a shell block."""
        lines = self.text.replace("\\\n", " ").splitlines()
        if self.language == "console":
            lines = [line[2:] for line in lines if line.startswith("$ ")]
        elif self.language != "sh":
            return []
        split = (shlex.split(each, comments=True) for line in lines for each in line.split(" && "))
        return [words for words in split if words]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def section(name, heading):
    """What stands under a heading, up to the next one of any level."""
    [text] = re.findall(rf"^#+ {re.escape(heading)}\n(.*?)(?=^#+ |\Z)", page(name), re.M | re.S)
    return text


def prose(path):
    return _FENCED.sub("", path.read_text("utf-8"))


def blocks(kind=..., path=None):
    found = []
    for each in [path] if path else PAGES:
        text = each.read_text("utf-8")
        for match in _FENCED.finditer(text):
            body = re.sub(f"(?m)^{match['indent']}", "", match["text"])
            line = text.count("\n", 0, match.start("fence")) + 1
            found.append(Block(each, line, match["language"], body, match["mark"] or ""))
    return [block for block in found if kind in (..., block.kind)]


def example(name):
    [block] = [block for block in blocks("named") if block.mark == f"example: {name}"]
    return block.text


def commands(*start):
    """The arguments of each command that begins with these words, in the blocks that are run."""
    every = [words for block in blocks("shell") for words in block.commands]
    found = [words[len(start) :] for words in every if tuple(words[: len(start)]) == start]
    assert found, f"The manual has no example of {start}."
    return found


def unnamed(names, text):
    """Those that the text does not give as code."""
    code = " ".join(re.findall(r"`([^`]+)`", _FENCED.sub("", text)))
    assert names
    return [name for name in names if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", code)]
