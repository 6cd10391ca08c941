"""This game's encyclopedia: the articles in its assets, and an entry for every component."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Final

from civboard.clash.content import cards as models
from civboard.clash.content.cards import Card
from civboard.clash.content.catalog import ANY_GOVERNMENT, GAME, Catalog, catalog, expansion_ids
from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.content.terms import Good
from civboard.kit.articles import Draft, read_articles
from civboard.kit.assets import BASE
from civboard.kit.encyclopedia import Encyclopedia
from civboard.kit.wording import listing

_HEADINGS: Final = {
    "goal": "Objective",
    "objective": "Objective card",
    "effect": "Card effect",
    "tactic": "Combat card",
    "action": "Action card",
    "settlement": "City piece",
}
_TIMES: Final = {
    "status": "in the status phase",
    "at-once": "at once",
    "either": "at once or in the status phase",
}
_ARTICLES: Final[dict[str, str]] = {
    Kind.PAY_MIX: "paying",
    Kind.PASSENGERS: "transport",
    Kind.DESTINATION: "move",
    Kind.TACTIC: "combat-cards",
    Kind.CLAIM: "objectives",
    Kind.BARBARIAN_SITE: "barbarians-spawn",
    Kind.BARBARIAN_UNIT: "barbarians",
    Kind.BARBARIAN_STEP: "barbarians-move",
    Kind.EXHAUST: "exhausted-land",
    **dict.fromkeys((Kind.TRADE_PARTNER, Kind.TRADE_TERMS), "trading"),
    **dict.fromkeys((Kind.TRADE_CARD, Kind.TRADE_ANSWER), "trading"),
    **dict.fromkeys((Kind.GAIN, Kind.GAIN_MIX, Kind.LOSE), "resources"),
    **dict.fromkeys((Kind.DRAW, Kind.RESPOND), "action-cards"),
    **dict.fromkeys((Kind.OFFER, Kind.PLAYER, Kind.CHOICE, Kind.CONFIRM, Kind.AMOUNT), "overview"),
}
"""The entry that explains each kind of decision, where no entry has the kind's name."""
_NICKNAMES: Final = {
    "fortress": ("fort",),
    "port": ("harbour", "harbor"),
    "ship": ("boat", "navy", "fleet"),
    "infantry": ("soldier",),
    "cavalry": ("horse",),
}
_FORCES: Final = {"army": "an [army]", "fortress": "a [Fortress]", "ship": "a [ship]"}


@cache
def encyclopedia(expansions: tuple[str, ...] | None = None) -> Encyclopedia:
    """With the components of a game with these expansions, or with None every one there is."""
    components = catalog(expansion_ids() if expansions is None else expansions)
    articles = read_articles(GAME)
    draft = Draft(articles)
    # The expansion has an article in place of an entry.
    cards = [card for card in components.cards.values() if card.id not in articles]
    for card in cards:
        namesake, nicknames = draft.named(card.name), _NICKNAMES.get(card.id, ())
        draft.add_component(
            card,
            _facts(card, components),
            kind=_HEADINGS.get(card.kind, ""),
            names=card.aliases if isinstance(card, models.Civilization) else nicknames,
            distinction=_distinction(card, components),
        )
        paragraphs = draft.paragraphs[card.id]
        if parts := _parts(card, components):
            paragraphs[:1] = parts
        if namesake in articles:
            paragraphs.append(f"See also [{articles[namesake].title}]({namesake}).")
    draft.ids |= _ARTICLES
    return draft.finish(cards, _group)


def _link(card: Card) -> str:
    return f"[{card.name}]({card.id})"


def _links(cards: Iterable[Card]) -> str:
    return listing([_link(card) for card in cards])


def _price(price: Mapping[Good, int]) -> str:
    return listing([f"{amount} {good}" for good, amount in price.items()])


def _distinction(card: Card, components: Catalog) -> str:
    """What tells a component apart from another of the same name and kind."""
    if isinstance(card, models.CivilizationAdvance):
        return components.name(card.civilization)
    if isinstance(card, models.EventCard):
        stem = card.name.lower().replace(" ", "-")
        return card.id.removeprefix(f"{stem}-") if card.id.startswith(f"{stem}-") else ""
    return ""


def _group(card: Card) -> tuple[int, str]:
    """The heading under which an article lists a component."""
    if isinstance(card, models.Goal):
        return list(_TIMES).index(card.when), f"Completed {_TIMES[card.when]}"
    if card.kind == "home-region":
        return 2, "Home regions"
    return (0, "In the game") if card.set == BASE else (1, "With the expansion")


