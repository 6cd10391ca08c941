"""The habits that Civilization's review looks for. They tell only what the whole table saw."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.rules import combat, figures, odds, routes, yields
from civboard.civilization.rules.decks import back_of
from civboard.civilization.rules.victory import COINS_TO_WIN
from civboard.civilization.state.battle import Side
from civboard.civilization.state.game import Move, Phase, State
from civboard.civilization.state.player import City, Player
from civboard.civilization.state.squares import square_name, steps_between
from civboard.engine.events import Event
from civboard.kit.habits import FinishedGame, Habit, Logged
from civboard.kit.wording import count, listing

_WARNING_TURNS: Final = 3
"""For so many turns before a city falls, the armies near it count as a warning."""
_NEAR_MOVES, _LEAST_ARMIES = 2, 2
_LAST_COINS: Final = 3
"""A player who is so few coins from victory does well to race, whoever is at the gate."""
_LEAST_UNITS, _ONE_SIDED = 4, 0.8
_GOOD_ODDS: Final = 0.75
_LEAST_CHANCES: Final = 3


class Defeat(NamedTuple):
    """A battle that a seat lost to a rival's attack."""

    at: int
    turn: int
    rival: int
    city: City | None


def habits(record: FinishedGame[State], seat: int) -> Iterator[Habit]:
    """A winner has none, since each of these may be the price of a race that was won."""
    result = record.last.result
    if result and seat not in result.winners:
        defeats = list(_defeats(record, seat))
        yield from _villages(record, seat, defeats)
        yield from _errands(record, seat, defeats)
        yield from _coins(record, seat, defeats)
        yield from _trumped(record, seat, defeats)
        yield from _no_attacks(record, seat)


def _defeats(record: FinishedGame[State], seat: int) -> Iterator[Defeat]:
    for at, attack in record.logged(EventKind.BATTLE):
        end = record.following(EventKind.BATTLE_RESULT, at)
        if attack.seat not in (None, seat) and end and end.event.seat == attack.seat:
            state, square = record.before(at), attack.places[0]
            city = next((c for c in state.players[seat].cities if square in c.centres), None)
            stack = state.board.stacks.get(square)
            if attack.seat is not None and (city or (stack and stack.seat == seat)):
                yield Defeat(at, attack.turn, attack.seat, city)


def _looming(record: FinishedGame[State], at: int, defeats: Iterable[Defeat]) -> Defeat | None:
    """The fall of a city, soon after an index, to a rival whose armies were already near it.

    The capital's comes first.
    """
    soon = [d for d in defeats if at < d.at and d.turn - record.turns[at] <= _WARNING_TURNS]
    for defeat in sorted(soon, key=lambda one: not (one.city and one.city.capital)):
        if defeat.city:
            state, home = record.before(at), defeat.city.square
            rival = state.players[defeat.rival]
            reach = _NEAR_MOVES * figures.travel_speed(state, rival, armies=1)
            stacks = figures.stacks_of(state, rival).items()
            near = sum(one.armies for square, one in stacks if steps_between(square, home) <= reach)
            if near >= _LEAST_ARMIES:
                return defeat
    return None


def _by_threat(
    record: FinishedGame[State], events: Iterable[Logged], defeats: Sequence[Defeat]
) -> Iterator[tuple[Defeat, list[Logged]]]:
    """The events that came while a city was threatened, for each city that then fell."""
    found = [(_looming(record, one.at, defeats), one) for one in events]
    for defeat in defeats:
        if during := [one for threat, one in found if threat is defeat]:
            yield defeat, during


def _meanwhile(record: FinishedGame[State], defeat: Defeat) -> str:
    assert defeat.city is not None
    return (
        f"while armies of {record.last.names[defeat.rival]} were within two moves of the "
        f"{defeat.city.name}. It fell in turn {defeat.turn}."
    )


def _turns(events: Iterable[Logged]) -> str:
    turns = sorted({one.event.turn for one in events})
    return f"{'turns' if turns[1:] else 'turn'} {listing(map(str, turns))}"


def _villages(record: FinishedGame[State], seat: int, defeats: Sequence[Defeat]) -> Iterator[Habit]:
    for at, attack in record.logged(EventKind.BATTLE, seat):
        defeat, square = _looming(record, at, defeats), attack.places[0]
        if defeat and square in record.before(at).board.tokens:
            end = next(n for n in range(at, defeat.at) if not record.after(n).battle)
            had, kept = (len(record.before(n).players[seat].units) for n in (at, end + 1))
            if 2 * kept <= had > kept:
                text = (
                    f"Lost {had - kept} of {count(had, 'unit')} on the village at "
                    f"{square_name(square)} in turn {attack.turn}, {_meanwhile(record, defeat)} "
                    "The same units fight every battle, so they were missed at home."
                )
                yield Habit(seat, at, end, "Units spent on a village", text)
                return


def _errands(record: FinishedGame[State], seat: int, defeats: Sequence[Defeat]) -> Iterator[Habit]:
    for defeat, moves in _by_threat(record, record.logged(EventKind.APPROACH, seat), defeats):
        assert defeat.city is not None
        away = [one for one in moves if _is_errand(record.before(one.at), one.event, defeat.city)]
        if len(away) > 1:
            goals = listing(dict.fromkeys(square_name(one.event.places[-1]) for one in away))
            text = (
                f"Sent armies off to huts or villages ({goals}) in {_turns(away)}, "
                f"{_meanwhile(record, defeat)} At home they could have stood in the way."
            )
            yield Habit(seat, away[0].at, away[-1].at, "Armies sent away", text)
            return


