"""Founding a city."""

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import BARREN, SETTLEMENT, SETTLER, Permit
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.goals import Moment
from civboard.clash.hooks.powers import may
from civboard.clash.rules import cities, objectives, units
from civboard.clash.rules.ask import choose_space
from civboard.clash.rules.supply import spare
from civboard.clash.rules.treasury import keep_action
from civboard.clash.state.game import State
from civboard.clash.state.pieces import FOUGHT, HALTED, IN_MOUNTAINS, City, Unit
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell


def site_obstacle(state: State, player: Player, space: int) -> str:
    if space in state.city_at:
        return "a city is there"
    if space not in state.geography.land:
        return "it is not land"
    if space in state.exhausted:
        return "the land is exhausted"
    if state.terrain[space] == BARREN and not may(state, player, Permit.FOUND_ON_BARREN):
        return "the land is barren"
    if units.has_enemy_units(state, player.seat, space):
        return "enemies are there"
    return "" if spare(state, player.seat, SETTLEMENT) > 0 else "no settlement is left"


def settler_obstacle(state: State, player: Player, settler: Unit) -> str:
    if why := site_obstacle(state, player, settler.space):
        return why
    for rival in state.rivals(player):
        if barred := stats.FOUNDING_BARRED.first(state, rival, player.seat, settler):
            return barred
    return ""


def _settlers(state: State, player: Player) -> list[Unit]:
    return [unit for unit in state.units_of(player.seat) if unit.kind == SETTLER]


def founders(state: State, player: Player) -> dict[int, Unit]:
    """For each space where a city can be founded, the settler that has least movement left."""
    stuck = IN_MOUNTAINS | FOUGHT | HALTED
    settlers = sorted(_settlers(state, player), key=lambda u: (u.space, u.marks & stuck, u.marks))
    return {unit.space: unit for unit in settlers if not settler_obstacle(state, player, unit)}


def possible(state: State, player: Player) -> bool:
    for unit in state.units_of(player.seat):
        if unit.kind == SETTLER and not settler_obstacle(state, player, unit):
            return True
    return False


def obstacle(state: State, player: Player) -> str:
    settlers = _settlers(state, player)
    reasons = [settler_obstacle(state, player, unit) for unit in settlers]
    if not settlers:
        return "needs a settler"
    return "" if "" in reasons else f"not at {space_name(settlers[0].space)}, as {reasons[0]}"


def found_action(state: State, player: Player) -> Flow[None]:
    sites, prompt = founders(state, player), "Where do you found a city?"
    space = yield from choose_space(state, player, prompt, sites, kind=DecisionKind.FOUND)
    if card := stats.FOUNDS_FREELY.granted_by(state, player, sites[space]):
        keep_action(state, player, card.name)
    yield from found(state, player, space, sites[space])


def found(state: State, player: Player, space: int, founder: Unit | None) -> Flow[City]:
    """Put a settlement on a legal site. The founding unit, if there is one, is given up."""
    if founder:
        units.remove(state, [founder])
    city = cities.add_city(state, player.seat, space)
    text = f"{player.name} founds a city at {space_name(space)}."
    tell(state, player, "founded", text, places=(space,))
    yield from triggers.FOUNDED.fire(state, player, city, founder)
    objectives.check(state, player, Moment.FOUNDING, city)
    return city
