"""The three culture events that kill figures or a great person, in anybody's Movement."""

from collections.abc import Iterable
from functools import partial

from civboard.civilization.cards import common
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.content.terms import figures_text
from civboard.civilization.hooks.registry import Declared, Timing, Use, played
from civboard.civilization.rules import figures, markers, movement, territory
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import as_unwise, choose_square, occupants
from civboard.civilization.rules.option_values import Group
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose


def _great_people(use: Use, owners: Iterable[Player]) -> dict[int, Player]:
    """The squares of these owners' great people that the card can kill, each with its owner."""
    lying, kinds = use.state.board.markers, use.state.catalog.great_people
    if "figures" not in use.card.numbers or kinds.keys().isdisjoint(lying.values()):
        return {}
    found = {
        square: owner
        for owner in owners
        for city in owner.cities
        for square in city.outskirts
        if lying.get(square) in kinds and common.unguarded(use, square)
    }
    return {square: owner for square, owner in found.items() if square in common.in_range(use)}


def _figures(use: Use, owners: Iterable[Player]) -> list[int]:
    seats, in_range = [owner.seat for owner in owners], common.in_range(use)
    stacks = use.state.board.stacks
    return [s for s, stack in stacks.items() if s in in_range and stack.seat in seats]


def _squares(use: Use, owners: list[Player]) -> set[int]:
    return {*_figures(use, owners), *_great_people(use, owners)}


def _rival_targets(use: Use) -> set[tuple[int, int]]:
    rivals, stacks = common.victims(use), use.state.board.stacks
    targets = {(square, stacks[square].seat) for square in _figures(use, rivals)}
    for square, owner in _great_people(use, rivals).items():
        targets.add((square, owner.seat))
    return targets


def _interrupts(use: Use) -> bool:
    return isinstance(use.occasion, Declared) and use.occasion.timing is Timing.ON_MOVE


def _moments(use: Use) -> list[int]:
    """The squares of a rival's move at which some rival's piece would be in range of the card."""
    state, move, rivals = use.state, use.state.move, common.victims(use)
    assert move is not None
    all_leave = state.board.stacks[move.square].size == move.armies + move.scouts
    others = any(square != move.square or not all_leave for square in _figures(use, rivals))
    if others or _great_people(use, rivals):
        return list(use.declared.steps)
    if not common.targetable(use, state.active):
        return []
    in_range = common.in_range(use)
    return [square for square in use.declared.steps if square in in_range]


def _harms_a_rival(use: Use) -> object:
    return _moments(use) if _interrupts(use) else _rival_targets(use)


def _has_target(use: Use) -> object:
    for stack in use.state.board.stacks.values():
        if stack.seat == use.player.seat:
            return True
    return _harms_a_rival(use) or _great_people(use, [use.player])


def _urgent(use: Use) -> object:
    if use.occasion is None:
        # A player who moves is offered the card while moving. Otherwise stop once to offer it.
        stacks = figures.stacks_of(use.state, use.player).values()
        return not any(s.moved_armies or s.moved_scouts for s in stacks) or _rival_targets(use)
    if _interrupts(use):
        return _moments(use)
    return _rival_targets(use).difference(use.player.passed_up)


@played(
    "defection",
    "mass-defection",
    "wholesale-defection",
    at=(Timing.MOVEMENT, Timing.MOVING, Timing.ON_MOVE, Timing.ON_MOVEMENT_END),
    does="kill what stands in one square",
    needs={"nobody is in range": _has_target},
    wise=_harms_a_rival,
    urgent=_urgent,
    targets=_rival_targets,
)
def defect(use: Use) -> Flow[None]:
    state, player, topic = use.state, use.player, use.card.id
    if _interrupts(use):
        yield from movement.interrupt(use, _moments(use) or list(use.declared.steps))
    theirs = _squares(use, common.victims(use))
    square = yield from choose_square(
        state,
        player,
        f"{use.name}: strike which square?",
        sorted(theirs),
        topic=topic,
        detail=partial(occupants, state),
        unwise=sorted(_squares(use, [player]) - theirs),
    )
    owner, group = yield from _choose_defectors(use, square)
    whom = figures_text(*group) if group else "great person"
    aim = f"on {owner.name}'s {whom} at {square_name(square)}"
    harmed = [owner] if group else territory.claimants(state, square)
    if (yield from commit(use, aim, harmed, (square,))):
        if group:
            figures.kill(state, square, group.armies, group.scouts, use.name)
        else:
            yield from markers.destroy(state, owner, square, use.name)


def _choose_defectors(use: Use, square: int) -> Flow[tuple[Player, Group | None]]:
    """Ask who defects. Returns their owner, and the figures or None for a great person."""
    state, player = use.state, use.player
    owners = [*common.victims(use), player]
    options: list[Option] = []
    stack = state.board.stacks.get(square)
    if stack and state.players[stack.seat] in owners:
        groups = figures.group_options(
            stack.armies, stack.scouts, use.card.numbers.get("figures", 1)
        )
        options += as_unwise(groups) if stack.seat == player.seat else groups
    if patron := _great_people(use, owners).get(square):
        name = state.catalog.name(state.board.markers[square])
        options.append(Option("great-person", name, unwise=patron is player))
    options.sort(key=lambda option: option.unwise)
    group = yield from choose(player, DecisionKind.TARGET, "Who defects?", options, use.card.id)
    owner = state.players[stack.seat] if stack and group else patron
    assert owner is not None
    return owner, group
