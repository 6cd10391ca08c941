"""All components in play with a given choice of expansions."""

from functools import cache
from typing import Final, TypeVar

from civboard.civilization.content import cards as models
from civboard.civilization.content.cards import Card
from civboard.civilization.content.ground import ground
from civboard.civilization.content.terms import Icons
from civboard.engine.errors import CivboardError
from civboard.kit import assets

C = TypeVar("C", bound=Card)

GAME: Final = "civilization"
# The name of an asset's table, with its model and its `kind`.
_TABLES: Final[dict[str, tuple[type[Card], str]]] = {
    "civilization": (models.Civilization, "civilization"),
    "tech": (models.Tech, "tech"),
    "government": (models.Government, "government"),
    "building": (models.Building, "building"),
    "wonder": (models.Wonder, "wonder"),
    "event": (models.CultureEvent, "event"),
    "unit": (models.UnitCard, "unit"),
    "tile": (models.Tile, "tile"),
    "hut": (models.Token, "hut"),
    "village": (models.Token, "village"),
    "great-person": (models.GreatPerson, "great-person"),
    "great-person-card": (models.Person, "great-person"),
    "investment": (models.Investment, "investment"),
    "policy": (models.Policy, "policy"),
    "relic": (models.Landmark, "relic"),
    "city-state": (models.Landmark, "city-state"),
    "city-marker": (Card, "city-marker"),
    "expansion": (models.Rule, "expansion"),
    "variant": (models.Rule, "variant"),
}


class IconTable(dict[str, Icons]):
    """Icons by marker id or square code. Codes are parsed on first use."""

    def __missing__(self, code: str) -> Icons:
        icons = self[code] = ground(code).icons
        return icons


class Catalog:
    def __init__(self, expansions: tuple[str, ...]) -> None:
        self.cards: dict[str, Card] = {}
        self.layouts: dict[int, models.MapLayout] = {}
        self.track: list[models.TrackSpace] = []
        self.unit_lines: dict[str, models.UnitLine] = {}
        for name in (assets.BASE, *expansions):
            self._add_set(name)
        self.civilizations = self._of(models.Civilization)
        self.techs = self._of(models.Tech)
        self.governments = self._of(models.Government)
        self.buildings = self._of(models.Building)
        self.wonders = self._of(models.Wonder)
        self.events = self._of(models.CultureEvent)
        self.units = self._of(models.UnitCard)
        self.tiles = self._of(models.Tile)
        self.tokens = self._of(models.Token)
        self.great_people = self._of(models.GreatPerson)
        self.people = self._of(models.Person)
        self.landmarks = self._of(models.Landmark)
        self.investments = self._of(models.Investment)
        self.policies = self._of(models.Policy)
        self.rules = self._of(models.Rule)
        self.markers = self._of(models.Marker)
        self.icons = IconTable({m.id: m.icons for m in self.markers.values() if m.icons})
        self.marker_coins = {m: i.coins for m, i in self.icons.items()}
        self.permits = frozenset(permit for card in self.cards.values() for permit in card.permits)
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
        for file in assets.read_set(GAME, name):
            dropped = file.tables.get("replaces", ())
            self.cards = {key: c for key, c in self.cards.items() if c.kind not in dropped}
            for table in file.tables:
                self._add_table(file, table)

    def _add_table(self, file: assets.AssetFile, table: str) -> None:
        entries = file.tables[table]
        if table in _TABLES:
            self.cards.update(file.components(table, *_TABLES[table]))
        elif table == "layout":
            for key, entry in entries.items():
                self.layouts[int(key)] = file.checked(models.MapLayout, key, entry)
        elif table == "unit-line":
            for key, entry in entries.items():
                self.unit_lines[key] = file.checked(models.UnitLine, key, entry)
        elif table == "track":
            self.track = [file.checked(models.TrackSpace, table, entry) for entry in entries]
        elif table != "replaces":
            raise CivboardError(f"{file.path}: [{table}] is not a kind of component.")


def expansion_ids() -> tuple[str, ...]:
    return assets.expansion_ids(GAME)


@cache
def catalog(expansions: tuple[str, ...] = ()) -> Catalog:
    return Catalog(expansions)
