"""Settings and strategies for fuzzing. LOCI_FUZZ=100 makes each run 100 times as long, unseeded."""

import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

ODD_TEXTS = (
    *("", " ", "\0", "\n", "'", '"', "{0}", "%s", "\\", "(", "[", "*", "<b>", "-", ".", "?", "#"),
    *("İ", "ß", "\ufdfa", "\u200b", "\u0301", "\u202e", "\ufeff", "🔑", "鍵", "²", "٣"),
    *("0", "-1", "1e999", "nan", "9" * 19, "9" * 400, "the", "it", "cup", "person", "kitchen"),
)
ODD_NUMBERS = (0, 1, -1, 0.5, 1e-320, 1e308, 2**31, 2**63, 10**400, float("nan"), float("inf"))
ODD_VALUES = st.recursive(
    st.sampled_from([None, True, *ODD_NUMBERS, *ODD_TEXTS, "\ud800"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.just("a"), inner),
    max_leaves=4,
)


def seeded(examples):
    times = int(os.environ.get("LOCI_FUZZ", "0"))
    return settings(
        max_examples=examples * (times or 1),
        derandomize=not times,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def mutated(draw, file, within=None):
    """The file with a few bytes changed, put in or taken out, and perhaps cut short."""
    data, places = bytearray(file), st.integers(0, within or len(file))
    for at in draw(st.lists(places, min_size=1, max_size=3)):
        new = draw(st.binary(max_size=4) | st.sampled_from([b"\xff" * 4, bytes(4)]))
        data[at : at + draw(st.sampled_from([len(new), len(new), 0, 7]))] = new
    return bytes(data[: draw(st.none() | places)])


@st.composite
def changed(draw, document):
    """The JSON document with one value, at any depth, made odd or left out."""
    if not (document and isinstance(document, dict | list)):
        return draw(ODD_VALUES)
    copy = document.copy()
    key = draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
    how = draw(st.integers(0, 7))
    if how == 7:
        del copy[key]
    else:
        copy[key] = draw(ODD_VALUES if how == 6 else changed(copy[key]))
    return copy
