"""The variants that need code. The others are modifiers and permits in their assets."""

from civboard.clash.hooks import triggers
from civboard.clash.hooks.occasions import DrawnEvent
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import dice, status
from civboard.clash.state.game import ROUNDS
from civboard.clash.state.pieces import City
from civboard.engine.decision import Flow
from civboard.kit.ask import confirm
from civboard.kit.log import tell


@triggers.BEFORE_EVENT.on("no-events")
def no_events(_use: Use, drawn: DrawnEvent) -> None:
    drawn.icon_only = True


@triggers.BEFORE_EVENT.on("optional-events")
def optional_events(use: Use, drawn: DrawnEvent) -> Flow[None]:
    prompt = "Does the whole event take effect, or only its icon?"
    whole = yield from confirm(use.player, prompt, "The whole card", "Only its icon", use.card.id)
    drawn.icon_only = not whole


def _into_the_last_rounds(use: Use) -> int:
    """How far the game is into the variant's last rounds: 1 in the first of them, and so on."""
    return use.state.turn - (status.last_age(use.state) * ROUNDS - use["rounds"])


@triggers.ROUND_BEGINS.on("variable-end-roll")
def variable_end_roll(use: Use) -> None:
    if (chances := _into_the_last_rounds(use)) > 0:
        rolled, needs = dice.pips(use.state.chance), 7 - chances
        text = f"{use.player.name} rolls {rolled} for the end of the game, which needs {needs}."
        tell(use.state, use.player, "end-roll", text, topic=use.card.id)
        if rolled >= needs:
            status.end_early(use.state, use.card.id)


@triggers.BUILT.on("variable-end-wonder")
def wonder_built_late(use: Use, _city: City, built: str) -> None:
    if built in use.state.catalog.wonders and _into_the_last_rounds(use) > 0:
        use.player.notes[use.card.id] = (use.state.turn,)
        tell(use.state, use.player, "last-round", "This is the last round.", topic=use.card.id)


@triggers.ROUND_ENDS.on("variable-end-wonder")
def variable_end_wonder(use: Use) -> None:
    if any(use.card.id in player.notes for player in use.state.players):
        status.end_early(use.state, use.card.id)
