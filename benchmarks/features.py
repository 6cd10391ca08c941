"""Times each call of the API and the opening of each screen, on a usual game and a very long one.

    python -m benchmarks.features

Times are CPU milliseconds. Each is the second of two tries, so that no import is counted. The
screens are drawn at 120x40 without a terminal, and a time includes the test harness's waiting.
"""

import asyncio
import os
import tempfile
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from time import process_time

import civboard
from benchmarks.commands import write_laps
from civboard import games
from tests.tui.user import LARGE, User, opened

AT_THE_TABLE = {
    "sheets": "c",
    "techs or advances": "t",
    "market or cards": "m",
    "victory": "v",
    "log": "l",
    "rules": "e",
    "help": "f1",
    "commands": "ctrl+p",
    "settings": "f2",
    "save as": "ctrl+s",
}
IN_THE_MENU = ("New game", "Load", "Replay")
TIMES: defaultdict[str, list[float]] = defaultdict(list)


def time_api(path: Path) -> None:
    game = civboard.load(path)
    assert game.decision is not None
    first = game.decision.options[0].id

    def choose_and_undo() -> None:
        twin = game.copy()
        twin.choose(first)
        if twin.can_undo:
            twin.undo()

    calls: dict[str, Callable[[], object]] = {
        "new_game": lambda: civboard.new_game(["Ann", "Bo"], game=game.board_game),
        "load": lambda: civboard.load(path),
        "copy": game.copy,
        "copy, choose and undo": choose_and_undo,
        "redeal": lambda: game.redeal(0, 1),
        "view": lambda: game.view(0),
        "snapshot": game.snapshot,
        "log": game.log,
        "suggest": game.suggest,
        "win_chances": game.win_chances,
        "save": lambda: game.copy().save(path.with_stem("saved"), replace=True),
    }
    for name, call in calls.items():
        call()
        began = process_time()
        call()
        TIMES[f"API: {name}"].append(process_time() - began)


async def time_key(user: User, name: str, key: str, back: str) -> None:
    await user.press(key, back)
    began = process_time()
    await user.press(key)
    TIMES[name].append(process_time() - began)
    await user.press(back)


async def time_screens(folder: Path) -> None:
    """The folder's latest save is the game to open."""
    async with opened(folder, LARGE) as user:
        await time_key(user, "Screen: the table, by Continue", "enter", "q")
        for name in IN_THE_MENU:
            await user.pick(name)
            await user.press("escape")
            await time_key(user, f"Screen: {name}", "enter", "escape")
        await user.pick("Load")
        await time_key(user, "Screen: the replay", "r", "escape")
        await user.press("enter")
        for name, key in AT_THE_TABLE.items():
            await time_key(user, f"Screen: {name}", key, "escape")


def main() -> None:
    columns = []
    with tempfile.TemporaryDirectory() as name:
        os.environ["CIVBOARD_CONFIG"] = str(Path(name, "settings.toml"))
        for game in games.BY_ID:
            for laps, saves in ((1, 5), (10, 5_000)):
                folder = Path(name, f"{game}-{laps}")
                folder.mkdir()
                write_laps(game, 1, folder / "old.jsonl")
                for number in range(saves - 2):
                    (folder / f"{number}.jsonl").hardlink_to(folder / "old.jsonl")
                choices = write_laps(game, laps, folder / "game.jsonl")
                columns.append(f"{game}, {choices:,} choices, {saves:,} saves")
                asyncio.run(time_screens(folder))
                time_api(folder / "game.jsonl")
    print(" | ".join(columns))
    for what, seconds in TIMES.items():
        print(f"{what:32}" + "".join(f"{1000 * each:10.1f}" for each in seconds))


if __name__ == "__main__":
    main()
