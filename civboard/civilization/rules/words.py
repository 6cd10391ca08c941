"""What a resource, a token or a card is good for, in words for its owner."""

from functools import cache, lru_cache

from civboard.civilization.content.cards import Tech
from civboard.civilization.content.catalog import Catalog
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.kit.wording import listing


def good_for(state: State, player: Player, item: str) -> str:
    """Words for an item's use: the techs that a resource pays for, or else the card's text."""
    card = state.catalog.cards.get(item)
    if card is None:
        return _techs_paid_by(state.catalog, item, player.techs)
    if card.id in state.catalog.tokens and card.resources:
        return _techs_paid_by(state.catalog, card.resources[0], player.techs)
    return card.text.rstrip(".")


def with_use(state: State, player: Player, item: str) -> str:
    """An item's name with its use, such as "Incense (pays for your Currency)"."""
    return f"{state.catalog.name(item)} ({good_for(state, player, item)})"


@cache
def _techs_taking(catalog: Catalog, resource: str) -> list[Tech]:
    techs = [tech for tech in catalog.techs.values() if {resource, "any"}.intersection(tech.cost)]
    # Techs that take any resource come last.
    return sorted(techs, key=lambda tech: (resource not in tech.cost, tech.level))


@lru_cache(maxsize=256)
def _techs_paid_by(catalog: Catalog, resource: str, known: tuple[str, ...]) -> str:
    techs = _techs_taking(catalog, resource)
    if own := [tech.name for tech in techs if tech.id in known]:
        return f"pays for your {listing(own, 'or')}"
    names = [tech.name for tech in techs if resource in tech.cost]
    return f"pays for {listing(names, 'or')}, once learned"
