"""Bringing a leader into play."""

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import LEADER, Permit
from civboard.clash.hooks.powers import may
from civboard.clash.rules import units
from civboard.clash.rules.ask import ask, card_option
from civboard.clash.state.game import State
from civboard.clash.state.pieces import Unit
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.piles import without


def field_leader(state: State, player: Player, space: int) -> Flow[Unit]:
    """Put one of the player's unused leaders on a space, replacing any leader in play."""
    if may(state, player, Permit.RANDOM_LEADERS) and len(player.leaders) > 1:
        leader = state.chance.pick(player.leaders)
    else:
        options = [card_option(state, "leader", card) for card in player.leaders]
        leader = yield from ask(
            player, DecisionKind.LEADER, "Who will lead you?", options, place=space
        )
    units.remove(state, [unit for unit in state.units_of(player.seat) if unit.kind == LEADER])
    player.leader, player.leaders = leader, without(player.leaders, leader)
    text = f"{state.catalog.name(leader)} leads {player.name}'s people, at {space_name(space)}."
    tell(state, player, "leader", text, places=(space,), topic=leader)
    return units.add(state, player.seat, LEADER, space)
