"""A game's rules and cards as linked entries, found by name, by a near miss or by their text."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Final, NamedTuple

RULE: Final = "Rule"
_SURE: Final = 0.8
"""The likeness, from 0 to 1, at which a mistyped term is taken to mean a name."""
_PLAUSIBLE: Final = 0.66


class Phrase(NamedTuple):
    """Some words of a paragraph, with the id of the entry that they lead to, if any."""

    text: str
    target: str = ""


@dataclass(frozen=True)
class Entry:
    id: str
    title: str
    kind: str
    body: tuple[tuple[Phrase, ...], ...] = ()
    related: tuple[str, ...] = ()
    """The titles of the entries that it links to."""

    @property
    def paragraphs(self) -> tuple[str, ...]:
        return tuple("".join(span.text for span in spans) for spans in self.body)


def paragraphs_of(text: str) -> list[str]:
    """Undo the line breaks of an asset's text, except between paragraphs and list items."""
    return [" ".join(part.split()) for part in re.split(r"\n\n|\n(?=- )", text.strip())]


def name_key(term: str) -> str:
    """A name without its case, accents, punctuation, article or plural."""
    plain = unicodedata.normalize("NFKD", term.casefold().replace("'", ""))
    words = re.findall(r"\w+", "".join(c for c in plain if not unicodedata.combining(c)))
    name = re.sub("ies$", "y", " ".join(words).removeprefix("the "))
    return name.removesuffix("s") if len(name) > 2 else name


class Encyclopedia:
    """A game's entries, with look-up and search. `Draft` in `kit/articles.py` builds it."""

    def __init__(
        self, entries: dict[str, Entry], ids: dict[str, str], names: dict[str, str]
    ) -> None:
        """`ids` maps a component's id to its entry's id, and `names` maps a `name_key` to one."""
        self._entries, self._ids, self._names = entries, ids, names

    @property
    def entries(self) -> list[Entry]:
        """The rules in reading order, then the cards by kind and name."""
        rules = [entry for entry in self._entries.values() if entry.kind == RULE]
        cards = [entry for entry in self._entries.values() if entry.kind != RULE]
        return rules + sorted(cards, key=lambda entry: (entry.kind, entry.title))

    def get(self, topic: str) -> Entry | None:
        """The entry with this id or name."""
        return self._entries.get(self._ids.get(topic) or self._names.get(name_key(topic), ""))

    def find(self, term: str) -> Entry | None:
        """The entry that a term names, allowing for a small typing mistake."""
        if entry := self.get(term):
            return entry
        likeness, key = max(self._alike(name_key(term)), default=(0, ""))
        return self._entries[key] if likeness >= _SURE else None

    def search(self, term: str) -> list[Entry]:
        """The entries whose name holds the term, then similar names, then matches in the text."""
        wanted = name_key(term)
        if not wanted:
            return [] if term.strip() else self.entries
        holding = [name for name in self._names if f" {wanted}" in f" {name}"]
        holding.sort(key=lambda name: (name != wanted, not name.startswith(wanted)))
        found = [self._names[name] for name in holding]
        floor = _SURE if found else _PLAUSIBLE
        alike = sorted(self._alike(wanted), reverse=True)
        found += [key for likeness, key in alike if likeness >= floor]
        typed = term.strip().casefold()
        found += [e.id for e in self.entries if typed in " ".join(e.paragraphs).casefold()]
        return [self._entries[key] for key in dict.fromkeys(found)]

    def _alike(self, wanted: str) -> Iterator[tuple[float, str]]:
        matcher = SequenceMatcher(b=wanted[:60])
        for name, key in self._names.items():
            matcher.set_seq1(name)
            if matcher.real_quick_ratio() >= _PLAUSIBLE and matcher.quick_ratio() >= _PLAUSIBLE:
                yield matcher.ratio(), key
