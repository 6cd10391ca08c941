"""Named actions and their default keys. The settings file rebinds an action by its name."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.binding import Binding

EVERYWHERE = frozenset({"play", "replay", "games"})
AT_TABLE = frozenset({"play", "replay"})
PLAY = frozenset({"play"})
REPLAY = frozenset({"replay"})
GAMES = frozenset({"games"})


class KeyAction(NamedTuple):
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

    wording: Sequence[KeyAction] = ()


HELP = KeyAction("help", "question_mark,f1", "help", "Help for this screen", EVERYWHERE)
PALETTE = KeyAction("palette", "ctrl+p", "commands", "Find a command by name", EVERYWHERE)
SETTINGS = KeyAction("settings", "f2", "settings", "Change the settings", EVERYWHERE)
QUIT = KeyAction("quit", "ctrl+q", "quit", "Quit the program", EVERYWHERE)

LOOK_UP = KeyAction("look_up", "e", "explain", "Look up what is under the cursor", AT_TABLE)
LOG = KeyAction("log", "l", "log", "Read and search the whole log", AT_TABLE)
LEAVE = KeyAction("leave", "q", "menu", "Leave for the menu", AT_TABLE | GAMES)

UNDO = KeyAction("undo", "u,ctrl+z", "undo", "Take back the last choice", PLAY)
SAVE_AS = KeyAction("save_as", "ctrl+s", "save as", "Save a copy of the game", PLAY)
PASS = KeyAction("pass", "p", "pass", "Go to the option that passes or ends the phase", PLAY)
WAIVE = KeyAction("waive", "w", "stop asking", "Nobody responds for the rest of the phase", PLAY)
WAIT = KeyAction("wait", "exclamation_mark", "wait!", "Bring back the chances to respond", PLAY)
RECAP = KeyAction("recap", "r", "recap", "What happened since your last choice", PLAY)
PEEK = KeyAction("peek", "h", "hand", "Show or hide your secrets", PLAY)
HAND_OVER = KeyAction("hand_over", "b", "seats", "Hand a seat to or from the computer", PLAY)
INVITE = KeyAction("invite", "f", "friends", "Invite friends to their own screens or phones", PLAY)
PHONES = KeyAction("phones", "s", "phones", "Show the QR codes that put hands on phones", PLAY)
HINT = KeyAction("hint", "a", "hint", "Ask the computer what it would do", PLAY)
TALK = KeyAction("talk", "y", "talk", "Say something to the table, or whisper to a player", PLAY)
ASK_LESS = KeyAction(
    "ask_less", "n", "ask less", "Say what not to be asked about, and how long", PLAY
)
DELEGATE = KeyAction("delegate", "d", "auto-battle", "Let the computer fight this battle", PLAY)
PLAN = KeyAction("plan", "j", "plan", "While you wait, see what your own options would cost", PLAY)
HURRY = KeyAction("hurry", "space", "hurry", "Skip the computer's pauses", PLAY)

FORWARD = KeyAction("forward", "right", "choice", "One choice on", REPLAY)
BACKWARD = KeyAction("backward", "left", "choice", "One choice back", REPLAY)
NEXT_PHASE = KeyAction("next_phase", "down", "phase", "On to the next phase", REPLAY)
PREVIOUS_PHASE = KeyAction("previous_phase", "up", "phase", "Back to the start of a phase", REPLAY)
NEXT_TURN = KeyAction("next_turn", "pagedown", "turn", "On to the next turn", REPLAY)
PREVIOUS_TURN = KeyAction("previous_turn", "pageup", "turn", "Back to the start of a turn", REPLAY)
FIRST = KeyAction("first", "home", "start", "To the start of the game", REPLAY)
LAST = KeyAction("last", "end", "end", "To the end of the game", REPLAY)
AUTOPLAY = KeyAction("autoplay", "space", "play", "Play or pause", REPLAY)
FASTER = KeyAction("faster", "plus,equals_sign", "speed", "Play faster", REPLAY)
SLOWER = KeyAction("slower", "minus", "speed", "Play slower", REPLAY)
SEARCH = KeyAction("search", "slash", "search", "Search the log and jump to a line", REPLAY)
WATCH_AS = KeyAction("watch_as", "w", "watch as", "Watch as the table, a seat, or see all", REPLAY)
CHARTS = KeyAction("charts", "s", "review", "The charts and the review of a finished game", REPLAY)
PLAY_ON = KeyAction("play_on", "p", "play on", "Play on from here, in a new file", REPLAY)
NEXT_MISTAKE = KeyAction("next_mistake", "n", "mistake", "On to the next mistake", REPLAY)
PREVIOUS_MISTAKE = KeyAction("previous_mistake", "N", "mistake", "Back to the last mistake", REPLAY)
BEST_OPTIONS = KeyAction(
    "best_options", "a", "best", "The best options for the next choice", REPLAY
)
TRY_AGAIN = KeyAction("try_again", "r", "try again", "Make the next choice yourself", REPLAY)

REPLAY_GAME = KeyAction("replay_game", "r", "replay", "Replay this game", GAMES)
RENAME_GAME = KeyAction("rename_game", "n", "rename", "Rename this game", GAMES)
COPY_GAME = KeyAction("copy_game", "c", "copy", "Save a copy of this game", GAMES)
DELETE_GAME = KeyAction("delete_game", "d,delete", "delete", "Delete this game", GAMES)

SHEETS = KeyAction("sheets", "c", "civs", "Every civilization's sheet", AT_TABLE)
PYRAMIDS = KeyAction("pyramids", "t", "techs", "Every tech pyramid", AT_TABLE)
MARKET = KeyAction("market", "m", "market", "The market", AT_TABLE)
TRACKS = KeyAction("tracks", "v", "victory", "The four victory tracks", AT_TABLE)

INSPECT = KeyAction("inspect", "i", "inspect", "Move the cursor over the map", AT_TABLE)
SQUARE = KeyAction("square", "slash", "square", "Type the name of a square to jump to", PLAY)
ZOOM = KeyAction("zoom", "z", "zoom", "Draw the map's squares larger or smaller", AT_TABLE)
LEGEND = KeyAction("legend", "k", "legend", "What the signs on the map mean", AT_TABLE)
OVERLAY = KeyAction("overlay", "o", "overlay", "Show city sites or enemy reach on the map", PLAY)
REGROUP = KeyAction("regroup", "g", "group", "Change who moves", PLAY)
PAY = KeyAction("pay", "dollar_sign", "pay", "The other ways to pay", PLAY)
NEXT_PIECE = KeyAction("next_piece", "tab", "next", "The next figure or city", PLAY)
PREVIOUS_PIECE = KeyAction(
    "previous_piece", "shift+tab", "previous", "The previous figure or city", PLAY
)

NEXT_BATTLE = KeyAction("next_battle", "b", "battle", "On to the next battle", REPLAY)
PREVIOUS_BATTLE = KeyAction("previous_battle", "B", "battle", "Back to the last battle", REPLAY)

ACTIONS = tuple(value for value in list(globals().values()) if isinstance(value, KeyAction))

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
