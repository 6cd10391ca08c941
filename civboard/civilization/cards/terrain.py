"""Culture events that put a disaster marker on a square."""

from collections.abc import Iterator

from civboard.civilization.cards.common import unguarded
from civboard.civilization.content.ground import ground, under_disaster
from civboard.civilization.content.terms import Terrain
from civboard.civilization.hooks.registry import Timing, Use, played
from civboard.civilization.rules import geography, territory
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import choose_square
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Flow


def register_disaster(
    card: str, among: tuple[Terrain, ...], to: Terrain, *, spares_figures: bool = False
) -> None:
    """Register a culture event that turns a square of a terrain `among` these into `to`.

    The disaster marker slides under a hut, village or great person. It goes under a figure or a
    city-state too, unless the card `spares_figures`.
    """

    after = ground(under_disaster("", to))

    def squares(use: Use) -> Iterator[int]:
        state, board = use.state, use.state.board
        centres = geography.city_centres(state)
        passable = [
            *state.catalog.great_people,
            *(() if spares_figures else state.catalog.outposts),
        ]
        for square, code in board.land.items():
            if (
                (before := ground(code)).terrain in among
                and before != after
                and square not in centres
                and board.markers.get(square) in (None, *passable)
                and not (spares_figures and square in board.stacks)
                and unguarded(use, square)
            ):
                yield square

    def any_square(use: Use) -> bool:
        return next(squares(use), None) is not None

    @played(
        card,
        at=Timing.START_OF_TURN,
        does=f"a square turns to {to}",
        needs={"no square can be changed": any_square},
    )
    def strike(use: Use) -> Flow[None]:
        state, player = use.state, use.player
        prompt = f"{use.name}: which square turns to {to}?"
        square = yield from choose_square(state, player, prompt, sorted(squares(use)), topic=card)
        owners = territory.claimants(state, square)
        if (yield from commit(use, f"on {square_name(square)}", owners, (square,))):
            geography.change_terrain(state, player, square, to, use.name)
