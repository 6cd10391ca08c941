"""Revealing a region, and which way round it is laid."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import FACEDOWN, SEA, TERRAIN_NAMES
from civboard.clash.hooks.occasions import Route
from civboard.clash.rules.ask import ask, choose_space
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow, Option
from civboard.kit.log import tell
from civboard.kit.piles import distinct, drawn

SeaTest: TypeAlias = Callable[[list[int]], bool]


def is_facedown(state: State, region: int) -> bool:
    return state.terrain[state.shape.regions[region][0]] == FACEDOWN


def _described(spaces: Sequence[int], tile: str) -> str:
    return ", ".join(
        f"{space_name(s)} {TERRAIN_NAMES[t]}" for s, t in zip(spaces, tile, strict=True)
    )


def reveal(
    state: State,
    player: Player,
    region: int,
    first: SeaTest | None = None,
    *,
    settles_it: bool = False,
    entered: int | None = None,
) -> Flow[None]:
    """Draw a region tile and lay it, asking which way round if the rules leave a choice.

    `first` is the explorer's own test on where the tile's sea lies, which outranks the usual
    placement rules. With `settles_it`, those rules apply only if that test cannot be met. `entered`
    is the space that land units step onto.
    """
    shape, known_sea, spaces = state.shape, state.geography.sea, state.shape.regions[region]
    card, state.regions = drawn(state.chance, state.regions)
    tile = state.catalog.regions[card].terrain

    def keep(ways: list[str], test: SeaTest) -> list[str]:
        return [w for w in ways if test([s for s, t in zip(spaces, w, strict=True) if t == SEA])]

    both = distinct([tile, tile[::-1]])
    met = keep(both, first) if first else []
    ways = met or both
    if not (met and settles_it):
        ways = (
            keep(ways, lambda seas: any(n in known_sea for s in seas for n in shape.neighbours[s]))
            or keep(ways, lambda seas: any(space in shape.rim for space in seas))
            or ways
        )
    options = [
        Option(f"lay:{way.lower()}", _described(spaces, way), value=way, places=spaces)
        for way in ways
    ]
    prompt = "Which way round does the region lie?"
    way = yield from ask(player, DecisionKind.ORIENTATION, prompt, options, card, entered)
    laid = dict(zip(spaces, way, strict=True))
    state.terrain = "".join(laid.get(space, old) for space, old in enumerate(state.terrain))
    text = f"{player.name} explores: {_described(spaces, way)}."
    tell(state, player, "explored", text, places=spaces, topic=card)


def explore_by_land(state: State, player: Player, space: int) -> Flow[None]:
    region = state.shape.region_of[space]
    return reveal(state, player, region, lambda seas: space not in seas, entered=space)


def explore_by_sea(state: State, player: Player, route: Route) -> Flow[int | None]:
    """Explore with ships. Returns the space that they end on, or None if they cannot sail in."""
    shape, region = state.shape, state.shape.region_of[route.to]

    def enters(seas: list[int]) -> bool:
        if route.by_rim and any(space in shape.rim for space in seas):
            return True
        return any(other in route.shore for space in seas for other in shape.neighbours[space])

    yield from reveal(state, player, region, enters, settles_it=True)
    seas = [space for space in shape.regions[region] if state.terrain[space] == SEA]
    if not enters(seas):
        return None
    return (yield from choose_space(state, player, "Where do the ships end their move?", seas))
