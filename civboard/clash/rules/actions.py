"""The menu of a turn: the main actions, trading, and what cards add to them."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial
from typing import Final, NamedTuple

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import WONDER, Permit
from civboard.clash.hooks.powers import may
from civboard.clash.hooks.registry import Timing
from civboard.clash.rules import (
    abilities,
    advances,
    cities,
    collect,
    construct,
    deals,
    founding,
    happiness,
    influence,
    movement,
    payment,
    recruit,
)
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player
from civboard.engine.decision import Decision, Flow, Option, Refusal, Secrecy
from civboard.kit.hooks import Reaction
from civboard.kit.wording import count

ACTED: Final = "acted"
"""Noted in `Player.this_turn` once anything has been done in the turn."""


class MainAction(StrEnum):
    ADVANCE = "advance"
    COLLECT = "collect"
    CONSTRUCT = "construct"
    RECRUIT = "recruit"
    MOVE = "move"
    FOUND = "found"
    HAPPINESS = "happiness"
    INFLUENCE = "influence"
    WONDER = "wonder"
    TRADE = "trade"
    END_TURN = "end-turn"


_ARTICLES: Final = {MainAction.ADVANCE: "advancing", MainAction.FOUND: "founding"}


def _in_some_city(
    obstacle: Callable[[State, Player, City], str], state: State, player: Player
) -> str:
    """Why none of the player's cities can take an action, or "" if one can.

    The reason comes from a city that could still be activated, if there is one.
    """
    why, ready = "you have no city", False
    for city in state.cities:
        if city.owner != player.seat:
            continue
        if not (reason := obstacle(state, player, city)):
            return ""
        if not ready:
            why, ready = reason, not cities.activation_obstacle(state, player, city)
    return why


def _advance_obstacle(state: State, player: Player) -> str:
    if any(advances.affordable(state, player)):
        return ""
    if not advances.available(state, player):
        return "no advance is left to gain"
    return payment.lacking(state, player, advances.PRICE)


def _construct_obstacle(state: State, player: Player) -> str:
    works = construct.buildings(state, player)
    return construct.nearest_obstacle(state, player, works, state.cities_of(player.seat))


def _wonder_obstacle(state: State, player: Player) -> str:
    """Why the player cannot build a wonder. The answer depends on their secret hand."""
    works = construct.wonders(state, player)
    if not works:
        return "needs a wonder card"
    return construct.nearest_obstacle(state, player, works, state.cities_of(player.seat))


class _Action(NamedTuple):
    option: Option
    possible: Callable[[State, Player], object]
    obstacle: Callable[[State, Player], str]
    run: Callable[[State, Player], Reaction]


def _action(
    action: MainAction,
    key: str,
    label: str,
    detail: str,
    obstacle: Callable[[State, Player], str],
    run: Callable[[State, Player], Reaction],
    possible: Callable[[State, Player], object] | None = None,
) -> _Action:
    """Build an entry of the menu. `possible` is an optional, quicker test than `obstacle`."""
    topic = _ARTICLES.get(action, action.value)
    option = Option(action.value, label, detail, topic=topic, value=action, key=key)
    return _Action(option, possible or (lambda s, p: not obstacle(s, p)), obstacle, run)


_MAIN: Final = (
    _action(
        MainAction.ADVANCE,
        "1",
        "Advance",
        "buy an advance",
        _advance_obstacle,
        advances.advance_action,
        lambda state, player: any(advances.affordable(state, player)),
    ),
    _action(
        MainAction.COLLECT,
        "2",
        "Collect",
        "a city gathers resources",
        partial(_in_some_city, collect.city_obstacle),
        collect.collect_action,
    ),
    _action(
        MainAction.CONSTRUCT,
        "3",
        "Construct",
        "a city adds a building",
        _construct_obstacle,
        construct.construct_action,
        lambda state, player: construct.possible(state, player, construct.buildings(state, player)),
    ),
    _action(
        MainAction.RECRUIT,
        "4",
        "Recruit",
        "a city raises units",
        partial(_in_some_city, recruit.city_obstacle),
        recruit.recruit_action,
        recruit.possible,
    ),
    _action(MainAction.MOVE, "5", "Move", "up to 3 groups", movement.obstacle, movement.begin),
    _action(
        MainAction.FOUND,
        "6",
        "Found city",
        "a settler becomes a city",
        founding.obstacle,
        founding.found_action,
        founding.possible,
    ),
    _action(
        MainAction.HAPPINESS,
        "7",
        "Happiness",
        "pay mood to raise cities",
        happiness.obstacle,
        happiness.increase,
        happiness.possible,
    ),
    _action(
        MainAction.INFLUENCE,
        "8",
        "Influence",
        "turn a building to your colour",
        influence.obstacle,
        influence.influence_action,
    ),
)
_WONDER: Final = Option(
    "wonder", "Wonder", "in a Happy city", topic="wonders", value=MainAction.WONDER
)
_TRADE: Final = Option(
    "trade",
    "Trade",
    "with another player",
    section=abilities.FREE,
    topic="trading",
    value=MainAction.TRADE,
)
_END_TURN: Final = Option("end-turn", "End turn", passes=True, value=MainAction.END_TURN)
_RUN: Final = {action.option.value: action.run for action in _MAIN} | {
    MainAction.WONDER: construct.wonder_action
}


def menu(state: State, player: Player) -> list[Option]:
    """The options of a player's turn: main actions, abilities, trading and ending the turn."""
    options = []
    if state.actions:
        options = [action.option for action in _MAIN if action.possible(state, player)]
        influences = _MAIN[-1].option
        if influences not in options[-1:] and influence.cards_could_help(state, player):
            options.append(influences._replace(secret=True))
        builds = may(state, player, Permit.WONDERS)
        if builds and construct.possible(state, player, construct.wonders(state, player)):
            options.append(_WONDER._replace(secret=bool(player.hand[WONDER])))
    options += abilities.offered(state, player, Timing.TURN)
    if not deals.obstacle(state, player):
        options.append(_TRADE)
    return [*options, _END_TURN]


