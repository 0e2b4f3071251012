"""Holds docs/pitfalls.md to the tests that it names."""

import re

from tests.manual import ROOT


def test_each_pitfall_names_tests_that_exist():
    lines = (ROOT / "docs/pitfalls.md").read_text().splitlines()
    rows = [line for line in lines if line.startswith("| ") and not line.startswith("| fault |")]
    assert rows
    for row in rows:
        named = re.findall(r"\[`(\w+)`\]\(\.\./(\S+?)\)", row)
        assert named, row
        for name, path in named:
            assert f"def test_{name}(" in (ROOT / path).read_text(), f"{path} has no {name}"
