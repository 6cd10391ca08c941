"""Named actions and their default keys. The settings file rebinds an action by its name."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.binding import Binding

EVERYWHERE = frozenset({"play", "replay", "games"})
AT_TABLE = frozenset({"play", "replay"})
PLAY = frozenset({"play"})
REPLAY = frozenset({"replay"})
GAMES = frozenset({"games"})


class Action(NamedTuple):
    """Something that a key does, with its default keys separated by commas."""

    name: str
    keys: str
    label: str
    """A word or two for the key bar."""
    help: str
    places: frozenset[str]
    """The screens where it works. Two actions may share a key only if they share no screen."""

    def bind(self, call: str = "", *, show: bool = True, priority: bool = False) -> Binding:
        """A binding to `action_<name>`, or to another call."""
        return Binding(
            self.keys,
            call or self.name,
            self.label,
            show=show,
            priority=priority,
            tooltip=self.help,
            id=self.name,
        )


class Reworded:
    """A screen on which some actions have a game's own label and help."""

    wording: Sequence[Action] = ()


HELP = Action("help", "question_mark,f1", "help", "Help for this screen", EVERYWHERE)
PALETTE = Action("palette", "ctrl+p", "commands", "Find a command by name", EVERYWHERE)
SETTINGS = Action("settings", "f2", "settings", "Change the settings", EVERYWHERE)
QUIT = Action("quit", "ctrl+q", "quit", "Quit the program", EVERYWHERE)

LOOK_UP = Action("look_up", "e", "explain", "Look up what is under the cursor", AT_TABLE)
LOG = Action("log", "l", "log", "Read and search the whole log", AT_TABLE)
LEAVE = Action("leave", "q", "menu", "Leave for the menu", AT_TABLE | GAMES)

UNDO = Action("undo", "u,ctrl+z", "undo", "Take back the last choice", PLAY)
SAVE_AS = Action("save_as", "ctrl+s", "save as", "Save a copy of the game", PLAY)
PASS = Action("pass", "p", "pass", "Go to the option that passes or ends the phase", PLAY)
WAIVE = Action("waive", "w", "stop asking", "Nobody responds for the rest of the phase", PLAY)
WAIT = Action("wait", "exclamation_mark", "wait!", "Bring back the chances to respond", PLAY)
RECAP = Action("recap", "r", "recap", "What happened since your last choice", PLAY)
PEEK = Action("peek", "h", "hand", "Show or hide your secrets", PLAY)
HAND_OVER = Action("hand_over", "b", "seats", "Hand a seat to or from the computer", PLAY)
INVITE = Action("invite", "f", "friends", "Invite friends to their own screens or phones", PLAY)
PHONES = Action("phones", "s", "phones", "Show the QR codes that put hands on phones", PLAY)
HINT = Action("hint", "a", "hint", "Ask the computer what it would do", PLAY)
TALK = Action("talk", "y", "talk", "Say something to the table, or whisper to a player", PLAY)
ASK_LESS = Action("ask_less", "n", "ask less", "Say what not to be asked about, and how long", PLAY)
DELEGATE = Action("delegate", "d", "auto-battle", "Let the computer fight this battle", PLAY)
PLAN = Action("plan", "j", "plan", "While you wait, see what your own options would cost", PLAY)
HURRY = Action("hurry", "space", "hurry", "Skip the computer's pauses", PLAY)

