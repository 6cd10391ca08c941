"""The pieces that are not on the map. They are counted, never stored."""

from civboard.clash.content.terms import BARBARIANS, SETTLEMENT
from civboard.clash.state.game import State


def on_map(state: State, colour: int, kind: str) -> int:
    if kind == SETTLEMENT:
        return len(state.cities_of(colour))
    if kind in state.catalog.buildings:
        return sum([(kind, colour) in city.buildings for city in state.cities])
    units = state.units if colour == BARBARIANS else state.units_of(colour)
    return len([unit for unit in units if unit.kind == kind and unit.colour == colour])


def spare(state: State, colour: int, kind: str) -> int:
    """How many settlements, or buildings or units of one kind, are left in a supply."""
    piece, player = state.catalog.pieces[kind], state.player(colour)
    owned = piece.copies - player.lost_pieces.count(kind) if player else piece.barbarian
    for captor in state.players:
        if captor.captives:
            owned -= captor.captives.count((colour, kind))
    return owned - on_map(state, colour, kind)
