"""The computer players of the last release, taken from git history and run on today's rules."""

import atexit
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from civboard import games
from civboard.engine.driver import Driver
from civboard.kit.bots import Answerer, ask_bot

RELEASE = "7dd910e"
REPOSITORY = Path(__file__).parent.parent
_READ_OWN_ASSETS = """
import pathlib, tomllib
def read_file(game, name):
    folder = pathlib.Path(__file__).parents[1] / "assets" / game
    return tomllib.loads((folder / name).read_text(encoding="utf-8"))
"""
PATCHES = {
    "from civboard.kit.assets import read_file": _READ_OWN_ASSETS,
    "accept, refuse = bot.options": "accept, refuse = bot.options[:2]",
    "clash.queries.odds": "clash.rules.odds",
    "clash.rules.ask import Kind": "clash.content.kinds import DecisionKind as Kind",
    "deals.Item(": "deals.DealItem(",
    "Answer, Question": "Answer, BotQuestion as Question",
    "deals.ACCEPT": "_decision.options[0]",
    "deals.REFUSE": "_decision.find('refuse')",
}
"""Changes to their source: their own weights, only the old answers to a deal, and today's names."""


def player(game_id: str, level: str) -> Callable[[Driver[Any]], str]:
    bot = _bot(game_id)
    return lambda driver: ask_bot(bot, (level,), driver, level).option


@cache
def _bot(game_id: str) -> Answerer[Any]:
    """Unpack the game's `bots` folder as a package with another name, and import it."""
    package = games.find(game_id).package
    folder, name = Path(tempfile.mkdtemp()), f"released_{package}_bots"
    atexit.register(shutil.rmtree, folder)
    command = ["git", "archive", RELEASE, f"civboard/{package}/bots", f"assets/{game_id}"]
    archive = subprocess.run(command, cwd=REPOSITORY, stdout=subprocess.PIPE, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    for source in (folder / "civboard" / package / "bots").rename(folder / name).glob("*.py"):
        text = source.read_text(encoding="utf-8").replace(f"civboard.{package}.bots", name)
        for old, new in PATCHES.items():
            text = text.replace(old, new)
        source.write_text(text, encoding="utf-8")
    shutil.rmtree(folder / "civboard")
    sys.path.append(str(folder))
    bot: Answerer[Any] = import_module(name).answer
    return bot
