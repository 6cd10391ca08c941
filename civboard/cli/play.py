"""The commands that open a game on screen: `new` and `load`."""

from argparse import Namespace
from functools import partial
from typing import Any

from civboard import api, games
from civboard.cli import console
from civboard.cli.screen import WITHOUT_A_SCREEN, open_screen
from civboard.engine.driver import Driver
from civboard.engine.errors import SaveError
from civboard.storage.errors import DamagedSave
from civboard.storage.folder import SavesFolder, usual_name
from civboard.storage.journal import Journal, check_free
from civboard.storage.location import saves_dir


def new(args: Namespace) -> int:
    driver = set_up(args)
    console.need_terminal(WITHOUT_A_SCREEN)
    with create_save(args, driver) as journal:
        return open_screen(args, journal=journal)


def load(args: Namespace) -> int:
    if (journal := open_save(args)) is None:
        return 1
    with journal:
        if not console.has_terminal():
            console.complain(*journal.notices)
        console.need_terminal("`civboard replay FILE --text` prints the game so far.")
        return open_screen(args, journal=journal)


def set_up(args: Namespace) -> Driver[Any]:
    """A new game from the flags. It fails early if the `--save` path is taken."""
    driver = api.start(
        args.players,
        seed=args.seed,
        expansions=args.expansions,
        variants=args.variants,
        game=args.game,
    )
    if args.save:
        check_free(args.save)
    return driver


def create_save(args: Namespace, driver: Driver[Any]) -> Journal[Any]:
    # A bad `--save` path fails now. If the usual folder fails, the screen offers another.
    if not args.save:
        return _folder(args).add(usual_name(driver.state.names), partial(Journal.create, driver))
    journal = Journal.create(driver, args.save)
    if journal.error:
        journal.close()
        raise SaveError(journal.error)
    return journal


def open_save(args: Namespace) -> Journal[Any] | None:
    """Open a save, and offer to recover a damaged one. Returns None if the player declines."""
    rules = games.of_save(args.file).rules
    try:
        return Journal.open(rules, args.file)
    except DamagedSave as damage:
        if not damage.recoverable:
            raise
        console.complain(damage)
    if not _wants_recovery():
        return None
    recover = partial(Journal.recover, rules, args.file)
    return _folder(args).add(f"{args.file.stem} recovered", recover)


def _wants_recovery() -> bool:
    if console.has_terminal():
        return console.confirm("Go on from the last good position, in a new file?")
    console.complain("In a terminal, this command offers to go on from the last good position.")
    return False


def _folder(args: Namespace) -> SavesFolder:
    return SavesFolder(games.BY_ID, saves_dir(args.saves_dir))
