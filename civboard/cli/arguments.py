"""What the command line accepts. A command's `run` names its module and function."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from civboard import games
from civboard.cli.console import wrapped
from civboard.engine.errors import SetupError
from civboard.kit.wording import listing
from civboard.storage.text import printable
from civboard.version import __version__

if TYPE_CHECKING:
    from ipaddress import IPv4Address, IPv6Address


class _Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break when a flag is added.
        super().__init__(allow_abbrev=False, **settings)

    def format_help(self) -> str:
        """Add each game's set-up choices to the help. They are slow to load, so it is done here."""
        if self.get_default("expansions") is None:
            return super().format_help()
        plays = self.get_default("variants") is not None
        choices = (_choices_of(listed, plays) for listed in games.GAMES)
        return "\n".join([super().format_help(), *choices])

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}. See `{self.prog} --help`.\n")


def _choices_of(listed: games.ListedGame, plays: bool) -> str:
    setup = listed.load().setup
    lists = {
        "expansions": setup.expansions,
        "variants": tuple(setup.everything.variants) if plays else (),
        "levels": setup.levels if plays else (),
    }
    rows = [
        wrapped(", ".join(names), f"  {title}: ", "    ") for title, names in lists.items() if names
    ]
    return "\n".join([f"with --game {listed.id}:", *rows, ""])


def parser() -> ArgumentParser:
    root = _Parser(
        prog="civboard",
        description=f"{listing(game.full_title for game in games.GAMES)}, in a terminal. "
        "Without a command, it opens the menu.",
        epilog="Exit status: 0, 1 for a bad file or a failed check, 2 for bad usage.",
    )
    _add_global_flags(root)
    root.set_defaults(run="screen:menu", ascii=False, saves_dir=None)
    commands = root.add_subparsers(title="commands", metavar="COMMAND")
    for name, run, summary, add_arguments in (
        ("new", "play:new", "start a game straight away", _new),
        ("load", "play:load", "go on where a game stopped", _file),
        ("host", "host:run", "open a game to friends, over SSH and in a browser", _host),
        ("replay", "replay:run", "watch a game, or print its log", _replay),
        ("review", "review:run", "say why a finished game was won and lost", _review),
        ("export", "export:run", "write a game as one HTML page", _export),
        ("check", "check:run", "say whether a save is whole", _check),
        ("simulate", "simulate:run", "let computers play, without a screen", _simulate),
        ("cards", "cards:run", "list every component in play", _cards),
        ("rules", "rules:run", "look up a rule or a card", _rules),
    ):
        description = f"{summary[0].upper()}{summary[1:]}."
        command = commands.add_parser(name, help=summary, description=description)
        add_arguments(command)
        _add_global_flags(command)
        command.set_defaults(run=run)
    return root


def _add_global_flags(command: ArgumentParser) -> None:
    """Add the flags that work before or after the command.

    They have no defaults, since a default in one place would override the flag in the other.
    """
    flags = command.add_argument_group("options of every command")
    flags.add_argument(
        "--saves-dir",
        type=_path,
        default=SUPPRESS,
        metavar="DIR",
        help="where games are kept (default: CIVBOARD_SAVES, else your data folder)",
    )
    flags.add_argument(
        "--ascii", action="store_true", default=SUPPRESS, help="draw screens in ASCII only"
    )
    flags.add_argument("--version", action="version", version=f"civboard {__version__}")


def _new(command: ArgumentParser, *, required: bool = True) -> None:
    command.add_argument(
        "--players",
        type=_players,
        required=required,
        metavar="Ann,Bo,Cy@hard",
        help="each is NAME or NAME:CIVILIZATION, with @LEVEL for a computer",
    )
    _setup(command, "the same seed deals the same game (default: a random one)")
    command.add_argument(
        "--save", type=_path, metavar="FILE", help="a new file to keep the game in"
    )


def _file(command: ArgumentParser) -> None:
    command.add_argument("file", type=_path, metavar="FILE", help="a saved game")


def _host(command: ArgumentParser) -> None:
    add = command.add_argument
    add("file", type=_path, nargs="?", metavar="FILE", help="a saved game; or give --players")
    _new(command, required=False)
    command.set_defaults(game=None)
    add(
        "--listen",
        type=_address,
        metavar="ADDRESS",
        help="default: loopback and this machine's private addresses, and never a public one",
    )
    for flag, usual in ("--ssh-port", 2424), ("--web-port", 8424):
        text = f"0 takes a free one (default: the game's last, at first {usual})"
        add(flag, type=_port, metavar="N", help=text)
    add(
        "--public-url",
        type=_public_url,
        metavar="https://...",
        help="the address that a tunnel or a reverse proxy gives the web port, for the links",
    )
    add("--no-screen", action="store_true", help="print the invitations, and run until stopped")
    add("--json", action="store_true", help="with --no-screen, print them as one line of JSON")


def _replay(command: ArgumentParser) -> None:
    _file(command)
    command.add_argument("--text", action="store_true", help="print the log instead")
    command.add_argument(
        "--seat",
        type=int,
        metavar="N",
        help="show what this seat saw, counting from 0 "
        "(default: what the table saw, or everything once the game is over)",
    )
    _yes(command, "with --text, show")


