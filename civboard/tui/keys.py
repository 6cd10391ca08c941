"""This game's named actions, on top of the shell's."""

from civboard.tui.shell import keys as shell
from civboard.tui.shell.keys import AT_TABLE, PLAY, REPLAY, Action

SHEETS = Action("sheets", "c", "civs", "Every civilization's sheet", AT_TABLE)
PYRAMIDS = Action("pyramids", "t", "techs", "Every tech pyramid", AT_TABLE)
MARKET = Action("market", "m", "market", "The market", AT_TABLE)
TRACKS = Action("tracks", "v", "victory", "The four victory tracks", AT_TABLE)

INSPECT = Action("inspect", "i", "inspect", "Move the cursor over the map", AT_TABLE)
SQUARE = Action("square", "slash", "square", "Type the name of a square to jump to", PLAY)
ZOOM = Action("zoom", "z", "zoom", "Draw the map's squares larger or smaller", AT_TABLE)
OVERLAY = Action("overlay", "o", "overlay", "Show city sites or enemy reach on the map", PLAY)
NEXT_PIECE = Action("next_piece", "tab", "next", "The next figure or city", PLAY)
PREVIOUS_PIECE = Action(
    "previous_piece", "shift+tab", "previous", "The previous figure or city", PLAY
)

NEXT_BATTLE = Action("next_battle", "b", "battle", "On to the next battle", REPLAY)
PREVIOUS_BATTLE = Action("previous_battle", "B", "battle", "Back to the last battle", REPLAY)

ACTIONS = (
    *shell.ACTIONS,
    *(value for value in list(globals().values()) if isinstance(value, Action)),
)

REFERENCE = (
    SHEETS.bind("app.reference('sheets')"),
    PYRAMIDS.bind("app.reference('pyramids')"),
    MARKET.bind("app.reference('market')"),
    TRACKS.bind("app.reference('tracks')"),
    shell.LOG.bind("app.reference('log')"),
)
"""The bindings that every screen with the table on it shares."""

IN_PLAY = (
    *REFERENCE,
    shell.LOOK_UP.bind("app.look_up"),
    shell.SAVE_AS.bind("app.save_as"),
    shell.LEAVE.bind("app.leave"),
)
"""The bindings of a game in progress that the application answers."""
