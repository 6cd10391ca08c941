"""The base game's techs that work in battle, on the move or against a rival's pieces."""

from civboard.civilization.cards import common
from civboard.civilization.content.ground import WATER
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.registry import Timing, Use, action
from civboard.civilization.rules import battle, cities, figures, markers, movement, units
from civboard.civilization.rules.abilities import commit, first_this_turn, triggered_this_turn
from civboard.civilization.rules.ask import card_option, choose_square, rival_option
from civboard.civilization.rules.decks import discard
from civboard.civilization.rules.geography import all_cities, city_centres, owner_of
from civboard.civilization.state.battle import Battle
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose, confirm
from civboard.kit.log import tell
from civboard.kit.piles import without
from civboard.kit.wording import count


def _wounded(use: Use) -> list[int]:
    return [front for front, fighter in sorted(use.side.fronts.items()) if fighter.wounds]


@action(
    "animal-husbandry",
    "biology",
    at=Timing.BATTLE_TURN,
    does="heal your units in play",
    key="heal",
    label="heal",
    once="battle",
    free=True,
    needs={"no unit of yours is wounded": _wounded},
)
def heal(use: Use) -> Flow[None]:
    state, player, side = use.state, use.player, use.side
    wounds = sum(fighter.wounds for fighter in side.fronts.values())
    healed = min(wounds, use.card.numbers.get("heals", wounds))
    yield from commit(use, f"to heal {count(healed, 'wound')}")
    for _ in range(healed):
        front = min(_wounded(use))
        if healed < wounds:
            prompt = f"{use.name}: heal a wound of which unit?"
            front = yield from battle.choose_front(
                state, player, prompt, side, _wounded(use), use.card.id
            )
        side.fronts[front] = side.fronts[front]._replace(wounds=side.fronts[front].wounds - 1)


@action(
    "metalworking",
    at=Timing.BATTLE_TURN,
    does="+{strength} strength for the next unit",
    needs={
        "no unit is left to play this turn": lambda use: use.side.hand and not use.battle.played
    },
)
def strengthen_the_next_unit(use: Use) -> Flow[None]:
    if (yield from commit(use)):
        use.side.boost += use["strength"]


@action(
    "mathematics",
    "ballistics",
    at=Timing.BATTLE_TURN,
    does="{wounds} wounds among the enemy units in play",
    needs={"no enemy unit is in play": lambda use: use.battle.against(use.side).fronts},
)
def bombard(use: Use) -> Flow[None]:
    if (yield from commit(use)):
        for _ in range(use["wounds"]):
            yield from common.wound_an_enemy(use)


def _wonder_targets(use: Use) -> list[Option]:
    return [
        card_option(use.state, "obsolete", wonder)._replace(section="Make obsolete")
        for wonder in markers.can_be_obsoleted(use.state, use["era"])
    ]


def _obsolete(use: Use, wonder: str) -> Flow[None]:
    if (yield from commit(use, f"on {use.state.catalog.name(wonder)}")):
        markers.make_obsolete(use.state, use.player, wonder)


def _monarchy_targets(use: Use) -> list[Option]:
    return _wonder_targets(use) + [
        rival_option(use.state, rival)._replace(section="Kill a random unit of")
        for rival in use.state.rivals(use.player)
        if rival.units
    ]


@action(
    "monarchy",
    at=Timing.CITY_MANAGEMENT,
    does="make an ancient wonder obsolete, or kill a rival's unit",
    draws=True,
    needs={"nothing to aim at": _monarchy_targets},
)
def obsolete_a_wonder_or_kill_a_unit(use: Use) -> Flow[None]:
    state, options = use.state, _monarchy_targets(use)
    target = yield from choose(
        use.player, DecisionKind.TARGET, f"{use.name}: aim at what?", options, use.card.id
    )
    if isinstance(target, str):
        yield from _obsolete(use, target)
        return
    rival = state.players[target]
    if (yield from commit(use, f"on {rival.name}'s standing forces", [rival])):
        unit = state.chance.pick(rival.units)
        rival.units = without(rival.units, unit)
        discard(state, unit)
        lost = units.owned_unit_name(state, rival, unit)
        text = f"{rival.name} loses {lost} ({use.name}), now {count(len(rival.units), 'unit')}."
        tell(state, rival, EventKind.UNIT_KILLED, text)


def _gunpowder_targets(use: Use) -> list[Option]:
    state = use.state
    return _wonder_targets(use) + [
        markers.target_option(state, rival, square)._replace(section="Destroy")
        for rival in state.rivals(use.player)
        for square in markers.targets_in(state, rival)
    ]


@action(
    "gunpowder",
    at=Timing.CITY_MANAGEMENT,
    does="make a wonder obsolete, or destroy a building",
    needs={"nothing to aim at": _gunpowder_targets},
)
def obsolete_a_wonder_or_destroy_a_building(use: Use) -> Flow[None]:
    options = _gunpowder_targets(use)
    target = yield from choose(
        use.player, DecisionKind.TARGET, f"{use.name}: aim at what?", options, use.card.id
    )
    if isinstance(target, str):
        yield from _obsolete(use, target)
    elif (yield from commit(use, f"on {square_name(target)}", places=(target,))):
        yield from markers.destroy_building(use.state, target, use.name)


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
    state = use.state
    water = [s for s, code in sorted(state.board.land.items()) if code[0] == WATER and s != origin]
    stack = state.board.stacks[origin]
    barred = figures.barred_to(state, use.player, stack.armies)
    return [
        s for s in figures.standing_room(state, use.player, water, stack.size) if s not in barred
    ]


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
    to = yield from choose_square(
        state, player, "To which water?", _sailings(use, origin), topic=topic
    )
    if (yield from commit(use, places=(origin, to))):
        armies = state.board.stacks[origin].armies
        figures.relocate(state, origin, to, use.name, tiring=True)
        yield from triggers.ARRIVED.fire(state, player, to, armies)


def _strikes(use: Use) -> list[int]:
    return [
        city.square
        for owner, city in all_cities(use.state)
        if owner is not use.player and not city.capital
    ]


@action(
    "atomic-theory",
    at=Timing.MOVEMENT,
    does="destroy a city and all in its outskirts",
    key="strike",
    label="destroy a city",
    needs={"rivals have only their capitals": _strikes},
)
def nuclear_strike(use: Use) -> Flow[None]:
    state = use.state
    prompt = "Destroy which city?"
    square = yield from choose_square(state, use.player, prompt, _strikes(use), topic=use.card.id)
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
