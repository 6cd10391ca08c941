"""The four phase screens of Clash of Cultures, and the `Screens` that the shared screens use."""

from typing import ClassVar, Final

from textual.binding import Binding, BindingType

from civboard.clash.game import GAME
from civboard.clash.rules.words import points_text
from civboard.kit.wording import listing
from civboard.tui.clash.layout import ClashTable
from civboard.tui.clash.phone import ClashPhone
from civboard.tui.clash.prompt.prompts import ClashPrompts
from civboard.tui.clash.reference import PAGES, WORDING
from civboard.tui.clash.scene import ClashScene, Mode
from civboard.tui.clash.signs import LEGEND
from civboard.tui.game_screens import Screens
from civboard.tui.play.key_bindings import in_play, own_action, own_key
from civboard.tui.play.phase_screen import PhaseScreen
from civboard.tui.shell import keys

_POINTING: Final = (
    "Up, Down and Enter choose, and so does the key beside an option. Around a city or a group, "
    "1 is north, the digits go on clockwise to 6, and 7 is the space itself. To jump to a space, "
    f"type its name with a capital letter, C3, or after a slash, /c3.\n\n{LEGEND}"
)


def _bindings(*own: Binding) -> list[BindingType]:
    """A screen's bindings. Keys that also have a row come last, to leave a narrow bar first."""
    bindings = [each for each in in_play(*own) if isinstance(each, Binding)]
    listed = {keys.PAY.name, keys.REGROUP.name, keys.NEXT_PIECE.name}
    end = [each.id for each in bindings].index(keys.SQUARE.name) + 1
    return [*sorted(bindings[:end], key=lambda each: each.id in listed), *bindings[end:]]


class ClashScreen(PhaseScreen, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = _bindings(
        own_key("left", "page", -1, "page", "More cards of your hand"),
        own_key("right", "page", 1, "page", "More cards of your hand"),
        own_key("left", "amount", -1, "amount", "One fewer, or one more"),
        own_key("right", "amount", 1, "amount", "One fewer, or one more"),
        own_key("left", "other", -1, "other", "Another leader, or the other way round"),
        own_key("right", "other", 1, "other", "Another leader, or the other way round"),
        own_action(keys.PAY),
        own_action(keys.REGROUP),
        own_key("escape", "close", 0, "back", "Back out of a half-made action"),
    )

    def action_undo(self) -> None:
        """Back out of an opened action, in which nothing is chosen yet. Otherwise undo."""
        if "close" in self.play.pointer.commands:
            self.action_own("close", 0)
        else:
            super().action_undo()


class TurnScreen(ClashScreen):
    PHASE = Mode.TURN
    HELP = (
        "You have three actions, and each keeps its digit all game. Free actions are under 9. An "
        "action opens on your best city, and Tab goes to the next. In a list a digit ticks or "
        "adds one, Left and Right set an amount, 0 clears, and Enter takes all. The usual payment "
        "is made for you, and the pay key offers the others. A group starts as the whole army, "
        "and the group key changes it. A digit takes its row at once. Only an attack, or harm "
        "to yourself, waits for Enter."
        f"\n\n{_POINTING}"
    )


class BattleScreen(ClashScreen):
    PHASE = Mode.BATTLE
    HELP = (
        "Each unit rolls a die, and every 5 points of combat value make a hit. A die also shows "
        "a unit's sign, and is lit if a unit of that kind uses its ability. You are asked only "
        "about cards, paid abilities, casualties and retreat. The odds use what is public, so "
        f"they leave out cards in hand.\n\n{_POINTING}"
    )


class EventScreen(ClashScreen):
    PHASE = Mode.EVENT
    HELP = (
        "Every third advance draws an event. Its icon is resolved first, and then its text. The "
        f"explain key shows the whole card.\n\n{_POINTING}"
    )


class StatusScreen(ClashScreen):
    PHASE = Mode.STATUS
    HELP = (
        "After three rounds everybody completes objectives, takes a free advance and draws cards. "
        "Then each may raze a city of size 1 and change government, and the first player is "
        f"chosen. Enter takes the usual answer.\n\n{_POINTING}"
    )


def _verdict(scene: ClashScene) -> str:
    state, result = scene.view.state, scene.view.state.result
    if result is None or not result.winners or result.scores is None:
        return "That was the learning game. You are ready for a full one."
    names = listing(state.names[seat] for seat in result.winners)
    verb = "wins" if len(result.winners) == 1 else "share the win"
    return f"{names} {verb} with {points_text(max(result.scores))} victory points"


SCREENS: Final = Screens(
    game=GAME,
    scene=ClashScene,
    table=ClashTable,
    prompts=ClashPrompts(),
    phases=(TurnScreen, BattleScreen, EventScreen, StatusScreen),
    pages=PAGES,
    phone=ClashPhone(),
    verdict=_verdict,
    wording=WORDING,
)
