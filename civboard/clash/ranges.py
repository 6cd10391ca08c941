"""Checks that every id, seat, space and count in a loaded state is one that the game has.

The rules and `invariants.py` take that for granted, so this comes first.
"""

from collections.abc import Container, Iterable
from functools import cache
from inspect import Parameter, Signature, signature
from typing import Final

from civboard.clash.content.catalog import Catalog
from civboard.clash.content.terms import (
    ACTION,
    BARBARIANS,
    DECKS,
    EVENT,
    FACEDOWN,
    GOODS,
    HAND,
    OFF_MAP,
    TERRAIN_NAMES,
)
from civboard.clash.rules import turn
from civboard.clash.rules.scoring import VICTORY
from civboard.clash.rules.tasks import TASK_KINDS, Sequel
from civboard.clash.state.battle import Battle
from civboard.clash.state.game import ROUNDS, Phase, State, Task
from civboard.clash.state.pieces import ALL_MARKS, City, Unit
from civboard.clash.state.player import FULL_TRACKER, Player

_MOST: Final = 999
"""Far above any count in a real game, and low enough for every menu to stay small."""
_LAST_AGE: Final = 7
_IN_BATTLE: Final = ("battle", "combat-round", "lay-card", "combat-roll", "retreat", "battle-end")


def check_ranges(state: State) -> None:
    """Raises a `ValueError` that says in one line what is impossible."""
    _check_progress(state)
    _check_map(state)
    _check_decks(state)
    for seat, player in enumerate(state.players):
        _need(player.seat == seat, "seat numbers")
        _check_player(state, player)
    for city in state.cities:
        _check_city(state, city)
    for unit in state.units:
        _check_unit(state, unit)
    ids = [*(city.id for city in state.cities), *(unit.id for unit in state.units)]
    _need(len(set(ids)) == len(ids) and all(0 <= n <= state.next_id for n in ids), "ids of pieces")
    _need(len(state.city_at) == len(state.cities), "second city in a space")
    if state.battle:
        _check_battle(state, state.battle)
    for task in state.tasks:
        _check_task(state, task)
    if state.result is None:
        queued = {task.step for task in state.tasks}
        leading = [index for index, task in enumerate(state.tasks) if _leads_on(task)]
        _need(leading == [0], "lack of a next turn")
        turns = [(state.phase, task.seat) for task in state.tasks if task.step == turn.play.name]
        _need(turns in ([], [(Phase.TURNS, state.active)]), "turn")
        movers = [task.seat for task in state.tasks if task.step == "move"]
        _need(movers == ([state.move.seat] if state.move else []), "move")
        _need(state.battle or queued.isdisjoint(_IN_BATTLE), "combat without a battle")
        endings = [
            task for task in state.tasks if task.step in _IN_BATTLE and task.step != "lay-card"
        ]
        _need(len(endings) == (state.battle is not None), "course of a battle")
        refilled = {task.seat for task in state.tasks if task.step in ("event", "refill-tracker")}
        for player in state.players:
            _need(player.tracker or player.seat in refilled, f"event tracker for {player.name}")


def _need(holds: object, what: str) -> None:
    if not holds:
        raise ValueError(f"impossible {what}")


def _known(ids: Iterable[str], among: Container[str], what: str) -> None:
    for key in ids:
        if key not in among:
            raise ValueError(f"unknown {what} {key!r}")


def _seats(
    state: State, seats: Iterable[int | None], what: str, *, or_barbarians: bool = False
) -> None:
    allowed = {None, *range(len(state.players)), *([BARBARIANS] if or_barbarians else [])}
    _need(allowed.issuperset(seats), f"seat for {what}")


def _counts(numbers: Iterable[int], what: str) -> None:
    _need(all(0 <= number <= _MOST for number in numbers), what)


