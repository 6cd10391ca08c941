"""This game's encyclopedia: the articles in its assets, and an entry for every card."""

from collections.abc import Iterator
from functools import cache
from typing import Final

from civboard.civilization.content import cards as models
from civboard.civilization.content.cards import Card
from civboard.civilization.content.catalog import GAME, Catalog, catalog, expansion_ids
from civboard.civilization.content.terms import ERAS, NUMERALS
from civboard.civilization.rules.research import PRICES
from civboard.kit.articles import Draft, read_articles
from civboard.kit.assets import BASE
from civboard.kit.encyclopedia import Encyclopedia
from civboard.kit.wording import listing

_HEADINGS: Final = {"event": "Culture event", "policy": "Social policy", "city-state": "City-state"}


@cache
def encyclopedia(expansions: tuple[str, ...] | None = None) -> Encyclopedia:
    """With the cards of a game with these expansions, or with None every card there is.

    A card is described as it was first printed, and then as later sets change it.
    """
    every = expansion_ids()
    boxes = [every[:n] for n in range(len(every) + 1)] if expansions is None else [expansions]
    draft = Draft(read_articles(GAME))
    seen: dict[str, Card] = {}
    for components in map(catalog, boxes):
        for card in components.cards.values():
            if card.id not in seen:
                _add_card(draft, card, components, seen)
            elif card.text != seen[card.id].text:
                changed = f"With [{components.name(card.set)}]({card.set}): {card.text}"
                draft.paragraphs[draft.ids[card.id]].insert(1, changed)
            seen[card.id] = card
    return draft.finish(seen.values(), _group)


def _add_card(draft: Draft, card: Card, components: Catalog, seen: dict[str, Card]) -> None:
    twin = seen.get(draft.named(card.name))
    if card.id in draft.paragraphs:
        return
    if isinstance(card, models.Tile):
        draft.ids[card.id] = card.home or "discovering"
    elif isinstance(card, models.UnitCard):
        draft.ids[card.id] = card.type
        _add_unit(draft, card, components)
    elif isinstance(card, models.Token) and twin and twin.text == card.text:
        draft.ids[card.id] = twin.id
    else:
        is_event = isinstance(card, models.CultureEvent)
        draft.add_component(
            card,
            [*_facts(card, components), *_sources(card, components)],
            kind=_HEADINGS.get(card.kind, ""),
            names=(card.leader, *card.aliases) if isinstance(card, models.Civilization) else (),
            distinction=f"level {NUMERALS[_group(card)[0]]}" if is_event else "",
        )


def _add_unit(draft: Draft, card: models.UnitCard, components: Catalog) -> None:
    paragraphs, names = draft.paragraphs[card.type], components.unit_lines[card.type].names
    if len(paragraphs) == 1 and len(set(names)) > 1:
        paragraphs.append(f"By [rank]: {listing(names)}.")
        for name in names:
            draft.add_name(name, card.type)
    where = "" if card.set == BASE else f", with [{components.name(card.set)}]({card.set})"
    paragraphs.append(f"- {card.name} ({card.copies} in the deck{where}). {card.text}")


def _group(card: Card) -> tuple[int, str]:
    match card:
        case models.Tech() | models.CultureEvent():
            return card.level, f"Level {NUMERALS[card.level]}"
        case models.Wonder():
            return card.era, ERAS[card.era].title()
        case models.Person():
            return 1, f"{card.marker.title()} cards"
    return 0, "In the game"


def _sources(card: Card, components: Catalog) -> Iterator[str]:
    unlocking = [tech for tech in components.techs.values() if card.id in tech.unlocks]
    if unlocking:
        yield f"Unlocked by {listing(f'[{tech.name}]({tech.id})' for tech in unlocking)}."
    if card.set not in (BASE, card.id):
        yield f"From [{components.name(card.set)}]({card.set})."


def _facts(card: Card, components: Catalog) -> Iterator[str]:
    def link(key: str) -> str:
        return f"[{components.name(key)}]({key})"

    match card:
        case models.Civilization():
            yield f"Led by {card.leader}."
            yield f"Starts with {link(card.tech)}, under {link(card.government)}."
        case models.Tech():
            yield f"Level {NUMERALS[card.level]}: [research] needs {PRICES[card.level]} trade."
            if card.unlocks:
                yield f"Unlocks {listing(map(link, card.unlocks))}."
            if card.cost:
                yield f"Its [resource ability] costs {listing(card.cost)}."
            if cheaper := [w.id for w in components.wonders.values() if w.discount_tech == card.id]:
                yield f"Lowers the price of {listing(map(link, cheaper))}."
        case models.Building():
            places = {"land": "any land", "centre": "the city's centre"}
            yield f"Costs {card.price} [production]."
            yield f"Goes on [{places.get(card.terrain, card.terrain)}](terrain)."
            if card.limited:
                yield "Limited: a city may have only one limited building."
            if card.upgrades:
                yield f"Upgrades the {link(card.upgrades)}."
            elif card.id in components.upgrade_of:
                yield f"Can be upgraded to the {link(components.upgrade_of[card.id])}."
        case models.Wonder():
            price = f"{ERAS[card.era].title()}. Costs {card.price} [production]"
            if card.discount_tech in components.techs:
                price += f", or {card.price - card.discount} with {link(card.discount_tech)}"
            yield f"{price}."
            if card.icons:
                yield f"Its square shows {card.icons.describe()}."
        case models.CultureEvent():
            yield f"Level {NUMERALS[card.level]}; {card.copies} in the deck."
        case models.Person():
            yield f"Works only while you have a great {link(card.marker)} on the map."
        case models.Policy():
            yield f"On the other side of its card: {link(card.reverse)}."
