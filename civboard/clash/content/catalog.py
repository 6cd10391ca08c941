"""All components in play with a given choice of expansions."""

from collections.abc import Container, Iterable, Iterator
from functools import cache
from typing import Final, TypeVar

from civboard.clash.content import cards as models
from civboard.clash.content.cards import Card
from civboard.clash.content.terms import ACTION, EVENT, OBJECTIVE, WONDER
from civboard.engine.errors import CivboardError
from civboard.kit import assets

C = TypeVar("C", bound=Card)

GAME: Final = "clash-of-cultures"
ANY_GOVERNMENT: Final = "government"
"""What a civilization advance is linked to when any government advance brings it."""

# An asset's table is named after its kind. Within a set, the kinds are listed in this order.
_MODELS: Final[dict[str, type[Card]]] = {
    "expansion": models.Rule,
    "variant": models.Rule,
    "settlement": models.Piece,
    "building": models.BuildingType,
    "unit": models.UnitType,
    "category": models.Category,
    "advance": models.Advance,
    WONDER: models.Wonder,
    "goal": models.Goal,
    OBJECTIVE: models.ObjectiveCard,
    "effect": models.TopHalf,
    "tactic": models.Tactic,
    ACTION: models.ActionCard,
    EVENT: models.EventCard,
    "civilization": models.Civilization,
    "civilization-advance": models.CivilizationAdvance,
    "leader": models.Leader,
    "region": models.Region,
    "home-region": models.Region,
}
_UNLISTED: Final = ("expansion", "variant", "settlement", "category", "goal", "effect", "tactic")


class Catalog:
    def __init__(self, expansions: tuple[str, ...]) -> None:
        self.cards: dict[str, Card] = {}
        """Every component by id, in the order in which hooks run: the base game first."""
        self.layouts: dict[int, models.MapLayout] = {}
        for name in (assets.BASE, *expansions):
            self._add_set(name)
        self.categories = self._of(models.Category)
        self.advances = self._of(models.Advance)
        self.civilization_advances = self._of(models.CivilizationAdvance)
        self.civilizations = self._of(models.Civilization)
        self.leaders = self._of(models.Leader)
        self.units = self._of(models.UnitType)
        self.buildings = self._of(models.BuildingType)
        self.pieces = self._of(models.Piece)
        self.wonders = self._of(models.Wonder)
        self.goals = self._of(models.Goal)
        self.objectives = self._of(models.ObjectiveCard)
        self.effects = self._of(models.TopHalf)
        self.tactics = self._of(models.Tactic)
        self.actions = self._of(models.ActionCard)
        self.events = self._of(models.EventCard)
        self.regions = self._of(models.Region, "region")
        self.home_regions = self._of(models.Region, "home-region")
        self.rules = self._of(models.Rule)
        self.in_category: dict[str, tuple[models.Advance, ...]] = {
            category: tuple(each for each in self.advances.values() if each.category == category)
            for category in self.categories
        }
        """The advances of each category, with its top one first."""
        self.decks: dict[str, tuple[str, ...]] = {
            ACTION: _deck(self.actions.values()),
            OBJECTIVE: _deck(self.objectives.values()),
            WONDER: _deck(self.wonders.values()),
            EVENT: _deck(self.events.values()),
        }
        """The sorted ids in each deck, one for each copy."""
        self._check_references()

    def __getitem__(self, card_id: str) -> Card:
        return self.cards[card_id]

    def name(self, card_id: str) -> str:
        """The name of a component. Any other word is its own name."""
        card = self.cards.get(card_id)
        return card.name if card else card_id

    def components(self) -> list[Card]:
        """The cards, tiles, units and buildings, without rules, headings and halves of cards."""
        return [card for card in self.cards.values() if card.kind not in _UNLISTED]

    def _of(self, model: type[C], kind: str = "") -> dict[str, C]:
        return {
            key: card
            for key, card in self.cards.items()
            if isinstance(card, model) and kind in ("", card.kind)
        }

    def _add_set(self, name: str) -> None:
        files = assets.read_set(GAME, name)
        for file in files:
            for table in file.tables:
                if table not in (*_MODELS, "layout"):
                    raise CivboardError(f"{file.path}: [{table}] is not a kind of component.")
            for key, entry in file.tables.get("layout", {}).items():
                self.layouts[int(key)] = file.checked(models.MapLayout, key, entry)
        for kind, model in _MODELS.items():
            for file in files:
                if kind in file.tables:
                    for card in file.components(kind, model).values():
                        self._add(card, file.path)

    def _add(self, card: Card, path: str) -> None:
        if card.id in self.cards:
            raise CivboardError(f"{path}: {card.id}: another component has this id.")
        if not card.text:
            text = " ".join(f"{part.name}: {part.text}" for part in self._parts(card))
            if not text:
                raise CivboardError(f"{path}: {card.id}: text: it needs one.")
            card = card.model_copy(update={"text": text})
        self.cards[card.id] = card

    def _parts(self, card: Card) -> Iterable[Card | models.LeaderAbility]:
        """The halves or abilities that make up a card's text."""
        if isinstance(card, models.Leader):
            return card.abilities
        _check(card.id, card.halves, self.cards)
        return [self.cards[half] for half in card.halves]

    def _check_references(self) -> None:
        families = {event.family for event in self.events.values()}
        for card in self.cards.values():
            _check(card.id, card.immune, families)
            _check(card.id, (*card.lends, *card.lends.values()), self.advances)
            for reference, known in self._references(card):
                _check(card.id, (reference,), known)
        for players, layout in self.layouts.items():
            _check(f"layout {players}", layout.home_regions, self.home_regions)

    def _references(self, card: Card) -> Iterator[tuple[str, Container[str]]]:
        """Each id that a card names, with the components among which it must be."""
        if isinstance(card, models.Advance | models.BuildingType | models.Wonder):
            yield card.needs, self.advances
        if isinstance(card, models.UnitType | models.Wonder):
            yield card.building, self.buildings
        if isinstance(card, models.CivilizationAdvance | models.Leader):
            yield card.civilization, self.civilizations
        match card:
            case models.Advance():
                yield card.category, self.categories
            case models.CivilizationAdvance():
                yield card.linked, (ANY_GOVERNMENT, *self.advances)
            case models.Civilization():
                yield card.home, self.home_regions
            case models.ObjectiveCard():
                yield from ((goal, self.goals) for goal in card.goals)
            case models.ActionCard():
                yield card.effect, self.effects
                yield card.tactic, self.tactics
            case models.Rule():
                yield from ((rule, self.rules) for rule in card.excludes)


def _check(owner: str, references: Iterable[str], known: Container[str]) -> None:
    for reference in references:
        if reference and reference not in known:
            raise CivboardError(
                f"assets/{GAME}: {owner} names {reference}, but there is none of the right kind."
            )


def _deck(cards: Iterable[Card]) -> tuple[str, ...]:
    return tuple(sorted(card.id for card in cards for _ in range(card.copies)))


def expansion_ids() -> tuple[str, ...]:
    return assets.expansion_ids(GAME)


@cache
def catalog(expansions: tuple[str, ...] = ()) -> Catalog:
    return Catalog(expansions)