def _check_progress(state: State) -> None:
    _need(0 < state.turn <= _LAST_AGE * ROUNDS, "round")
    _need(state.chance.key >= 0 and state.chance.draws >= 0, "random state")
    _counts([state.actions, len(state.tasks)], "number of actions or tasks")
    _seats(state, [state.first, state.active, *(state.looking or ())], "the turn")
    _seats(state, [seat for p in state.promised for seat in (p.seat, p.seen_by)], "a promise")
    _seats(state, [lot.seat for lot in state.deal or ()], "a trade")
    fought = [
        seat for past in state.battles for seat in (past.attacker, past.defender, past.winner)
    ]
    _seats(state, fought, "a past battle", or_barbarians=True)
    if move := state.move:
        _seats(state, [move.seat], "the move")
        _known(filter(None, [move.source]), _acting(state.catalog), "source of the move")
    if result := state.result:
        _seats(state, result.winners, "a winner")
        _need(result.winners and result.victory == VICTORY, "result")
        _need(len(result.scores or ()) == len(state.players), "scores")


def _check_map(state: State) -> None:
    blank, terrain = state.shape.facedown(), state.terrain
    _need(len(terrain) == len(blank), "size of the map")
    for old, new in zip(blank, terrain, strict=True):
        _need(new == OFF_MAP if old == OFF_MAP else new in TERRAIN_NAMES, "terrain")
    hidden = [sum(terrain[space] == FACEDOWN for space in each) for each in state.shape.regions]
    _need(set(hidden) <= {0, 4}, "half-explored region")
    _known(state.regions, state.catalog.regions, "region")
    _need(len(set(state.regions)) == len(state.regions) >= hidden.count(4), "pile of regions")
    _need(state.geography.land.issuperset(state.exhausted), "exhausted land")


def _cards_of(state: State, deck: str) -> tuple[str, ...]:
    """The cards that can be in a deck's hands or piles. A kept event counts as an action card."""
    decks = state.catalog.decks
    return decks[ACTION] + decks[EVENT] if deck == ACTION else decks[deck]


def _civilization_cards(box: Catalog) -> set[str]:
    return {*box.civilization_advances, *box.leaders}


@cache
def _acting(box: Catalog) -> set[str]:
    """The kinds of component that do things in a turn."""
    others = (box.advances, box.buildings, box.wonders, box.effects, box.tactics, box.events)
    return _civilization_cards(box).union(box.rules, *others)


def _check_decks(state: State) -> None:
    _need(state.decks.keys() == set(DECKS), "set of decks")
    for name, deck in state.decks.items():
        cards = (*deck.cards, *deck.discards, *deck.faceup, *deck.top, *deck.bottom)
        _known(cards, _cards_of(state, name), f"{name} card")
        _seats(state, [deck.seen_by], "a deck")
    box = state.catalog
    _known(state.in_play, box.events, "event in play")
    _known(state.table, {*_cards_of(state, ACTION), *box.wonders}, "card on the table")
    _known([promise.card for promise in state.promised], box.objectives, "objective card")
    for lot in state.deal or ():
        _known(lot.goods, GOODS, "good")
        _known([*lot.asked, *(deck for deck, _, _ in lot.cards)], HAND, "deck")
        for name, card, _ in lot.cards:
            _known([card], _cards_of(state, name), f"{name} card")
    _known(state.builders, box.wonders, "wonder")
    _seats(state, state.builders.values(), "a wonder's builder")


