"""Every rule and card as a linked entry, found by name, by a near miss or by its text."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cache
from typing import Final, NamedTuple

from civboard.civilization.content import cards as kinds
from civboard.civilization.content.cards import Card
from civboard.civilization.content.catalog import Catalog, catalog, expansion_ids
from civboard.civilization.content.terms import ERAS, NUMERALS
from civboard.civilization.rules.research import PRICES
from civboard.kit.assets import BASE, Printed
from civboard.kit.wording import listing
from civboard.resources import shipped

RULE: Final = "Rule"
_LINK: Final = re.compile(r"\[([^]]+)](?:\(([^)]+)\))?")
_SURE: Final = 0.8
"""How alike a mistyped term and a name must be for the one to be taken as the other."""
_PLAUSIBLE: Final = 0.66
_HEADINGS: Final = {"event": "Culture event", "policy": "Social policy", "city-state": "City-state"}


class Span(NamedTuple):
    """Some words of a paragraph, with the id of the entry that they lead to, if any."""

    text: str
    target: str = ""


@dataclass(frozen=True)
class Entry:
    id: str
    title: str
    kind: str
    body: tuple[tuple[Span, ...], ...] = ()
    related: tuple[str, ...] = ()
    """The titles of the entries that it links to."""

    @property
    def paragraphs(self) -> tuple[str, ...]:
        return tuple("".join(span.text for span in spans) for spans in self.body)


class _Article(Printed):
    title: str
    text: str
    also: tuple[str, ...] = ()
    lists: tuple[str, ...] = ()


def paragraphs_of(text: str) -> list[str]:
    """Undo the line breaks of an asset's text, except between paragraphs and list items."""
    return [" ".join(part.split()) for part in re.split(r"\n\n|\n(?=- )", text.strip())]


def _key(term: str) -> str:
    """A name without its case, accents, punctuation, article or plural."""
    plain = unicodedata.normalize("NFKD", term.casefold().replace("'", ""))
    words = re.findall(r"\w+", "".join(c for c in plain if not unicodedata.combining(c)))
    name = re.sub("ies$", "y", " ".join(words).removeprefix("the "))
    return name.removesuffix("s") if len(name) > 2 else name


class Encyclopedia:
    def __init__(self, catalogs: list[Catalog]) -> None:
        """A card is told as the first catalog has it, and then as later ones change it."""
        self._entries: dict[str, Entry] = {}
        self._ids: dict[str, str] = {}
        self._names: dict[str, str] = {}
        self._drafts: dict[str, list[str]] = {}
        articles = _articles()
        for key, article in articles.items():
            self._add(Entry(key, article.title, RULE), paragraphs_of(article.text), article.also)
        seen: dict[str, Card] = {}
        for components in catalogs:
            for card in components.cards.values():
                if card.id not in seen:
                    self._add_card(card, components, seen)
                elif card.text != seen[card.id].text:
                    changed = f"With [{components.name(card.set)}]({card.set}): {card.text}"
                    self._drafts[self._ids[card.id]].insert(1, changed)
                seen[card.id] = card
        for key, article in articles.items():
            self._list_cards(key, [card for card in seen.values() if card.kind in article.lists])
        self._entries = {key: self._linked(entry) for key, entry in self._entries.items()}

    @property
    def entries(self) -> list[Entry]:
        """The rules in reading order, then the cards by kind and name."""
        rules = [entry for entry in self._entries.values() if entry.kind == RULE]
        cards = [entry for entry in self._entries.values() if entry.kind != RULE]
        return rules + sorted(cards, key=lambda entry: (entry.kind, entry.title))

    def get(self, topic: str) -> Entry | None:
        """The entry with this id or name."""
        return self._entries.get(self._ids.get(topic) or self._names.get(_key(topic), ""))

    def find(self, term: str) -> Entry | None:
        """The entry that a term surely means, allowing for a slip of the fingers."""
        if entry := self.get(term):
            return entry
        likeness, key = max(self._alike(_key(term)), default=(0, ""))
        return self._entries[key] if likeness >= _SURE else None

    def search(self, term: str) -> list[Entry]:
        """Entries with such a name, then with a similar one, then with the term in their text."""
        wanted = _key(term)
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

    def _add(self, entry: Entry, paragraphs: list[str], names: Iterable[str] = ()) -> None:
        self._entries[entry.id], self._drafts[entry.id] = entry, paragraphs
        self._ids[entry.id] = entry.id
        for name in (entry.title, entry.id, *names):
            self._names.setdefault(_key(name), entry.id)

    def _add_card(self, card: Card, components: Catalog, seen: dict[str, Card]) -> None:
        namesake = self._names.get(_key(card.name), "")
        twin = seen.get(namesake)
        if card.id in self._entries:
            return
        if isinstance(card, kinds.Tile):
            self._ids[card.id] = card.home or "discovering"
        elif isinstance(card, kinds.Unit):
            self._ids[card.id] = card.type
            self._describe_unit(card, components)
        elif isinstance(card, kinds.Token) and twin and twin.text == card.text:
            self._ids[card.id] = namesake
        else:
            kind = _HEADINGS.get(card.kind) or card.kind.replace("-", " ").capitalize()
            title = f"{card.name} ({_distinction(card, kind)})" if namesake else card.name
            names = (card.leader, *card.aliases) if isinstance(card, kinds.Civilization) else ()
            self._add(Entry(card.id, title, kind), [*_describe(card, components)], names)
            if namesake:
                self._drafts[namesake].append(f"Not to be confused with [{title}]({card.id}).")

    def _describe_unit(self, card: kinds.Unit, components: Catalog) -> None:
        draft, names = self._drafts[card.type], components.unit_lines[card.type].names
        if len(draft) == 1 and len(set(names)) > 1:
            draft.append(f"By [rank]: {listing(names)}.")
            self._names |= {_key(name): card.type for name in names}
        where = "" if card.set == BASE else f", with [{components.name(card.set)}]({card.set})"
        draft.append(f"- {card.name} ({card.copies} in the deck{where}). {card.text}")

    def _list_cards(self, key: str, cards: list[Card]) -> None:
        groups: dict[str, dict[str, str]] = {}
        for card in sorted(cards, key=_group):
            entry = self._entries[self._ids[card.id]]
            if entry.id not in groups.setdefault(_group(card)[1], {}):
                groups[_group(card)[1]][entry.id] = f"[{card.name}]({entry.id})"
                self._drafts[entry.id].append(f"The rules: [{self._entries[key].title}]({key}).")
        for heading, links in groups.items():
            self._drafts[key].append(f"{heading}: {', '.join(links.values())}.")

    def _linked(self, entry: Entry) -> Entry:
        body = tuple(tuple(self._spans(paragraph)) for paragraph in self._drafts[entry.id])
        targets = dict.fromkeys(span.target for spans in body for span in spans)
        related = [self._entries[key].title for key in targets if key not in ("", entry.id)]
        return replace(entry, body=body, related=tuple(related))

    def _spans(self, paragraph: str) -> Iterator[Span]:
        """A link to a card that is not in this game stays as plain words."""
        done = 0
        for link in _LINK.finditer(paragraph):
            target = self.get(link[2] or link[1])
            yield Span(paragraph[done : link.start()])
            yield Span(link[1], target.id if target else "")
            done = link.end()
        yield Span(paragraph[done:])