def _review(command: ArgumentParser) -> None:
    _file(command)
    add = command.add_argument
    add("--seat", type=int, metavar="N", help="judge only this seat's choices, counting from 0")
    add("--json", action="store_true", help="print the chances and the mistakes as JSON")
    _jobs(command)


def _jobs(command: ArgumentParser) -> None:
    command.add_argument(
        "--jobs", type=_positive, metavar="N", help="processes to use (default: one for each core)"
    )


def _export(command: ArgumentParser) -> None:
    _file(command)
    command.add_argument("page", type=_path, metavar="PAGE.html", help="a new file for the page")
    command.add_argument(
        "--all", action="store_true", help="show every secret (default: what the table saw)"
    )
    command.add_argument(
        "--mistakes",
        action="store_true",
        help="add each player's mistakes to a finished game's page, which takes a while",
    )
    _yes(command, "show")
    _jobs(command)


def _yes(command: ArgumentParser, show: str) -> None:
    command.add_argument(
        "--yes", action="store_true", help=f"{show} an unfinished game's secrets without asking"
    )


def _check(command: ArgumentParser) -> None:
    _file(command)
    command.add_argument(
        "--rerun",
        action="store_true",
        help="also play its choices through today's rules, and name the first difference",
    )


def _simulate(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--games", type=_positive, required=True, metavar="N", help="how many games to play")
    add(
        "--seats",
        type=_words,
        required=True,
        metavar="random,normal",
        help="random, a level or MODULE:FUNCTION for each seat; they rotate from game to game",
    )
    _setup(command, "the same seed plays the same games")
    add(
        "--max-turns",
        type=_positive,
        default=500,
        metavar="N",
        help="cut a game off after this many turns (default: 500)",
    )
    add(
        "--bot-seconds",
        type=_seconds,
        default=10,
        metavar="N",
        help="a function of yours forfeits if one choice takes longer (default: 10)",
    )
    _jobs(command)
    add("--out", type=_path, metavar="DIR", help="keep the games' saves in this folder")
    add("--json", action="store_true", help="print the results as JSON")


def _cards(command: ArgumentParser) -> None:
    _expansions(command)
    command.add_argument("--json", action="store_true", help="print every field, as JSON")


def _rules(command: ArgumentParser) -> None:
    command.add_argument("term", nargs="+", metavar="TERM", help="the name of a rule or a card")
    _game(command, default=None)


def _setup(command: ArgumentParser, seed_help: str) -> None:
    command.add_argument("--seed", type=int, metavar="N", help=seed_help)
    _expansions(command)
    command.add_argument(
        "--variants",
        type=_words,
        default=[],
        metavar="A,B",
        help="optional rules, listed below; `civboard rules VARIANT` says what one does",
    )


def _game(command: ArgumentParser, default: str | None = games.DEFAULT) -> None:
    command.add_argument(
        "--game",
        type=_game_id,
        default=default,
        metavar="GAME",
        help=f"{listing(games.BY_ID, 'or')} (default: {games.DEFAULT})",
    )


def _expansions(command: ArgumentParser) -> None:
    _game(command)
    command.add_argument(
        "--expansions",
        type=_words,
        default=[],
        metavar="A,B",
        help="any of those listed below",
    )


def _words(text: str) -> list[str]:
    return [word.strip() for word in text.replace(";", ",").split(",") if word.strip()]


def _players(text: str) -> list[str]:
    from civboard.kit.player_lists import split_players

    try:
        return split_players(text)
    except SetupError as error:
        raise ArgumentTypeError(str(error).rstrip(".")) from None


def _game_id(text: str) -> str:
    try:
        return games.find(text).id
    except SetupError as error:
        raise ArgumentTypeError(str(error).rstrip(".")) from None


def _path(text: str) -> Path:
    if not text:
        raise ArgumentTypeError("the path is empty")
    return Path(text)


def _address(text: str) -> "IPv4Address | IPv6Address":
    from ipaddress import ip_address

    try:
        return ip_address("127.0.0.1" if text == "localhost" else text.strip().strip("[]"))
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not an IP address, such as 192.168.1.20") from None


def _port(text: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 10 and int(text) <= 65_535):
        raise ArgumentTypeError(f"{text!r} is not a port, which is a number from 0 to 65535")
    return int(text)


def _public_url(text: str) -> str:
    from urllib.parse import urlsplit

    with suppress(ValueError):
        url = urlsplit(text := text.strip())
        plain = text.isprintable() and not any(sign in text for sign in " ?#@\\")
        if url.scheme == "https" and url.hostname and url.port != 0 and plain:
            return url.geturl().rstrip("/")
    raise ArgumentTypeError(f"{text!r} is not an HTTPS address, such as https://game.example.org")


def _seconds(text: str) -> int:
    if (seconds := _positive(text)) > 86_400:
        raise ArgumentTypeError(f"{text!r} is more than a day, which has 86400 seconds")
    return seconds


def _positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)