def _check_player(state: State, player: Player) -> None:
    box, who = state.catalog, f"for {player.name}"
    _need(player.goods.keys() == set(GOODS) and player.hand.keys() == set(HAND), f"board {who}")
    _counts([*player.goods.values(), player.lost_actions], f"count {who}")
    _counts([abs(award.halves) for award in player.awards], f"points {who}")
    _need(0 <= player.tracker <= FULL_TRACKER, f"event tracker {who}")
    _known([player.civilization], box.civilizations or [""], "civilization")
    _known(player.advances, {*box.advances, *box.civilization_advances}, "advance")
    _need(len(set(player.advances)) == len(player.advances), f"advances {who}")
    leaders = filter(None, (player.leader, *player.leaders, *player.past_leaders))
    _known(leaders, box.leaders, "leader")
    for deck, cards in player.hand.items():
        _known(cards, _cards_of(state, deck), f"{deck} card")
    _known(player.wonders, box.wonders, "wonder")
    _known(player.cards, box.events, "faceup card")
    _known(player.lasting, box.advances, "borrowed advance")
    _known([*player.drawn, *(c.card for c in player.claims)], box.objectives, "objective card")
    noting = {*box.events, *box.effects, *box.rules, *_civilization_cards(box)}
    _known(player.notes, noting, "card with a note")
    scoring = {*box.events, *box.wonders, *_civilization_cards(box)}
    _known([award.source for award in player.awards], scoring, "source of points")
    _known([claim.goal for claim in player.claims], box.goals, "objective")
    _known([*player.lost_pieces, *(held.kind for held in player.captives)], box.pieces, "piece")
    _seats(state, [held.colour for held in player.captives], "a captive", or_barbarians=True)


def _check_city(state: State, city: City) -> None:
    box, colours = state.catalog, [building.colour for building in city.buildings]
    _seats(state, [city.owner, *colours], "a city", or_barbarians=True)
    _need(city.space in state.geography.land, "site of a city")
    _need(city.port in (None, *state.shape.spaces), "port")
    _known([building.kind for building in city.buildings], box.buildings, "building")
    _known(city.wonders, box.wonders, "wonder")
    _known([*city.notes, *city.this_turn], {*box.wonders, *_civilization_cards(box)}, "city mark")
    _counts([city.activations, city.marks], "marks on a city")


def _check_unit(state: State, unit: Unit) -> None:
    _seats(state, [unit.owner], "a unit", or_barbarians=True)
    _known([unit.kind], state.catalog.units, "unit")
    _need(unit.space in state.geography.revealed, "place for a unit")
    _need(0 <= unit.marks <= ALL_MARKS, "marks on a unit")


def _check_battle(state: State, battle: Battle) -> None:
    box, revealed = state.catalog, state.geography.revealed
    _need(battle.space in revealed and battle.origin in (None, *revealed), "place of the battle")
    _need(battle.attacker.seat != battle.defender.seat, "sides of the battle")
    _need(battle.winner in (None, *(side.seat for side in battle.sides)), "winner of the battle")
    _counts([battle.round - 1], "combat round")
    if battle.city:
        _check_city(state, battle.city)
    for side in battle.sides:
        _seats(state, [side.seat], "the battle", or_barbarians=True)
        _seats(state, [side.card_seat], "a tactic card")
        _known(filter(None, [side.leader]), box.leaders, "leader")
        _known(filter(None, [side.card, *side.played]), box.actions, "tactic card")
        _known([part.source for part in side.lasting], _acting(box), "source of a bonus")
        _known([unit.kind for unit in (*side.army, *side.lost)], box.units, "unit")


def _leads_on(task: Task) -> bool:
    """Whether a task is part of the order of play, and so queues the next one or ends the game."""
    return task.step == "deal" or TASK_KINDS[task.step].function.__module__ == turn.__name__


@cache
def _signature(step: str) -> Signature:
    return signature(TASK_KINDS[step].function)


def _check_task(state: State, task: Task) -> None:
    _known([task.step], TASK_KINDS, "task")
    _seats(state, [task.seat], "a task")
    what, args, taken = f"task {task.step!r}", task.args, _signature(task.step)
    if isinstance(TASK_KINDS[task.step], Sequel):
        _need(args and args[0] in _acting(state.catalog), what)
        given: tuple[object, ...] = (None, *args[1:])
    else:
        given = (None, None, *args)
    try:
        bound = taken.bind(*given)
    except TypeError:
        raise ValueError(f"impossible {what}") from None
    for name, value in bound.arguments.items():
        parameter = taken.parameters[name]
        for item in value if parameter.kind is Parameter.VAR_POSITIONAL else [value]:
            if parameter.annotation in (int, str):
                _need(isinstance(item, parameter.annotation), what)
                _need(name != "card" or item in state.catalog.cards, what)
