"""What both expansions put on the map: the rules for relics, and the Wealth village."""

from typing import Final

from civboard.civilization.content.kinds import EventKind
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.registry import Use
from civboard.civilization.rules.decks import discard
from civboard.civilization.rules.treasury import gain_coin
from civboard.civilization.state.game import State
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell

FAME: Final = "fame-and-fortune"
WISDOM: Final = "wisdom-and-warfare"


def relics(state: State) -> list[int]:
    landmarks = state.catalog.landmarks
    return [
        square
        for square, marker in state.board.markers.items()
        if marker in landmarks and landmarks[marker].kind == "relic"
    ]


@triggers.ARRIVED.on(FAME, WISDOM)
def claim_a_relic(use: Use, square: int, armies: int) -> Flow[None]:
    state, player = use.state, use.player
    if armies and square in state.board.markers and square in relics(state):
        relic = state.catalog[state.board.markers.pop(square)]
        discard(state, relic.id)
        text = f"{player.name} claims {relic.name} at {square_name(square)}."
        tell(state, player, EventKind.RELIC, text, places=(square,), topic=relic.id)
        yield from triggers.FOUND.fire_for(state, player, relic, square)


@triggers.BARRED.on(WISDOM)
def no_lone_scouts_on_relics(use: Use, armies: int) -> list[int]:
    return [] if armies else relics(use.state)


@triggers.FOUND.on("village-wealth-ff", "village-wealth-ww")
def wealth(use: Use, square: int) -> None:
    gain_coin(use.state, use.player, use.name)
