"""The base game's culture events that strike something on the map."""

from collections.abc import Iterator

from civboard.civilization.cards import common, terrain
from civboard.civilization.content.ground import WATER
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.hooks.registry import Timing, Use, played
from civboard.civilization.rules import figures, markers, territory
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import choose_square
from civboard.civilization.rules.geography import city_centres
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import SIDES, square_name
from civboard.engine.decision import Flow
from civboard.kit.ask import choose, declining
from civboard.kit.wording import listing

terrain.register_disaster("drought", ("grassland", "forest", "desert", "water"), "desert")
terrain.register_disaster("deforestation", ("forest",), "grassland")


def _owners(use: Use) -> list[Player]:
    """The players whose pieces the card may strike, with the card's own player last."""
    return common.victims(use) + ([] if use.card.id == "disaster" else [use.player])


def _buildings(use: Use) -> dict[int, Player]:
    in_range = common.in_range(use)
    return {
        square: owner
        for owner in _owners(use)
        for square in markers.targets_in(use.state, owner)
        if not in_range.isdisjoint(markers.squares_of(owner, square))
        and common.unguarded(use, square)
    }


@played(
    "sabotage",
    "catastrophe",
    "disaster",
    at=Timing.START_OF_TURN,
    does="destroy a building",
    needs={"no building is in range": _buildings},
    wise=lambda use: any(owner is not use.player for owner in _buildings(use).values()),
)
def destroy_buildings(use: Use) -> Flow[None]:
    state, owners = use.state, _buildings(use)
    picked: list[int] = []
    for _ in range(use["buildings"]):
        options = [
            markers.target_option(state, owner, square)._replace(unwise=owner is use.player)
            for square, owner in owners.items()
            if square not in picked
        ]
        options += [declining("No more")] if picked else []
        prompt = f"{use.name}: destroy which building?"
        square = yield from choose(use.player, DecisionKind.TARGET, prompt, options, use.card.id)
        if square is not None:
            picked.append(square)
    aim = f"on {listing(map(square_name, picked))}"
    harmed = [p for s in picked for p in territory.claimants(state, s) or [owners[s]]]
    if (yield from commit(use, aim, harmed, tuple(picked))):
        for square in picked:
            yield from markers.destroy_building(state, square, use.name)


def _detours(use: Use, origin: int, steps: int) -> list[int]:
    """Where a rival's stack can be led: over land, past no obstacle, to where it could stand."""
    state, board = use.state, use.state.board
    stack = board.stacks[origin]
    owner, centres = state.players[stack.seat], city_centres(state)
    seen, frontier = {origin}, [origin]
    for _ in range(steps):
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
        for square in figures.stacks_of(use.state, rival):
            # One step is quick to try, and nearly always possible.
            if _detours(use, square, 1) or _detours(use, square, use["steps"]):
                yield square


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
    to = yield from choose_square(
        state, player, "Where to?", _detours(use, origin, use["steps"]), topic=topic
    )
    owner = state.players[state.board.stacks[origin].seat]
    aim = f"on {owner.name}'s figures at {square_name(origin)}"
    if (yield from commit(use, aim, [owner], (origin, to))):
        figures.relocate(state, origin, to, use.name)