def _distinction(card: Card, kind: str) -> str:
    return f"level {NUMERALS[card.level]}" if isinstance(card, kinds.CultureEvent) else kind.lower()


def _group(card: Card) -> tuple[int, str]:
    match card:
        case kinds.Tech() | kinds.CultureEvent():
            return card.level, f"Level {NUMERALS[card.level]}"
        case kinds.Wonder():
            return card.era, ERAS[card.era].title()
        case kinds.Person():
            return 1, f"{card.marker.title()} cards"
    return 0, "In the game"


def _describe(card: Card, components: Catalog) -> Iterator[str]:
    def link(key: str) -> str:
        return f"[{components.name(key)}]({key})"

    yield card.text
    yield from (f"- {fact}" for fact in _facts(card, components))
    if unlocking := [link(t.id) for t in components.techs.values() if card.id in t.unlocks]:
        yield f"- Unlocked by {listing(unlocking)}."
    if card.set not in (BASE, card.id):
        yield f"- From {link(card.set)}."
    if card.unconfirmed:
        yield f"Not confirmed against the printed game. {card.note}".strip()


def _facts(card: Card, components: Catalog) -> Iterator[str]:
    def link(key: str) -> str:
        return f"[{components.name(key)}]({key})"

    match card:
        case kinds.Civilization():
            yield f"Led by {card.leader}."
            yield f"Starts with {link(card.tech)}, under {link(card.government)}."
        case kinds.Tech():
            yield f"Level {NUMERALS[card.level]}: [research] needs {PRICES[card.level]} trade."
            if card.unlocks:
                yield f"Unlocks {listing(map(link, card.unlocks))}."
            if card.cost:
                yield f"Its [resource ability] costs {listing(card.cost)}."
            if cheaper := [w.id for w in components.wonders.values() if w.discount_tech == card.id]:
                yield f"Lowers the price of {listing(map(link, cheaper))}."
        case kinds.Building():
            places = {"land": "any land", "centre": "the city's centre"}
            yield f"Costs {card.price} [production]."
            yield f"Goes on [{places.get(card.terrain, card.terrain)}](terrain)."
            if card.limited:
                yield "Limited: a city may have only one limited building."
            if card.upgrades:
                yield f"Upgrades the {link(card.upgrades)}."
            elif card.id in components.upgrade_of:
                yield f"Can be upgraded to the {link(components.upgrade_of[card.id])}."
        case kinds.Wonder():
            price = f"{ERAS[card.era].title()}. Costs {card.price} [production]"
            if card.discount_tech in components.techs:
                price += f", or {card.price - card.discount} with {link(card.discount_tech)}"
            yield f"{price}."
            if card.icons:
                yield f"Its square shows {card.icons.describe()}."
        case kinds.CultureEvent():
            yield f"Level {NUMERALS[card.level]}; {card.copies} in the deck."
        case kinds.Person():
            yield f"Works only while you have a great {link(card.marker)} on the map."
        case kinds.Policy():
            yield f"On the other side of its card: {link(card.reverse)}."


@cache
def _articles() -> dict[str, _Article]:
    text = (shipped("assets") / "civilization" / "encyclopedia.toml").read_text("utf-8-sig")
    return {key: _Article.model_validate(value) for key, value in tomllib.loads(text).items()}


@cache
def encyclopedia(expansions: tuple[str, ...] | None = None) -> Encyclopedia:
    """With the cards of a game with these expansions, or with None every card there is."""
    if expansions is not None:
        return Encyclopedia([catalog(expansions)])
    every = expansion_ids()
    return Encyclopedia([catalog(every[:count]) for count in range(len(every) + 1)])