def label_of_key(key: str) -> str:
    """The label of the main action that always has this key. Empty if there is none."""
    return next((action.option.label for action in _MAIN if action.option.key == key), "")


def _could_hold_an_attempt(state: State, player: Player) -> bool:
    origins = influence.origins(state, player)
    return abilities.could_surprise(state, player, Timing.INFLUENCING, origins)


def _refusals(state: State, player: Player) -> Iterator[Refusal]:
    for action in _MAIN:
        if why := action.obstacle(state, player) if state.actions else abilities.NO_ACTIONS:
            # This list must not betray whether a card in hand makes an attempt possible.
            secret = action.option.value is MainAction.INFLUENCE and _could_hold_an_attempt(
                state, player
            )
            if not (secret and state.actions and influence.cards_could_help(state, player)):
                yield Refusal(action.option.label, why, topic=action.option.topic, secret=secret)
    if may(state, player, Permit.WONDERS):
        why = _wonder_obstacle(state, player) if state.actions else abilities.NO_ACTIONS
        if why:
            yield Refusal(_WONDER.label, why, topic="wonders", secret=bool(player.hand[WONDER]))
    yield from abilities.refusals(state, player, Timing.TURN)
    if why := deals.obstacle(state, player):
        yield Refusal(_TRADE.label, why, section=abilities.FREE, topic="trading")


def act(state: State, player: Player) -> Flow[bool]:
    """Ask for one action or free action, and play it. False if the player ends the turn."""
    left = f"{count(state.actions, 'action')} left" if state.actions else "no actions left"
    option = yield Decision(
        player.seat,
        DecisionKind.TURN,
        f"{player.name}, you have {left}.",
        menu(state, player),
        Secrecy.VEILED if player.holds_cards else Secrecy.OPEN,
        rest=True,
        refuse=partial(_refusals, state, player),
    )
    if option is _END_TURN:
        return False
    yield from perform(state, player, option)
    return True


def perform(state: State, player: Player, option: Option) -> Flow[None]:
    """Play an option of the menu, other than the end of the turn."""
    if option is _TRADE:
        yield from deals.trade(state, player)
    elif isinstance(option.value, MainAction):
        state.actions -= 1
        yield from _RUN[option.value](state, player) or ()
    else:
        yield from abilities.use_ability(state, player, option.value)
    if ACTED not in player.this_turn:
        player.this_turn += (ACTED,)