def _parts(card: Card, components: Catalog) -> list[str]:
    """A paragraph for each of a card's two halves or abilities, if it has them."""
    if isinstance(card, models.Leader):
        return [f"{ability.name}: {ability.text}" for ability in card.abilities]
    halves = [components[half] for half in card.halves]
    return [f"{_link(half)}: {half.text}" for half in halves]


def _facts(card: Card, components: Catalog) -> Iterator[str]:
    if isinstance(card, models.Advance):
        yield from _advance_facts(card, components)
    yield from _piece_facts(card, components)
    yield from _card_facts(card, components)
    if card.set == BASE:
        return
    yield from _civilization_facts(card, components)
    yield f"From the [{components.name(card.set)}]({card.set}) expansion."


def _advance_facts(card: models.Advance, components: Catalog) -> Iterator[str]:
    category = _link(components[card.category])
    top = components.in_category[card.category][0]
    if card is top:
        yield f"The top [advance](advances) of {category}."
    else:
        yield f"An [advance](advances) of {category}. Needs {_link(top)}."
    if card.needs:
        yield f"Needs {_link(components[card.needs])}, and no other [government]."
    if card.starting:
        yield "Everyone starts with it."
    if card.bonus:
        yield f"Bonus: 1 {card.bonus} [token]."
    needing: list[models.Advance | models.BuildingType | models.Wonder] = [
        *components.advances.values(),
        *components.buildings.values(),
        *components.wonders.values(),
    ]
    if opened := [each for each in needing if each.needs == card.id]:
        yield f"Needed for {_links(opened)}."
    for each in components.civilization_advances.values():
        if each.linked == card.id:
            yield f"{_link(components[each.civilization])}: brings {_link(each)}."


def _piece_facts(card: Card, components: Catalog) -> Iterator[str]:
    match card:
        case models.UnitType():
            where = (
                f", in a city with a {_link(components[card.building])}" if card.building else ""
            )
            yield f"[Recruit] it for {_price(card.price)}{where}."
        case models.BuildingType():
            needs = _link(components[card.needs])
            yield f"[Construct] it for {_price(card.price)}. Needs {needs}."
        case models.Wonder():
            yield f"Costs {_price(card.price)}. Needs {_link(components[card.needs])}."
            yield f"Worth {card.points} [points](scoring)."
    if isinstance(card, models.Piece):
        yield f"{card.copies} in each player's [supply]."


def _card_facts(card: Card, components: Catalog) -> Iterator[str]:
    match card:
        case models.Category():
            yield f"Top first: {_links(components.in_category[card.id])}."
        case models.Goal():
            yield f"Completed {_TIMES[card.when]}."
        case models.Tactic():
            yield f"Needs {listing([_FORCES[force] for force in card.forces], 'or')} in the battle."
        case models.ObjectiveCard():
            yield "An [objective card]: complete either half."
        case models.ActionCard():
            yield "An [action card]: play its first half, or its second in a [battle]."
        case models.EventCard():
            if card.icon:
                yield f"Its icon comes first: [{card.icon.replace('-', ' ')}]({card.icon})."
            if wards := [each for each in components.cards.values() if card.family in each.immune]:
                yield f"Its text is warded off by {_links(wards)}."
            if card.family == "great-person":
                yield "One of the [great people]."
            yield f"{card.copies} in the deck."
        case models.Rule() if card.excludes:
            yield f"Excludes {_links(components[rule] for rule in card.excludes)}."
    pairs = (*components.objectives.values(), *components.actions.values())
    if printed_on := [each for each in pairs if card.id in each.halves]:
        yield f"Printed on {_links(printed_on)}."


def _civilization_facts(card: Card, components: Catalog) -> Iterator[str]:
    def brought_by(advance: models.CivilizationAdvance) -> str:
        if advance.linked == ANY_GOVERNMENT:
            return "any [government] advance"
        return _link(components[advance.linked])

    match card:
        case models.Civilization():
            for advance in components.civilization_advances.values():
                if advance.civilization == card.id:
                    yield f"{_link(advance)}, with {brought_by(advance)}: {advance.text}"
            leaders = [each for each in components.leaders.values() if each.civilization == card.id]
            yield f"[Leaders]: {_links(leaders)}."
            if card.home:
                yield f"It has its own [home region]({card.home})."
        case models.CivilizationAdvance():
            owner = _link(components[card.civilization])
            yield f"A [civilization advance] of {owner}. It comes with {brought_by(card)}."
        case models.Leader():
            yield f"One of the [leaders] of {_link(components[card.civilization])}."