def _is_errand(state: State, move: Event, city: City) -> bool:
    """Whether armies go to a hut or a village, and end no nearer to a city."""
    start, end = (steps_between(move.places[n], city.square) for n in (0, -1))
    armed = state.move is not None and state.move.armies > 0
    return armed and move.places[-1] in state.board.tokens and end >= start


def _coins(record: FinishedGame[State], seat: int, defeats: Sequence[Defeat]) -> Iterator[Habit]:
    def pays(event: Event) -> bool:
        spent = event.kind in (EventKind.TRADE, EventKind.CULTURE) and event.data < (0,)
        return event.seat == seat and (spent or event.kind == EventKind.PAID)

    gained = [one for one in record.logged(EventKind.COIN, seat) if one.event.data == (1,)]
    bought = [one for one in gained if any(map(pays, record.steps[one.at].events))]
    for defeat, coins in _by_threat(record, bought, defeats):
        state = record.before(defeat.at)
        reached = yields.coins(state, state.players[seat])
        if len(coins) > 1 and reached < COINS_TO_WIN - _LAST_COINS:
            text = (
                f"Paid for {len(coins)} coins in {_turns(coins)}, {_meanwhile(record, defeat)} "
                f"Coins defend nothing, and {reached} were far from the {COINS_TO_WIN} that win."
            )
            yield Habit(seat, coins[0].at, coins[-1].at, "Coins bought under attack", text)
            return


def _unit_types(state: State, seat: int) -> Counter[str]:
    return Counter(back_of(state, unit) for unit in state.players[seat].units)


def _trumped(record: FinishedGame[State], seat: int, defeats: Sequence[Defeat]) -> Iterator[Habit]:
    if not defeats:
        return
    defeat, lines = defeats[-1], record.last.catalog.unit_lines
    built = [at for at, _ in record.logged(EventKind.UNIT, seat) if at < defeat.at]
    built = [at for at in dict.fromkeys(built) if record.before(at).phase is Phase.CITY_MANAGEMENT]
    kinds = Counter[str]()
    for at in built:
        kinds += _unit_types(record.after(at), seat) - _unit_types(record.before(at), seat)
    theirs = _unit_types(record.before(defeat.at), defeat.rival)
    trumped_by: dict[str | None, str] = {line.trumps: kind for kind, line in lines.items()}
    for kind, number in kinds.most_common(1):
        one_sided = number >= max(_LEAST_UNITS, _ONE_SIDED * kinds.total())
        if one_sided and (bane := trumped_by.get(kind)):
            cure = trumped_by[bane]
            if theirs[bane] > max(1, theirs[cure]):
                text = (
                    f"{number} of the {kinds.total()} units built were {kind}, and "
                    f"{record.last.names[defeat.rival]} won the battle of turn {defeat.turn} while "
                    f"owning {theirs[bane]} {bane} units. {bane.capitalize()} units trump {kind}: "
                    f"they strike first. {cure.capitalize()} units would have trumped them."
                )
                yield Habit(seat, built[0], built[-1], "Units that the enemy trumps", text)


def _no_attacks(record: FinishedGame[State], seat: int) -> Iterator[Habit]:
    for at, move in record.logged(EventKind.APPROACH, seat):
        stack = record.before(at).board.stacks.get(move.places[-1])
        if stack and stack.seat != seat:
            return
    chances = [
        (at, target)
        for at in _starts_of_movement(record, seat)
        if (target := next(_easy_targets(record.before(at), seat), None)) is not None
    ]
    if len(chances) >= _LEAST_CHANCES:
        first, target = chances[0]
        text = (
            f"Never attacked a rival's figures, though in {len(chances)} turns an army could reach "
            f"some with odds of {_GOOD_ODDS:.0%} or better, first at {square_name(target)} in turn "
            f"{record.turns[first]}. The loser's figures die, and the winner takes loot."
        )
        yield Habit(seat, first, chances[-1][0], "Easy attacks passed up", text)


def _starts_of_movement(record: FinishedGame[State], seat: int) -> Iterator[int]:
    turn = 0
    for at, step in enumerate(record.steps):
        if step.seat == seat and record.turns[at] > turn and record.phases[at] == Phase.MOVEMENT:
            decision = record.position(at).decision
            if decision and decision.kind == DecisionKind.MOVEMENT:
                turn = record.turns[at]
                yield at


def _easy_targets(state: State, seat: int) -> Iterator[int]:
    player = state.players[seat]
    rivals = [square for square, stack in state.board.stacks.items() if stack.seat != seat]
    for origin, stack in figures.stacks_of(state, player).items():
        armies = stack.ready[0]
        speed = figures.travel_speed(state, player, armies)
        near = sorted(square for square in rivals if steps_between(origin, square) <= speed)
        if armies and near:
            endings = routes.reach(state, player, Move(origin, armies, 0, speed)).endings
            yield from (s for s in near if s in endings and _is_easy(state, player, armies, s))


def _is_easy(state: State, player: Player, armies: int, square: int) -> bool:
    battle = combat.facing(state, Side(player.seat, armies=armies), square)
    return not battle.defender.armies or odds.win_chance(state, battle) >= _GOOD_ODDS
