"""What an advance needs, and what it would allow a player now."""

from civboard.clash.content.cards import CivilizationAdvance
from civboard.clash.content.catalog import ANY_GOVERNMENT
from civboard.clash.content.terms import RESOURCES, WONDER
from civboard.clash.hooks.powers import powers
from civboard.clash.queries import reach
from civboard.clash.rules import advances, collect
from civboard.clash.rules.words import amount_text
from civboard.clash.state.game import State
from civboard.clash.state.spaces import space_name
from civboard.kit.piles import plus
from civboard.kit.wording import count, listing


def needs(state: State, seat: int, advance: str) -> list[str]:
    """The advances that the player must gain before this one, in order."""
    catalog, card = state.catalog, state.catalog.advances[advance]
    top = catalog.in_category[card.category][0]
    before = card.needs if card is top else top.id
    if not before or state.players[seat].owns(before):
        return []
    return [*needs(state, seat, before), before]


def obstacle(state: State, seat: int, advance: str) -> str:
    """Why a seat cannot gain an advance now, at any price."""
    owned = state.players[seat].advances
    return advances.obstacle(state.catalog, owned, state.catalog.advances[advance])


def government(state: State, seat: int) -> str:
    """The id of the player's government, or "" if they have none."""
    return advances.government(state.catalog, state.players[seat].advances)


def own_advances(state: State, seat: int) -> list[CivilizationAdvance]:
    """The four civilization advances of the player's civilization."""
    civilization = state.players[seat].civilization
    cards = state.catalog.civilization_advances.values()
    return [card for card in cards if card.civilization == civilization]


def brings(state: State, seat: int, advance: str) -> list[CivilizationAdvance]:
    """The civilization advances that the player lacks, and would get with this one."""
    links = {advance}
    if advances.is_government(state.catalog, advance):
        links.add(ANY_GOVERNMENT)
    owns = state.players[seat].owns
    return [c for c in own_advances(state, seat) if c.linked in links and not owns(c.id)]


def link_name(state: State, card: CivilizationAdvance) -> str:
    """The name of what unlocks a civilization advance."""
    return "a government" if card.linked == ANY_GOVERNMENT else state.catalog.name(card.linked)


def allows(state: State, seat: int, advance: str) -> list[str]:
    """What gaining an advance would change for the player at once, besides what its text says."""
    catalog, before = state.catalog, state.players[seat]
    if before.owns(advance):
        return []
    after = state.copy()
    player = after.players[seat]
    player.advances = plus(player.advances, advance)
    advances.follow_links(after, player)
    old, new = powers(state, before), powers(after, player)
    brought = [card for card in player.advances if card != advance and not before.owns(card)]
    found = [f"brings {catalog.name(card)}" for card in brought]
    if bonus := catalog.advances[advance].bonus:
        found.append(f"gives {amount_text(1, bonus)}")
    found += [f"build the {kind.name}" for kind in new.buildings if kind not in old.buildings]
    held = [catalog.wonders[card] for card in player.hand[WONDER] if card in catalog.wonders]
    found += [f"is what your {card.name} needs" for card in held if card.needs == advance]
    found += [f"hold {new.caps[g]} {g}" for g in RESOURCES if new.caps[g] > old.caps[g]]
    if spaces := _sources(after, seat) - _sources(state, seat):
        found.append(f"collect more from {_places({space for space, _ in spaces})}")
    if places := reach.destinations(after, seat).keys() - reach.destinations(state, seat):
        found.append(f"units can go to {_places(places)}")
    opened = set(_open(after, seat)).difference(_open(state, seat))
    if names := [card.name for card in catalog.advances.values() if card.id in opened]:
        found.append(f"opens {listing(names)}")
    return found


def _open(state: State, seat: int) -> list[str]:
    return [card.id for card in advances.available(state, state.players[seat])]


def _sources(state: State, seat: int) -> set[tuple[int, str]]:
    return {
        (source.space, source.good)
        for city in state.cities_of(seat)
        for source in collect.collection_of(state, state.players[seat], city).sources
    }


def _places(spaces: set[int]) -> str:
    names = [space_name(space) for space in sorted(spaces)]
    return listing(names) if len(names) <= 4 else count(len(names), "space")
