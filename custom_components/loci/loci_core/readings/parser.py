"""Makes a page of a view's text, and works out what the text was on."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from ..language import Language, Named, load, unfolded
from ..model import Thing
from ..text import UNCLEAR, Words, plain, read_terms
from ..vision import Box, Line, Tag, View
from .page import DRUG_PREFIX, Basis, Page, Tie, drugs_by_line
from .search import Term
from .withholding import SCREENS, lies_in, sifted

_MEDICINE = "medicine"
# In heights of a line. Lines that are further apart may be on different things.
_BLOCK_GAP = 1.5


class PageParser:
    def __init__(self, language: Language) -> None:
        self._grammar = language.grammar
        self._names = language.things
        self._data = data = load(language.code, "text")
        self._packs, self._parts, self.sheets = (
            {self._grammar.key(word) for word in data[part].split()}
            for part in ("packs", "parts", "sheets")
        )
        self._aliases = {
            kind: tuple(sorted({self._names.named(name).thing.key for name in entry["names"]}))
            for kind, entry in data["kinds"].items()
        }
        medicine = data["kinds"][_MEDICINE]
        self._no_drugs = {*map(self._key, medicine["no_drugs"].split()), *self._aliases[_MEDICINE]}
        self._drug = re.compile("|".join(medicine["drugs"].split()))
        self._strength = re.compile(
            rf"(?:([^\W\d_]+) )?[\d.,{UNCLEAR}]+ ?(?:{medicine['units']})\b", re.I
        )
        self._warning = re.compile(unfolded(medicine["warning"]))
        self.bare_name = re.compile(unfolded(medicine["bare_name"]), re.I)

    def page(self, view: View, *, deliberate: bool) -> Page | None:
        """Return what may be kept of a view's text, if anything."""
        if (text := view.text) is None:
            return None
        skipped = [_sheet_around(tag, view) for tag in view.tags if view.width]
        skipped += [d.box for d in view.detections if d.label in SCREENS and not deliberate]
        # A label on a screen, or on a tag's sheet, still announces the value beside it.
        lines = list(text.lines)
        kept = [i for i, line in enumerate(lines) if not any(lies_in(line, b) for b in skipped)]
        safe, secrets = sifted([line.words for line in lines], deliberate=deliberate)
        lines, at = [replace(lines[i], words=safe[i]) for i in kept], kept.index
        secrets = [
            replace(
                s, line=at(s.line), label_line=at(s.label_line if s.label_line in kept else s.line)
            )
            for s in secrets
            if s.line in kept
        ]
        words = [word for line in lines for word in line.words]
        if not deliberate and not any(word.sure and len(plain(word.text)) > 2 for word in words):
            return None
        if not words:
            return None
        terms = self._terms(lines, with_warnings=False)
        kinds, doses = self._kinds(terms), self._strength.findall(_joined(lines))
        if doses or any(tie.thing.name == _MEDICINE for tie in kinds):
            terms = self._terms(lines, with_warnings=True)
        names = [*filter(self._is_rare, doses), *(t.text for t in terms if self.is_drug(t.text))]
        drugs = (Tie(self.drug(name), Basis.HINT) for name in names)
        ties = [*self._carriers(view, lines), *kinds, *dict.fromkeys(drugs)]
        partial = bool(text.unread or text.cut_off or text.too_small)
        page = Page(tuple(line.words for line in lines), terms, tuple(ties), partial, (*secrets,))
        return replace(page, blocks=self._blocks(page, lines, view))

    def content(self, named: Named) -> str:
        """Return the words that may be printed on it: "ibuprofen" of "box of ibuprofen"."""
        name = named.variety or named.thing.name
        generic = self._packs | self._parts
        words = [word for word in self._grammar.words(name) if self._key(word) not in generic]
        words = words[words[:1] == [self._data["of"]] :]
        if len(words) > 1 and self.kind_of(words[-1]) and not self.kind_of(" ".join(words)):
            words.pop()  # "Ibuprofen tablets" need not say "tablets" next.
        return " ".join(words)

    def called(self, named: Named) -> Tie:
        thing = Thing(self._key(named.variety), named.variety) if named.variety else named.thing
        return Tie(thing, Basis.CALLED, aliases=tuple(sorted(self.keys_within(thing.key))))

    def keys_within(self, key: str) -> frozenset[str]:
        """Return a name's key, and its content's.

        A key has no spaces, so it is split by pattern.
        """
        packs = "|".join(sorted(self._packs))
        content = re.sub(f"^(?:{packs}){self._data['of']}|(?:{packs})$", "", key)
        kinds = "|".join(sorted(alias for keys in self._aliases.values() for alias in keys))
        content = re.sub(f"(?<=.{{4}})(?:{kinds})$", "", content)
        if content == key or len(content) < 4 or self._names.is_everyday_thing(key):
            return frozenset({key})
        return frozenset({key, self._key(content), self._names.named(content).thing.key})

    def kind_of(self, content: str) -> str | None:
        key = self._names.named(content).thing.key
        return next((kind for kind, keys in self._aliases.items() if key in keys), None)

    def is_sheet(self, content: str) -> bool:
        return not self.sheets.isdisjoint({self._key(content), self._key(content.split()[-1])})

    def is_carrier(self, word: str) -> bool:
        """Tell whether a word only says what some text is on, as "note" and "label" do."""
        return self._key(word) in self._packs | self._parts | self.sheets

    def is_pack(self, named: Named) -> bool:
        return self._key(self._grammar.head(named.thing.name)) in self._packs

    def drug(self, name: str) -> Thing:
        """Return the thing that a medicine is stored under.

        No other key has a space after a letter.
        """
        key = DRUG_PREFIX + self._key(name)
        return Thing(key, key)

    def is_drug(self, word: str) -> bool:
        return self._drug.fullmatch(plain(word)) is not None

    def is_medicine(self, named: Named) -> bool:
        words = self._grammar.words(named.variety or named.thing.name)
        return any(self.kind_of(word) == _MEDICINE for word in words)

    def means_any_medicine(self, content: str) -> bool:
        return self.kind_of(content) == _MEDICINE

    def has_a_dose(self, page: Page) -> bool:
        text = " ".join(word.text for word in page.words)
        return any(tie.thing.name == _MEDICINE for tie in page.ties) or bool(
            self._strength.search(text)
        )

    def without_doses(self, page: Page) -> list[Words]:
        """Return the lines, with nothing left of a medicine's strength or directions."""
        if not self.has_a_dose(page):
            return list(page.lines)
        drugs, lines = drugs_by_line(page), []
        for line, named in zip(page.lines, drugs, strict=True):
            if named:
                lines.append(tuple(w for w in line if self.drug(plain(w.text)).key in named))
            elif not (self._directs(line) or any(word.is_number for word in line)):
                lines.append(line)
        return list(filter(None, lines))

    def is_only_if_read(self, named: Named) -> bool:
        return any(named.thing.key in self._aliases[kind] for kind in self._data["only_if_read"])

    def usually_on(self, kind: str | None) -> list[Thing]:
        labels = self._data["kinds"].get(kind, {}).get("usually_on", ())
        return [self._names.named(label).thing for label in labels]

    def _key(self, word: str) -> str:
        return self._grammar.key(word)

    def _directs(self, line: Words) -> bool:
        cues = self._data["kinds"][_MEDICINE]
        words = set(re.findall(r"[^\W\d]+", " ".join(word.text for word in line).casefold()))
        return bool(_cues_in(words, f"{cues['strong']} {cues['weak']} {cues['directions']}"))

    def _is_rare(self, word: str) -> bool:
        return (
            bool(word)
            and self._key(word) not in self._no_drugs
            and not self._names.is_ordinary(word)
        )

    def _terms(self, lines: Sequence[Line], *, with_warnings: bool) -> tuple[Term, ...]:
        warnings = [m.span() for m in self._warning.finditer(_joined(lines) * with_warnings)]
        terms, at = [], 0
        for index, line in enumerate(lines):
            for word in line.words:
                warned_of = any(start <= at < end for start, end in warnings)
                terms += [
                    Term(
                        index, run, run if UNCLEAR in run else self._key(run), word.sure, warned_of
                    )
                    for run in read_terms(word.text)
                ]
                at += len(word.text) + 1
        return tuple(terms)

    def _blocks(self, page: Page, lines: Sequence[Line], view: View) -> tuple[int, ...]:
        """Group the lines that lie together. Directions go with the nearest medicine's name."""
        boxes = np.array([line.box for line in lines]) * ((view.width or 1, view.height or 1) * 2)
        starts, ends = boxes[:, :2], boxes[:, 2:]
        gaps = np.maximum(starts[:, None] - ends, starts - ends[:, None]).max(axis=2)
        heights = (ends - starts).min(axis=1)
        blocks = np.arange(len(lines))
        for one, other in np.argwhere(gaps < _BLOCK_GAP * np.maximum(heights[:, None], heights)):
            blocks[blocks == blocks[other]] = blocks[one]
        named = np.flatnonzero([bool(drugs) for drugs in drugs_by_line(page)])
        for line in range(len(lines)) if named.size else ():
            if blocks[line] not in blocks[named] and self._directs(lines[line].words):
                blocks[blocks == blocks[line]] = blocks[named[gaps[line, named].argmin()]]
        order = list(dict.fromkeys(blocks.tolist()))
        return tuple(map(order.index, blocks.tolist())) if len(order) > 1 else ()

    def _carriers(self, view: View, lines: Sequence[Line]) -> list[Tie]:
        """Tie each line to the smallest thing that it lies in."""
        found = [
            (detection.box, thing)
            for detection in sorted(view.detections, key=lambda each: each.box.area)
            if (thing := self._names.detected(detection.label))
            and thing.name not in self._data["backdrops"]
        ]
        carried: dict[Thing, list[int]] = {}
        for index, line in enumerate(lines):
            if thing := next((thing for box, thing in found if lies_in(line, box)), None):
                carried.setdefault(thing, []).append(index)
        return [Tie(thing, Basis.ON, tuple(indices)) for thing, indices in carried.items()]

    def _kinds(self, terms: Sequence[Term]) -> list[Tie]:
        words = {word for term in terms for word in re.findall(r"[^\W\d]+", plain(term.text))}
        ties = []
        for kind, entry in self._data["kinds"].items():
            strong, weak = (
                _cues_in(words, cues)
                for cues in (f"{entry.get('strong', '')} {entry.get('drugs', '')}", entry["weak"])
            )
            if strong or weak > 1:
                # A password may be written on anything.
                is_kind = strong + weak > 1 and kind not in self._data["only_if_read"]
                basis = Basis.KIND if is_kind else Basis.HINT
                ties.append(Tie(Thing(self._key(kind), kind), basis, (), self._aliases[kind]))
        return ties


def _cues_in(words: set[str], cues: str) -> int:
    likely = list(filter(_any_cue(cues).fullmatch, words))
    return sum(any(re.fullmatch(cue, word) for word in likely) for cue in cues.split())


@cache
def _any_cue(cues: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{cue})" for cue in cues.split()))


def _joined(lines: Sequence[Line]) -> str:
    return "\n".join(" ".join(word.text for word in line.words) for line in lines)


def _sheet_around(tag: Tag, view: View) -> Box:
    """Return the box of a door tag's sheet.

    Its text mentions a ruler and tape that are not there.
    """
    x, y = (sum(values) / len(values) for values in zip(*tag.corners, strict=True))
    reach = math.dist(tag.corners[0], tag.corners[2])
    width, height = view.width, view.height
    return Box((x - reach) / width, (y - reach) / height, (x + reach) / width, (y + reach) / height)
