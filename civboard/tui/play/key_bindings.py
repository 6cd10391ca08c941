"""The keys of a game in play, in the order in which the key bar lists them."""

from dataclasses import replace
from string import ascii_lowercase, ascii_uppercase, digits

from textual.binding import Binding, BindingType

from civboard.tui.shell import keys


def own_key(key: str, name: str, by: int, label: str, tooltip: str = "") -> Binding:
    """Bind a fixed key to one game's command, which is called with `by`.

    The key works only while `Pointer.commands` has an entry of that name.
    """
    return Binding(key, f"own('{name}', {by})", label, tooltip=tooltip)


def own_action(action: keys.KeyAction) -> Binding:
    """Bind a key that the settings can change to the game's command of the action's name."""
    return action.bind(f"own('{action.name}', 0)")


def in_play(*own: Binding) -> list[BindingType]:
    """All bindings of a phase screen: the shared ones, with a game's `own` after the arrows."""
    bindings = (
        # A small letter is a command, except in the name of a place.
        *(Binding(key, f"spell('{key}')", show=False, system=True) for key in ascii_lowercase),
        Binding("backspace", "rub_out", show=False, system=True),
        Binding("left", "aim(-1, 0)", "aim", tooltip="Move the cursor on the map"),
        Binding("up", "aim(0, -1)", "aim", tooltip="Move the cursor on the map"),
        Binding("down", "aim(0, 1)", "aim", tooltip="Move the cursor on the map"),
        Binding("right", "aim(1, 0)", "aim", tooltip="Move the cursor on the map"),
        Binding("up", "step(-1)", "choose", tooltip="Highlight another option"),
        Binding("down", "step(1)", "choose", tooltip="Highlight another option"),
        *own,
        Binding("left,right", "inspect", "map", show=False, system=True),
        Binding("enter", "lift", "lift the curtain"),
        Binding("enter", "confirm", "confirm", tooltip="Take the highlighted option"),
        Binding("escape", "back", "back", tooltip="Back out of a half-made action"),
        keys.HURRY.bind(),
        keys.HURRY._replace(label="guide", help="The next lesson, or close it").bind("lesson"),
        keys.WAIVE.bind(),
        keys.ASK_LESS.bind(show=False),
        keys.DELEGATE.bind(),
        keys.PLAN.bind(),
        keys.UNDO.bind(),
        keys.PEEK.bind(),
        keys.TALK.bind(),
        keys.NEXT_PIECE.bind("piece(1)"),
        keys.LEGEND.bind(),
        keys.SQUARE.bind(),
        keys.PREVIOUS_PIECE.bind("piece(-1)", show=False),
        *keys.IN_PLAY,
        keys.INSPECT.bind(),
        keys.OVERLAY.bind(),
        keys.ZOOM.bind(),
        keys.HINT.bind(),
        keys.RECAP.bind(),
        keys.HAND_OVER.bind(),
        keys.PASS.bind(show=False),
        keys.WAIT.bind(show=False),
        *(Binding(k, f"type('{k}')", show=False, system=True) for k in digits + ascii_uppercase),
    )
    # With priority, keys are handled in the order that they come, whichever screen is up.
    return [replace(binding, priority=True) for binding in bindings]
