"""What every language's folder must do."""

from string import Formatter

import pytest

from benchmarks.weeks import FOLDER, Verdict, played
from loci_core.language import data

OTHERS = [code for code in data.languages() if code != "en"]


def leaves(tree, path=""):
    """Yield the path of each phrase, with the names of its fields."""
    if isinstance(tree, dict):
        for key, each in tree.items():
            yield from leaves(each, f"{path}.{key}")
    else:
        forms = [each for each in (tree if isinstance(tree, list) else [tree]) if str(each) == each]
        yield path, {name for form in forms for _, name, *_ in Formatter().parse(form) if name}


@pytest.mark.parametrize("code", OTHERS)
def test_every_phrase_is_translated(code):
    english, own = (dict(leaves(data.load(each, "phrases"))) for each in ("en", code))
    translated = {
        key
        for file in data._files(code, "phrases")
        for key in data.yaml.safe_load(file.read_bytes())
    }
    assert {key for key in data.load("en", "phrases") if not key.startswith("offline")} - {
        "digits"
    } <= translated
    assert [path for path in english if path not in own and "answered_as" not in path] == []


@pytest.mark.parametrize("code", OTHERS)
def test_no_key_of_the_small_words_is_misspelt(code):
    english, own = (data.load(each, "requests") for each in ("en", code))
    assert own.keys() <= english.keys()
    assert all(own[group].keys() <= english[group].keys() for group in ("counts", "notes"))


@pytest.mark.long
@pytest.mark.parametrize("code", data.languages())
def test_the_weeks_that_the_rules_were_tuned_on_go_right(code):
    verdicts = [each.verdict for path in (FOLDER / code).glob("tuned*") for each in played(path)]
    assert verdicts.count(Verdict.RIGHT) >= 0.95 * len(verdicts) > 0
