"""Pirates: their arrival, their raids, and the seas that they block."""

from typing import Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import BARBARIANS, GOODS, SHIP, Mood
from civboard.clash.hooks import triggers
from civboard.clash.rules import cities, units
from civboard.clash.rules.ask import choose_city, choose_space
from civboard.clash.rules.supply import spare
from civboard.clash.rules.treasury import lose_mix
from civboard.clash.state.game import State
from civboard.clash.state.pieces import Unit
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell

ARRIVALS: Final = 2


def pirates(state: State) -> list[Unit]:
    """The pirate ships that no player controls."""
    return [unit for unit in state.units_of(BARBARIANS) if unit.kind == SHIP]


def blocked_sea(state: State) -> set[int]:
    """The sea spaces that pirates block: they yield nothing, and no trade route may use them."""
    geography = state.geography
    return {s for unit in pirates(state) for s in (unit.space, *geography.sea_next_to(unit.space))}


def arrive(state: State, player: Player) -> Flow[None]:
    """Resolve the pirates' event icon."""
    in_supply = spare(state, BARBARIANS, SHIP)
    if not in_supply and not pirates(state):
        return
    geography = state.geography
    sea = [s for s in sorted(geography.sea) if not units.has_enemy_units(state, BARBARIANS, s)]
    if sea:
        if in_supply < ARRIVALS:
            prompt = "The supply is short. Which pirates leave the map?"
            gone = yield from units.choose_units(
                player, prompt, pirates(state), ARRIVALS - in_supply
            )
            units.remove(state, gone)
        shore = {
            s for city in state.cities_of(player.seat) for s in geography.neighbours[city.space]
        }
        spaces = [space for space in sea if space in shore] or sea
        for _ in range(min(ARRIVALS, spare(state, BARBARIANS, SHIP))):
            prompt = "Where does a pirate ship appear?"
            space = yield from choose_space(
                state, player, prompt, spaces, kind=DecisionKind.PIRATES
            )
            units.add(state, BARBARIANS, SHIP, space)
            tell(state, None, "pirates", f"Pirates appear at {space_name(space)}.", places=(space,))
            spaces = sea
    for victim in state.starting_with(player.seat):
        yield from _raid(state, victim)


def _raid(state: State, player: Player) -> Flow[None]:
    reach = {space for unit in pirates(state) for space in state.shape.neighbours[unit.space]}
    raided = [city for city in state.cities_of(player.seat) if city.space in reach]
    if not raided:
        return
    yield from triggers.TOKENS_WANTED.fire(state, player, 1, "to lose one to the pirates")
    if (yield from lose_mix(state, player, "pirates", 1, GOODS)):
        return
    if calm := [city for city in raided if city.mood > Mood.ANGRY]:
        city = yield from choose_city(
            state, player, "Which city do the pirates sack?", calm, "pirates"
        )
        cities.change_mood(state, city, -1, "pirates")
