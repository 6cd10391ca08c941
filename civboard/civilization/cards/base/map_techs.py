"""The base game's techs that halt, move or destroy things on the map."""

from collections.abc import Iterable
from functools import partial

from civboard.civilization.content.ground import WATER
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.powers import may
from civboard.civilization.hooks.registry import Timing, Use, action
from civboard.civilization.rules import (
    battle,
    cities,
    decks,
    exploration,
    figures,
    markers,
    movement,
    odds,
)
from civboard.civilization.rules.abilities import commit, first_this_turn, triggered_this_turn
from civboard.civilization.rules.ask import (
    choose_square,
    contents,
    occupants,
    square_option,
)
from civboard.civilization.rules.geography import city_centres, owner_of, rival_on
from civboard.civilization.state.battle import Battle
from civboard.civilization.state.board import Stack
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Decision, Flow, Option
from civboard.kit.ask import confirm


def _unhalted(use: Use) -> list[int]:
    board = use.state.board
    return sorted(square for square in board.land if square not in board.halted)


@action(
    "communism",
    at=(Timing.MOVEMENT, Timing.MOVING, Timing.ON_MOVE),
    does="no figure leaves one square this turn",
)
def halt_a_square(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    if use.occasion is not None:
        square = yield from movement.interrupt(use, list(use.declared.steps))
    else:
        prompt = f"{use.name}: no figure may leave which square?"
        square = yield from choose_square(state, player, prompt, _unhalted(use), topic=use.card.id)
    if (yield from commit(use, f"to halt {square_name(square)}", places=(square,))):
        state.board.halted += (square,)


def _sailings(use: Use, origin: int) -> list[int]:
    """The water squares that a stack can be sent to, with those where it meets nothing first."""
    state, player, board = use.state, use.player, use.state.board
    stack = board.stacks[origin]
    shut = {
        origin,
        *figures.barred_to(state, player, stack.armies),
        *figures.closed_to(state, player),
        *city_centres(state),
    }
    water = [s for s, code in sorted(board.land.items()) if code[0] == WATER and s not in shut]
    met = [square for square in water if _meets(use, stack, square)]
    return figures.standing_room(state, player, water, stack.size) + met


def _meets(use: Use, stack: Stack, square: int) -> str:
    """What a stack would attack or explore on a square: "figures", "hut", "village" or ""."""
    state, tokens = use.state, use.state.board.tokens
    met = decks.back_of(state, tokens[square]) if square in tokens else ""
    met = "figures" if rival_on(state, use.player, square) else met
    explores = met == "hut" and may(state, use.player, Permit.SCOUTS_EXPLORE_HUTS)
    return met if explores or not stack.scouts else ""


def _crews(use: Use) -> list[int]:
    return [square for square in figures.stacks_of(use.state, use.player) if _sailings(use, square)]


@action(
    "steam-power",
    at=Timing.CITY_MANAGEMENT,
    does="move the figures in one square to any water",
    needs={"no figures can be moved": _crews},
)
def steam_away(use: Use) -> Flow[None]:
    state, player, topic = use.state, use.player, use.card.id
    origin = yield from choose_square(
        state, player, "Move which figures?", _crews(use), topic=topic
    )
    stack = state.board.stacks[origin]
    options = [_sailing(use, stack, square) for square in _sailings(use, origin)]

    def preview(option: Option) -> Iterable[str]:
        attack = option.value, stack.armies, origin
        return odds.forecast(state, player, *attack) if option.attack else ()

    option = yield Decision(
        player.seat, DecisionKind.SQUARE, "To which water?", options, topic=topic, preview=preview
    )
    to = option.value
    if not (yield from commit(use, places=(origin, to))):
        return
    if option.attack:
        figures.lift(state, origin, stack.armies, 0)
        yield from battle.attack(state, player, to, stack.armies)
        return
    figures.relocate(state, origin, to, use.name, tiring=True)
    if to in state.board.tokens:
        yield from exploration.explore(state, player, to)
    else:
        yield from triggers.ARRIVED.fire(state, player, to, stack.armies)


def _sailing(use: Use, stack: Stack, square: int) -> Option:
    state, met = use.state, _meets(use, stack, square)
    if not met:
        return square_option(square, contents(state, square))
    peaceful = met == "hut" or (
        met == "village" and may(state, use.player, Permit.PEACEFUL_VILLAGES)
    )
    target = occupants(state, square) if met == "figures" else f"the {met}"
    option = square_option(square, f"{'explore' if peaceful else 'attack'} {target}")
    return option._replace(attack=not peaceful, final=True)


def _cities(owners: Iterable[Player]) -> list[int]:
    return [city.square for owner in owners for city in owner.cities if not city.capital]


@action(
    "atomic-theory",
    at=Timing.MOVEMENT,
    does="destroy a city and all in its outskirts",
    key="strike",
    label="destroy a city",
    needs={"there are only capitals": lambda use: _cities(use.state.players)},
    wise=lambda use: _cities(use.state.rivals(use.player)),
)
def nuclear_strike(use: Use) -> Flow[None]:
    state = use.state
    prompt = "Destroy which city?"
    theirs = _cities(owner for owner in state.players if owner is not use.player)
    square = yield from choose_square(
        state,
        use.player,
        prompt,
        theirs,
        topic=use.card.id,
        detail=partial(occupants, state),
        unwise=_cities([use.player]),
    )
    owner = state.players[city_centres(state)[square]]
    city = owner.city_at(square)
    if (yield from commit(use, f"on {owner.name}'s {city.name}", [owner], (square,))):
        for other in city.outskirts:
            figures.kill_all(state, other, use.name)
        yield from cities.raze(state, owner, city, use.name)


@triggers.ATTACKING.on("combustion")
def breach_the_walls(use: Use, fight: Battle) -> Flow[None]:
    defender = use.state.players[fight.defender.seat]
    if fight.target == "city" and defender.city_at(fight.square).walls:
        yield from markers.destroy_building(use.state, fight.square, use.name)


@triggers.ARRIVED.on("combustion")
def flatten_a_building(use: Use, square: int, armies: int) -> Flow[None]:
    state, player = use.state, use.player
    marker = state.board.markers.get(square, "")
    if not armies or marker not in state.catalog.buildings or owner_of(state, square) is player:
        return
    prompt = f"{use.name}: destroy the {state.catalog.name(marker)} at {square_name(square)}?"
    if not triggered_this_turn(use) and (
        yield from confirm(player, prompt, "Destroy it", "Leave it", use.card.id)
    ):
        first_this_turn(use)
        yield from markers.destroy_building(state, square, use.name)


def _own_buildings_trodden(use: Use) -> list[int]:
    stacks = figures.stacks_of(use.state, use.player)
    built = markers.buildings_of(use.state, use.player)
    return [square for square, stack in stacks.items() if stack.moved_armies and square in built]


@action(
    "combustion",
    at=Timing.MOVEMENT,
    does="destroy a building of your own",
    needs={
        "already used this turn": lambda use: not triggered_this_turn(use),
        "no army has ended its move on a building of yours": _own_buildings_trodden,
    },
    wise=lambda use: False,
)
def flatten_an_own_building(use: Use) -> Flow[None]:
    """Destroying one's own building is an ability, so that stopping on it asks no question."""
    state, prompt = use.state, f"{use.name}: destroy which of your buildings?"
    square = yield from choose_square(
        state, use.player, prompt, (), topic=use.card.id, unwise=_own_buildings_trodden(use)
    )
    first_this_turn(use)
    yield from markers.destroy_building(state, square, use.name)
