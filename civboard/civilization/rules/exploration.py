"""Discovering tiles, and taking huts and villages."""

from civboard.civilization.content import ground
from civboard.civilization.content.cards import Tile
from civboard.civilization.content.kinds import EventKind
from civboard.civilization.hooks import triggers
from civboard.civilization.rules.decks import discard, draw, hold
from civboard.civilization.rules.geography import facedown_squares
from civboard.civilization.rules.words import with_use
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import STEPS, square_name, tile_squares
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.piles import without


def lay_tile(state: State, tile: Tile, origin: int, facing: str) -> None:
    board = state.board
    board.tiles[origin] = tile.id
    for square, code in zip(tile_squares(origin, facing), " ".join(tile.rows).split(), strict=True):
        board.land[square] = code
        deck = "hut" if ground.HUT in code else "village" if ground.VILLAGE in code else ""
        if deck and (token := draw(state, deck)):
            board.tokens[square] = token
        if ground.RELIC in code:
            board.markers[square] = tile.relic


def discover(state: State, player: Player, square: int, beyond: int) -> Flow[None]:
    """Turn up the tile that holds `beyond`, facing away from the figure on `square`."""
    origin = facedown_squares(state.board.facedown)[beyond]
    state.board.facedown = without(state.board.facedown, origin)
    facing = next(name for name, step in STEPS.items() if step == beyond - square)
    tile = draw(state, "tile")
    assert tile is not None
    lay_tile(state, state.catalog.tiles[tile], origin, facing)
    text = f"{player.name} discovers the tile at {square_name(beyond)}."
    tell(
        state, player, EventKind.DISCOVERY, text, barrier="a tile was discovered", places=(beyond,)
    )
    yield from triggers.TILE_DISCOVERED.fire(state, player)


def explore(state: State, player: Player, square: int) -> Flow[None]:
    """Take the hut or village on a square."""
    token = state.catalog.tokens[state.board.tokens.pop(square)]
    for anyone in state.players:
        if square in anyone.peeked:
            anyone.peeked = without(anyone.peeked, square)
    takes = f"{player.name} takes the {token.kind} at {square_name(square)}"
    found = f"{takes}: {with_use(state, player, token.id) if token.kept else token.name}."
    barrier = f"a {token.kind} was explored"
    if token.kept:
        hold(state, player, token.id)
        text = f"{takes}."
        tell(
            state, player, EventKind.EXPLORED, text, secret=found, barrier=barrier, places=(square,)
        )
    else:
        discard(state, token.id)
        tell(
            state,
            player,
            EventKind.EXPLORED,
            found,
            barrier=barrier,
            places=(square,),
            topic=token.id,
        )
        yield from triggers.FOUND.fire_for(state, player, token, square)
    yield from triggers.EXPLORED.fire(state, player, token.kind)
