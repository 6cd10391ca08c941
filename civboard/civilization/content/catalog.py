"""All components in play with a given choice of expansions."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any, Final, TypeVar

from pydantic import ValidationError

from civboard.civilization.content import cards as kinds
from civboard.civilization.content.cards import Card
from civboard.civilization.content.ground import ground
from civboard.civilization.content.terms import Icons
from civboard.engine.errors import CivboardError
from civboard.resources import shipped

C = TypeVar("C", bound=Card)
P = TypeVar("P", bound=kinds.Printed)

BASE: Final = "base"
# The name of an asset's table, with its model and its `kind`.
_TABLES: Final[dict[str, tuple[type[Card], str]]] = {
    "civilization": (kinds.Civilization, "civilization"),
    "tech": (kinds.Tech, "tech"),
    "government": (kinds.Government, "government"),
    "building": (kinds.Building, "building"),
    "wonder": (kinds.Wonder, "wonder"),
    "event": (kinds.CultureEvent, "event"),
    "unit": (kinds.Unit, "unit"),
    "tile": (kinds.Tile, "tile"),
    "hut": (kinds.Token, "hut"),
    "village": (kinds.Token, "village"),
    "great-person": (kinds.GreatPerson, "great-person"),
    "great-person-card": (kinds.Person, "great-person"),
    "investment": (kinds.Investment, "investment"),
    "policy": (kinds.Policy, "policy"),
    "relic": (kinds.Landmark, "relic"),
    "city-state": (kinds.Landmark, "city-state"),
    "city-marker": (Card, "city-marker"),
    "expansion": (kinds.Rule, "expansion"),
    "variant": (kinds.Rule, "variant"),
}


class IconTable(dict[str, Icons]):
    """Icons by marker id or square code. Codes are parsed on first use."""

    def __missing__(self, code: str) -> Icons:
        icons = self[code] = ground(code).icons
        return icons


class Catalog:
    def __init__(self, expansions: tuple[str, ...]) -> None:
        self.cards: dict[str, Card] = {}
        self.layouts: dict[int, kinds.Layout] = {}
        self.track: list[kinds.TrackSpace] = []
        self.unit_lines: dict[str, kinds.UnitLine] = {}
        for name in (BASE, *expansions):
            self._add_set(name)
        self.civilizations = self._of(kinds.Civilization)
        self.techs = self._of(kinds.Tech)
        self.governments = self._of(kinds.Government)
        self.buildings = self._of(kinds.Building)
        self.wonders = self._of(kinds.Wonder)
        self.events = self._of(kinds.CultureEvent)
        self.units = self._of(kinds.Unit)
        self.tiles = self._of(kinds.Tile)
        self.tokens = self._of(kinds.Token)
        self.great_people = self._of(kinds.GreatPerson)
        self.people = self._of(kinds.Person)
        self.landmarks = self._of(kinds.Landmark)
        self.investments = self._of(kinds.Investment)
        self.policies = self._of(kinds.Policy)
        self.rules = self._of(kinds.Rule)
        self.markers = self._of(kinds.Marker)
        self.icons = IconTable({m.id: m.icons for m in self.markers.values() if m.icons})
        self.outposts = frozenset(m.id for m in self.landmarks.values() if m.outpost)
        self.backs = {card.id: card.back for card in self.cards.values() if card.back}
        self.anarchy = next(g.id for g in self.governments.values() if g.transitional)
        self.upgrade_of = {b.upgrades: b.id for b in self.buildings.values() if b.upgrades}

    def __getitem__(self, card_id: str) -> Card:
        return self.cards[card_id]

    def name(self, card_id: str) -> str:
        """The name of a component, of a card's back, or of a market resource."""
        card = self.cards.get(card_id)
        if card is not None:
            return card.name
        if card_id.startswith("event-"):
            return f"level {'I' * int(card_id[-1])} event"
        return card_id.replace("-", " ")

    def components(self) -> list[Card]:
        """What is in the box, without the entries that stand for rules."""
        return [
            card
            for card in self.cards.values()
            if card.kind not in ("expansion", "variant", "city-marker")
        ]

    def _of(self, model: type[C]) -> dict[str, C]:
        return {key: card for key, card in self.cards.items() if isinstance(card, model)}

    def _add_set(self, name: str) -> None:
        for file, data in _read_set(name):
            dropped = data.get("replaces", ())
            self.cards = {key: c for key, c in self.cards.items() if c.kind not in dropped}
            for table, entries in data.items():
                self._add_table(name, file, table, entries)

    def _add_table(self, name: str, file: str, table: str, entries: Any) -> None:
        if table in _TABLES:
            model, kind = _TABLES[table]
            for key, entry in entries.items():
                fields = {**entry, "id": key, "kind": kind, "set": name}
                self.cards[key] = _checked(model, fields, file, key)
        elif table == "layout":
            for key, entry in entries.items():
                self.layouts[int(key)] = _checked(kinds.Layout, entry, file, key)
        elif table == "unit-line":
            for key, entry in entries.items():
                self.unit_lines[key] = _checked(kinds.UnitLine, entry, file, key)
        elif table == "track":
            self.track = [_checked(kinds.TrackSpace, entry, file, table) for entry in entries]
        elif table != "replaces":
            raise CivboardError(f"{file}: [{table}] is not a kind of component.")


def _checked(model: type[P], fields: dict[str, Any], file: str, key: str) -> P:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise CivboardError(f"{file}: {key}: {field}: {first['msg']}.") from None


@cache
def _read_set(name: str) -> list[tuple[str, dict[str, Any]]]:
    return list(_read_files(name.replace("-", "_")))


def _read_files(folder: str) -> Iterator[tuple[str, dict[str, Any]]]:
    files = (shipped("assets") / "civilization" / folder).iterdir()
    for file in sorted(files, key=lambda file: file.name):
        if file.name.endswith(".toml"):
            shown = f"assets/civilization/{folder}/{file.name}"
            try:
                yield shown, tomllib.loads(file.read_text("utf-8-sig"))
            except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
                raise CivboardError(f"{shown}: {error}.") from None


@cache
def expansion_ids() -> tuple[str, ...]:
    """Every expansion, in the order in which their components are added."""
    folders = (shipped("assets") / "civilization").iterdir()
    names = [folder.name.replace("_", "-") for folder in folders if folder.is_dir()]
    return tuple(sorted(name for name in names if name != BASE))


@cache
def catalog(expansions: tuple[str, ...] = ()) -> Catalog:
    return Catalog(expansions)