FORWARD = Action("forward", "right", "choice", "One choice on", REPLAY)
BACKWARD = Action("backward", "left", "choice", "One choice back", REPLAY)
NEXT_PHASE = Action("next_phase", "down", "phase", "On to the next phase", REPLAY)
PREVIOUS_PHASE = Action("previous_phase", "up", "phase", "Back to the start of a phase", REPLAY)
NEXT_TURN = Action("next_turn", "pagedown", "turn", "On to the next turn", REPLAY)
PREVIOUS_TURN = Action("previous_turn", "pageup", "turn", "Back to the start of a turn", REPLAY)
FIRST = Action("first", "home", "start", "To the start of the game", REPLAY)
LAST = Action("last", "end", "end", "To the end of the game", REPLAY)
AUTOPLAY = Action("autoplay", "space", "play", "Play or pause", REPLAY)
FASTER = Action("faster", "plus,equals_sign", "speed", "Play faster", REPLAY)
SLOWER = Action("slower", "minus", "speed", "Play slower", REPLAY)
SEARCH = Action("search", "slash", "search", "Search the log and jump to a line", REPLAY)
WATCH_AS = Action("watch_as", "w", "watch as", "Watch as the table, a seat, or see all", REPLAY)
CHARTS = Action("charts", "s", "review", "The charts and the review of a finished game", REPLAY)
PLAY_ON = Action("play_on", "p", "play on", "Play on from here, in a new file", REPLAY)
NEXT_MISTAKE = Action("next_mistake", "n", "mistake", "On to the next mistake", REPLAY)
PREVIOUS_MISTAKE = Action("previous_mistake", "N", "mistake", "Back to the last mistake", REPLAY)
BEST_OPTIONS = Action("best_options", "a", "best", "The best options for the next choice", REPLAY)
TRY_AGAIN = Action("try_again", "r", "try again", "Make the next choice yourself", REPLAY)

REPLAY_GAME = Action("replay_game", "r", "replay", "Replay this game", GAMES)
RENAME_GAME = Action("rename_game", "n", "rename", "Rename this game", GAMES)
COPY_GAME = Action("copy_game", "c", "copy", "Save a copy of this game", GAMES)
DELETE_GAME = Action("delete_game", "d,delete", "delete", "Delete this game", GAMES)

SHEETS = Action("sheets", "c", "civs", "Every civilization's sheet", AT_TABLE)
PYRAMIDS = Action("pyramids", "t", "techs", "Every tech pyramid", AT_TABLE)
MARKET = Action("market", "m", "market", "The market", AT_TABLE)
TRACKS = Action("tracks", "v", "victory", "The four victory tracks", AT_TABLE)

INSPECT = Action("inspect", "i", "inspect", "Move the cursor over the map", AT_TABLE)
SQUARE = Action("square", "slash", "square", "Type the name of a square to jump to", PLAY)
ZOOM = Action("zoom", "z", "zoom", "Draw the map's squares larger or smaller", AT_TABLE)
LEGEND = Action("legend", "k", "legend", "What the signs on the map mean", AT_TABLE)
OVERLAY = Action("overlay", "o", "overlay", "Show city sites or enemy reach on the map", PLAY)
REGROUP = Action("regroup", "g", "group", "Change who moves", PLAY)
PAY = Action("pay", "dollar_sign", "pay", "The other ways to pay", PLAY)
NEXT_PIECE = Action("next_piece", "tab", "next", "The next figure or city", PLAY)
PREVIOUS_PIECE = Action(
    "previous_piece", "shift+tab", "previous", "The previous figure or city", PLAY
)

NEXT_BATTLE = Action("next_battle", "b", "battle", "On to the next battle", REPLAY)
PREVIOUS_BATTLE = Action("previous_battle", "B", "battle", "Back to the last battle", REPLAY)

ACTIONS = tuple(value for value in list(globals().values()) if isinstance(value, Action))

REFERENCE = (
    SHEETS.bind("app.reference('sheets')"),
    PYRAMIDS.bind("app.reference('pyramids')"),
    MARKET.bind("app.reference('market')"),
    TRACKS.bind("app.reference('tracks')"),
    LOG.bind("app.reference('log')"),
)
"""The bindings that every screen with the table on it shares."""

IN_PLAY = (
    *REFERENCE,
    LOOK_UP.bind("app.look_up"),
    SAVE_AS.bind("app.save_as"),
    LEAVE.bind("app.leave"),
    INVITE.bind("app.invite"),
    PHONES.bind("app.invite(True)", show=False),
)
"""The bindings of a game in progress that the application answers."""
