"""The base game's culture events that strike something on the map."""

from collections.abc import Iterator, Set

from civboard.civilization.cards import common, terrain
from civboard.civilization.content.ground import WATER
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.content.terms import figures_text
from civboard.civilization.hooks.registry import Timing, Use, played
from civboard.civilization.rules import figures, markers, movement
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import choose_square
from civboard.civilization.rules.geography import city_centres, within
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import SIDES, square_name
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose, declining
from civboard.kit.wording import listing

terrain.register_disaster("drought", ("grassland", "forest", "desert", "water"), "desert")
terrain.register_disaster("deforestation", ("forest",), "grassland")


def _range(use: Use) -> Set[int]:
    return within(use.state, use.player, use.card.numbers.get("range"))


def _buildings(use: Use) -> dict[int, Player]:
    in_range = _range(use)
    return {
        square: rival
        for rival in common.victims(use)
        for square in markers.targets_in(use.state, rival)
        if square in in_range
    }


@played(
    "sabotage",
    "catastrophe",
    "disaster",
    at=Timing.START_OF_TURN,
    does="destroy a building",
    needs={"no rival's building is in range": _buildings},
)
def destroy_buildings(use: Use) -> Flow[None]:
    state, owners = use.state, _buildings(use)
    picked: list[int] = []
    for _ in range(use["buildings"]):
        options = [markers.target_option(state, owners[s], s) for s in owners if s not in picked]
        options += [declining("No more")] if picked else []
        prompt = f"{use.name}: destroy which building?"
        square = yield from choose(use.player, DecisionKind.TARGET, prompt, options, use.card.id)
        if square is not None:
            picked.append(square)
    aim = f"on {listing(map(square_name, picked))}"
    if (yield from commit(use, aim, [owners[square] for square in picked], tuple(picked))):
        for square in picked:
            yield from markers.destroy_building(state, square, use.name)


def _detours(use: Use, origin: int) -> list[int]:
    """Where a rival's figures can be led: over land, past nothing, to where they could stand."""
    state, board = use.state, use.state.board
    stack = board.stacks[origin]
    owner, centres = state.players[stack.seat], city_centres(state)
    seen, frontier = {origin}, [origin]
    for _ in range(use["steps"]):
        frontier = [
            square
            for square in {here + side for here in frontier for side in SIDES} - seen
            if square in board.land
            and square not in board.tokens
            and centres.get(square, stack.seat) == stack.seat
            and (board.land[square][0] != WATER or square in centres)
            and board.stacks.get(square, stack).seat == stack.seat
        ]
        seen.update(frontier)
    seen -= {origin, *figures.barred_to(state, owner, stack.armies)}
    return figures.standing_room(state, owner, sorted(seen), stack.size)


def _strays(use: Use) -> Iterator[int]:
    for rival in common.victims(use):
        yield from (s for s in figures.stacks_of(use.state, rival) if _detours(use, s))


@played(
    "disoriented",
    "lost",
    "out-of-position",
    at=Timing.CITY_MANAGEMENT,
    does="move a rival's figures up to {steps} squares",
    needs={"no rival's figures can be moved": lambda use: next(_strays(use), None) is not None},
)
def lead_astray(use: Use) -> Flow[None]:
    state, player, topic = use.state, use.player, use.card.id
    origin = yield from choose_square(
        state, player, "Move which figures?", _strays(use), topic=topic
    )
    to = yield from choose_square(state, player, "Where to?", _detours(use, origin), topic=topic)
    owner = state.players[state.board.stacks[origin].seat]
    aim = f"on {owner.name}'s figures at {square_name(origin)}"
    if (yield from commit(use, aim, [owner], (origin, to))):
        figures.relocate(state, origin, to, use.name)


def _great_people(use: Use) -> dict[int, Player]:
    """The rivals' great people in range, with their owners, if this card can kill one."""
    if "figures" not in use.card.numbers:
        return {}
    lying, kinds, in_range = use.state.board.markers, use.state.catalog.great_people, _range(use)
    return {
        square: rival
        for rival in common.victims(use)
        for city in rival.cities
        for square in city.outskirts
        if lying.get(square) in kinds and square in in_range
    }


def _figures(use: Use) -> list[int]:
    seats, in_range = [rival.seat for rival in common.victims(use)], _range(use)
    stacks = use.state.board.stacks
    return [s for s, stack in stacks.items() if s in in_range and stack.seat in seats]


def _moments(use: Use) -> list[int]:
    """The steps of a rival's move at which the card would have a target."""
    state, move = use.state, use.state.move
    assert move is not None
    all_leave = state.board.stacks[move.square].size == move.armies + move.scouts
    if any(square != move.square or not all_leave for square in _figures(use)) or _great_people(
        use
    ):
        return list(use.declared.steps)
    if not common.targetable(use, state.active):
        return []
    in_range = _range(use)
    return [square for square in use.declared.steps if square in in_range]


def _has_target(use: Use) -> object:
    return _moments(use) if use.occasion else _figures(use) or _great_people(use)


@played(
    "defection",
    "mass-defection",
    "wholesale-defection",
    at=(Timing.MOVEMENT, Timing.MOVING, Timing.ON_MOVE),
    does="kill a figure",
    needs={"nobody is in range": _has_target},
)
def defect(use: Use) -> Flow[None]:
    state, player, topic = use.state, use.player, use.card.id
    if use.occasion is not None:
        yield from movement.interrupt(use, _moments(use))
    prompt = f"{use.name}: strike which square?"
    squares = sorted({*_figures(use), *_great_people(use)})
    square = yield from choose_square(state, player, prompt, squares, topic=topic)
    options, stack = [], state.board.stacks.get(square)
    if stack and state.players[stack.seat] in common.victims(use):
        most = use.card.numbers.get("figures", 1)
        options += figures.group_options(stack.armies, stack.scouts, most)
    if patron := _great_people(use).get(square):
        options.append(Option("great-person", state.catalog.name(state.board.markers[square])))
    group = yield from choose(player, DecisionKind.TARGET, "Who defects?", options, topic)
    owner = state.players[stack.seat] if stack and group else patron
    assert owner is not None
    whom = figures_text(*group) if group else "great person"
    if (
        yield from commit(
            use, f"on {owner.name}'s {whom} at {square_name(square)}", [owner], (square,)
        )
    ):
        if group:
            figures.kill(state, square, group[0], group[1], use.name)
        else:
            yield from markers.destroy(state, owner, square, use.name)
