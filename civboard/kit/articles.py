"""Puts an encyclopedia together from a game's `encyclopedia.toml` and its components.

In a paragraph, `[words]` links to the entry of that name, and `[words](id)` to any other.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Final, TypeVar

from civboard.kit.assets import Component, Printed, read_file
from civboard.kit.encyclopedia import RULE, Encyclopedia, Entry, Phrase, name_key, paragraphs_of

C = TypeVar("C", bound=Component)
_LINK: Final = re.compile(r"\[([^]]+)](?:\(([^)]+)\))?")


class Article(Printed):
    title: str
    text: str
    also: tuple[str, ...] = ()
    """Other names under which the article can be found."""
    lists: tuple[str, ...] = ()
    """The kinds of component that are listed at the end of the article."""


def read_articles(game: str) -> dict[str, Article]:
    tables = read_file(game, "encyclopedia.toml")
    return {key: Article.model_validate(fields) for key, fields in tables.items()}


class Draft:
    """An encyclopedia in the making: start with the articles, add components, then `finish`."""

    def __init__(self, articles: dict[str, Article]) -> None:
        self.paragraphs: dict[str, list[str]] = {}
        """The paragraphs of each entry, by the entry's id."""
        self.ids: dict[str, str] = {}
        """The entry that each id leads to. Several components may share one entry."""
        self._articles = articles
        self._entries: dict[str, Entry] = {}
        self._names: dict[str, str] = {}
        for key, article in articles.items():
            self._add(Entry(key, article.title, RULE), paragraphs_of(article.text), article.also)

    def named(self, name: str) -> str:
        """The id of the entry with this name, or "" if there is none."""
        return self._names.get(name_key(name), "")

    def add_name(self, name: str, entry: str) -> None:
        """Make an entry findable under one more name."""
        self._names[name_key(name)] = entry

    def add_component(
        self,
        card: Component,
        facts: Iterable[str] = (),
        *,
        kind: str = "",
        names: Iterable[str] = (),
        distinction: str = "",
    ) -> None:
        """Add an entry for a component: its text, then `facts` as a list.

        If another entry has the same name, `distinction` is added to the title in brackets.
        """
        kind = kind or card.kind.replace("-", " ").capitalize()
        namesake = self.named(card.name)
        title = f"{card.name} ({distinction or kind.lower()})" if namesake else card.name
        paragraphs = [card.text, *(f"- {fact}" for fact in facts)]
        if card.unconfirmed:
            paragraphs.append(f"Not confirmed against the printed game. {card.note}".strip())
        self._add(Entry(card.id, title, kind), paragraphs, names)
        if namesake and self._entries[namesake].kind == kind:
            self.paragraphs[namesake].append(f"Of the same name, [{title}]({card.id}): {card.text}")
        elif namesake:
            self.paragraphs[namesake].append(f"Not to be confused with [{title}]({card.id}).")

    def finish(
        self,
        components: Iterable[C],
        group: Callable[[C], tuple[int, str]] = lambda card: (0, "In the game"),
    ) -> Encyclopedia:
        """Add each article's list of components, resolve the links, and return the result.

        `group` gives the rank and the heading under which an article lists a component.
        """
        ranked = sorted(components, key=group)
        for key, article in self._articles.items():
            self._list(key, [(group(c)[1], c) for c in ranked if c.kind in article.lists])
        unlinked = Encyclopedia(self._entries, self.ids, self._names)
        entries = {key: self._linked(entry, unlinked) for key, entry in self._entries.items()}
        return Encyclopedia(entries, self.ids, self._names)

    def _add(self, entry: Entry, paragraphs: list[str], names: Iterable[str]) -> None:
        self._entries[entry.id], self.paragraphs[entry.id] = entry, paragraphs
        self.ids[entry.id] = entry.id
        for name in (entry.title, entry.id, *names):
            self._names.setdefault(name_key(name), entry.id)

    def _list(self, key: str, cards: Iterable[tuple[str, Component]]) -> None:
        groups: dict[str, dict[str, str]] = {}
        for heading, card in cards:
            entry, links = self.ids[card.id], groups.setdefault(heading, {})
            if entry not in links:
                repeated = any(link.startswith(f"[{card.name}]") for link in links.values())
                links[entry] = f"[{self._entries[entry].title if repeated else card.name}]({entry})"
                self.paragraphs[entry].append(f"The rules: [{self._entries[key].title}]({key}).")
        for heading, links in groups.items():
            self.paragraphs[key].append(f"{heading}: {', '.join(links.values())}.")

    def _linked(self, entry: Entry, book: Encyclopedia) -> Entry:
        body = tuple(tuple(_spans(paragraph, book)) for paragraph in self.paragraphs[entry.id])
        targets = dict.fromkeys(span.target for spans in body for span in spans)
        related = [self._entries[key].title for key in targets if key not in ("", entry.id)]
        return replace(entry, body=body, related=tuple(related))


def _spans(paragraph: str, book: Encyclopedia) -> Iterator[Phrase]:
    """Split a paragraph at its links. A link to a card that is not in play stays plain text."""
    done = 0
    for link in _LINK.finditer(paragraph):
        target = book.get(link[2] or link[1])
        yield Phrase(paragraph[done : link.start()])
        yield Phrase(link[1], target.id if target else "")
        done = link.end()
    yield Phrase(paragraph[done:])
