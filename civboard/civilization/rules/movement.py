"""The Movement phase."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from civboard.civilization.content.kinds import EventKind
from civboard.civilization.content.terms import Permit, figures_text
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.powers import may
from civboard.civilization.hooks.registry import Declared, Timing, Use
from civboard.civilization.rules import (
    battle,
    exploration,
    figures,
    odds,
    offers,
    previews,
    routes,
    victory,
)
from civboard.civilization.rules.abilities import declare, menu
from civboard.civilization.rules.ask import choose_square, square_id
from civboard.civilization.rules.geography import (
    city_around,
    facedown_border,
    facedown_squares,
    icons_at,
    terrain,
)
from civboard.civilization.rules.option_values import Discovery
from civboard.civilization.rules.routes import Ending, Path, Reach
from civboard.civilization.state.game import Move, State
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import SIDES, square_name
from civboard.engine.decision import Flow, Option, Refusal
from civboard.kit.ask import DONE
from civboard.kit.log import tell
from civboard.kit.wording import count

STOP: Final = Option("stop", "Stop here", passes=True)
VIA: Final = Option("via", "Choose the route", "go to a square on the way first")
STEP: Final = "step"
"""What a leg of a move is paid in."""
_DEEDS: Final = {
    "hut": "explore the hut",
    "village": "take the village",
    "figures": "attack the figures",
    "city": "attack the city",
}


def play(state: State, player: Player) -> Flow[None]:
    stacks = figures.stacks_of(state, player)
    halted = state.board.halted
    ready = {s: left for s, stack in stacks.items() if any(left := stack.ready) and s not in halted}
    must_leave = not figures.closed_to(state, player).isdisjoint(ready)

    def refusals() -> Iterator[Refusal]:
        for square, stack in stacks.items():
            if square not in ready:
                reason = "halted for this turn" if any(stack.ready) else "has moved"
                yield Refusal(_group_option(square, stack.armies, stack.scouts).label, reason)
        if must_leave:
            yield Refusal(DONE.label, "figures in closed outskirts must leave first")

    option = yield from menu(
        state,
        player,
        Timing.MOVEMENT,
        "Which figures move next?" if ready else "Anything else in Movement?",
        [_group_option(square, *left) for square, left in ready.items()],
        [] if must_leave else [DONE],
        refuse=refusals,
    )
    if option is DONE:
        if player.hand and state.finished < len(state.players) - 1:
            player.passed_up = tuple(sorted(offers.could_strike(state, player)))
        state.finished += 1
    elif option:
        yield from _set_out(state, player, option.value)


def last_chance(state: State) -> Flow[None]:
    """Before Movement ends, let earlier players strike figures that came into range since."""
    if early := [player for player in state.in_turn_order()[:-1] if player.hand]:
        ending = Declared(Timing.ON_MOVEMENT_END, None, "Movement is about to end.")
        yield from declare(state, ending, early)
    for player in state.players:
        player.passed_up = ()


@lru_cache(maxsize=4096)
def _group_option(square: int, armies: int, scouts: int) -> Option:
    label = f"{figures_text(armies, scouts)} at {square_name(square)}"
    return Option(f"move:{square_id(square)}", label, place=square, value=square)


def _set_out(state: State, player: Player, square: int) -> Flow[None]:
    stack = state.board.stacks[square]
    armies, scouts = stack.ready
    if armies + scouts > 1:
        most = figures.stacking_limit(state, player)
        prompt = f"Which figures at {square_name(square)} move together?"
        armies, scouts = yield from figures.choose_group(player, prompt, armies, scouts, most)
    state.board.stacks[square] = stack.with_moved(
        stack.moved_armies + armies, stack.moved_scouts + scouts
    )
    state.move = Move(square, armies, scouts, figures.travel_speed(state, player, armies, scouts))


def go_on(state: State, player: Player, move: Move) -> Flow[None]:
    """The next leg of a move: to its end, to a tile to discover, or to a square on the way."""
    found = routes.reach(state, player, move)
    paths, endings = found.paths, found.endings
    peaceful = may(state, player, Permit.PEACEFUL_VILLAGES)
    options = [
        _ending_option(square, endings[square], len(paths[square]), peaceful)
        for square in sorted(endings)
    ]
    if move.armies and (prizes := _prizes(state, found)):
        options = [o._replace(final=True) if o.place in prizes else o for o in options]
    options += _discoveries(state, player, move, found)
    last = [STOP] if not options or routes.may_stop(state, player, move.square) else []
    nearest = next(filter(endings.__contains__, found.pauses), None)
    if nearest is not None and len(paths[nearest]) < move.left:
        last.insert(0, VIA)
    group = figures_text(move.armies, move.scouts)
    option = yield from menu(
        state,
        player,
        Timing.MOVING,
        f"Move {group} from {square_name(move.square)}: {count(move.left, 'step')} left.",
        options,
        last,
        place=move.square,
        refuse=lambda: _refusals(state, player, move),
        preview=lambda option: _preview(state, player, move, found, option),
    )
    if option is STOP:
        yield from _arrive(state, player, move)
    elif option is VIA:
        yield from _go_via(state, player, move, found)
    elif option and isinstance(option.value, Discovery):
        yield from _discover(state, player, move, found, *option.value)
    elif option:
        yield from _end_at(state, player, move, found, option.value)


def _prizes(state: State, found: Reach) -> list[int]:
    """The landmarks in reach that an army claims, for a reward that may be drawn."""
    catalog, markers = state.catalog, state.board.markers
    return [
        square
        for square in (found.endings.keys() & markers.keys() if catalog.landmarks else ())
        if markers[square] in catalog.landmarks and markers[square] not in catalog.outposts
    ]


@lru_cache(maxsize=8192)
def _ending_option(square: int, ending: Ending, steps: int, peaceful: bool) -> Option:
    attack = ending not in ("move", "hut") and not (ending == "village" and peaceful)
    return Option(
        f"square:{square_id(square)}",
        square_name(square),
        _DEEDS.get(ending, "move"),
        count(steps, "step"),
        "Go to" if ending == "move" else "Attack" if attack else "Explore",
        square,
        "" if ending == "move" else ending,
        value=square,
        price=((steps, STEP),),
        attack=attack,
        final=ending != "move",
    )


def _discoveries(state: State, player: Player, move: Move, found: Reach) -> Iterator[Option]:
    if not state.board.facedown:
        return
    facedown = facedown_squares(state.board.facedown)
    border = facedown_border(state.board.facedown)
    for square in filter(border.__contains__, found.pauses):
        steps = len(found.paths[square]) + 1
        for side in SIDES if steps <= move.left else ():
            if square + side in facedown and routes.can_finish(
                state, player, move, found, square, move.left - steps
            ):
                yield _discovery_option(square, side, steps)


@lru_cache(maxsize=1024)
def _discovery_option(square: int, side: int, steps: int) -> Option:
    return Option(
        f"discover:{square_id(square + side)}-from-{square_id(square)}",
        square_name(square + side),
        f"discover the tile from {square_name(square)}",
        count(steps, "step"),
        "Explore",
        square + side,
        "discovering",
        value=Discovery(square, square + side),
        price=((steps, STEP),),
        final=True,
    )


def _refusals(state: State, player: Player, move: Move) -> Iterator[Refusal]:
    if not may(state, player, Permit.STOP_ON_WATER):
        wanted = (
            Permit.STOP_ON_WATER if may(state, player, Permit.CROSS_WATER) else Permit.CROSS_WATER
        )
        tech = next(tech for tech in state.catalog.techs.values() if wanted in tech.permits)
        yield Refusal(wanted.replace("-", " ").capitalize(), f"needs {tech.name}", topic=tech.id)
    if move.scouts:
        barred = "Villages" if may(state, player, Permit.SCOUTS_EXPLORE_HUTS) else "Huts, villages"
        yield Refusal(f"{barred}, attacks", "closed to scouts")
    elif may(state, player, Permit.NO_CITY_ATTACKS):
        yield Refusal("Attack a city", f"not under {state.catalog.name(player.government)}")


def _preview(
    state: State, player: Player, move: Move, found: Reach, option: Option
) -> Iterator[str]:
    discovery = option.value if isinstance(option.value, Discovery) else None
    square = discovery.start if discovery else move.square if option is STOP else option.place
    if square is None or square not in found.paths:
        return
    path, ending = found.paths[square], found.endings.get(square, "move")
    if discovery:
        left = count(move.left - len(path) - 1, "step")
        yield f"The tile is turned up from {square_name(square)}, with {left} left."
        yield from previews.effects(triggers.TILE_DISCOVERED, state.copy(), player.seat)
    elif ending == "hut":
        yield "You take the hut's token, and the move ends."
        yield from previews.effects(triggers.EXPLORED, state.copy(), player.seat, "hut")
    elif ending == "move":
        yield from _on_arriving(state, player, move, square)
    else:
        yield from odds.forecast(state, player, square, move.armies, move.square)
    if path:
        yield "Route: " + " ".join(map(square_name, (move.square, *path))) + "."


def _on_arriving(state: State, player: Player, move: Move, square: int) -> Iterator[str]:
    yield f"{terrain(state, square).title()}: {icons_at(state, square).describe()}."
    if landmark := state.catalog.landmarks.get(state.board.markers.get(square, "")):
        yield f"{landmark.name}: {landmark.text}"
    if (home := city_around(state, square)) and home[0] is not player:
        yield f"It blockades this square of {home[0].name}'s {home[1].name}."
    scratch = state.copy()
    _advance(scratch, move, square, 0)
    scratch.move = None
    yield from previews.effects(triggers.ARRIVED, scratch, player.seat, square, move.armies)


def travel(
    state: State,
    player: Player,
    move: Move,
    found: Reach,
    path: Path,
    aim: str = "",
    *,
    final: bool = False,
) -> Flow[bool]:
    """Declare a leg of a move. False if a rival interrupted it, so that the mover chooses again."""
    route = f"from {square_name(move.square)} to {square_name(path[-1])}"
    text = f"{player.name} moves {figures_text(move.armies, move.scouts)} {route}{aim}."
    places = (move.square, *path)
    tell(state, player, EventKind.APPROACH if aim else EventKind.MOVE, text, places=places)
    steps = {square: index for index, square in enumerate(places) if square in found.pauses}
    declared = Declared(Timing.ON_MOVE, player.seat, text, places=places, steps=steps, final=final)
    if not (yield from declare(state, declared)):
        return False
    # A rival who passed on this leg has declined every target in range, so is not asked again.
    end = [(path[-1], player.seat)] if path[-1] in steps else []
    for rival in state.in_turn_order()[: state.finished]:
        if rival.hand:
            rival.passed_up = tuple(sorted({*offers.could_strike(state, rival), *end}))
    if len(path) > 1 and any(icons_at(state, square).coins for square in places):
        _count_coins_on_the_way(state, move, [square for square in path[:-1] if square in steps])
    return True


def _count_coins_on_the_way(state: State, move: Move, squares: list[int]) -> None:
    """Check for an economic victory at each step of a move, since coins follow the figures."""
    here = move
    for square in squares:
        here = _advance(state, here, square, 0)
        victory.check_all_coins(state)
    _advance(state, here, move.square, 0)


def interrupt(use: Use, squares: list[int]) -> Flow[int]:
    """Have a responding player stop the moving group on one of `squares`. Returns which."""
    state, declared, move = use.state, use.declared, use.state.move
    assert move is not None
    prompt = f"{use.name}: act when the figures reach which square?"
    square = yield from choose_square(state, use.player, prompt, squares, topic=use.card.id)
    _advance(state, move, square, declared.steps[square])
    declared.cancelled = True
    text = f"{use.player.name} interrupts the move at {square_name(square)}."
    tell(state, use.player, EventKind.INTERRUPTED, text, places=(square,))
    return square


def _advance(state: State, move: Move, square: int, steps: int) -> Move:
    if square != move.square:
        group = figures.lift(state, move.square, move.armies, move.scouts, moved=True)
        figures.put_stack(state, square, group)
    state.move = Move(square, move.armies, move.scouts, move.left - steps)
    return state.move


def leave_map(state: State, move: Move) -> None:
    """Lift the moving group off the map, and end its move."""
    figures.lift(state, move.square, move.armies, move.scouts, moved=True)
    state.move = None
    victory.check_all_coins(state)


def _arrive(state: State, player: Player, move: Move) -> Flow[None]:
    state.move = None
    state.unsettled |= move.square in state.board.markers
    yield from triggers.ARRIVED.fire(state, player, move.square, move.armies)


def _go_via(state: State, player: Player, move: Move, found: Reach) -> Flow[None]:
    squares = [
        square
        for square in sorted(found.pauses[1:])
        if (left := move.left - len(found.paths[square]))
        and routes.can_finish(state, player, move, found, square, left)
    ]
    square = yield from choose_square(
        state, player, "Go through which square?", squares, topic="route"
    )
    if (yield from travel(state, player, move, found, found.paths[square])):
        _advance(state, move, square, len(found.paths[square]))


def _discover(
    state: State, player: Player, move: Move, found: Reach, square: int, beyond: int
) -> Flow[None]:
    path = found.paths[square]
    if not path or (yield from travel(state, player, move, found, path, " to explore", final=True)):
        _advance(state, move, square, len(path) + 1)
        yield from exploration.discover(state, player, square, beyond)


def _end_at(state: State, player: Player, move: Move, found: Reach, square: int) -> Flow[None]:
    ending, path = found.endings[square], found.paths[square]
    aim = "" if ending == "move" else f" to {_DEEDS[ending]}"
    if not (yield from travel(state, player, move, found, path, aim, final=bool(aim))):
        return
    if ending == "move":
        yield from _arrive(state, player, _advance(state, move, square, len(path)))
    elif ending == "hut" or (ending == "village" and may(state, player, Permit.PEACEFUL_VILLAGES)):
        _advance(state, move, square, len(path))
        state.move = None
        yield from exploration.explore(state, player, square)
    else:
        leave_map(state, move)
        yield from battle.attack(state, player, square, move.armies)
