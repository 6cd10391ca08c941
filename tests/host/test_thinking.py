"""Computers think in other processes."""

import asyncio
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from civboard.host import Host
from civboard.host.thinking import Thinker
from civboard.storage.journal import Journal
from tests.every_game import tables
from tests.every_game.conftest import game  # noqa: F401
from tests.host.tables import AT_ONCE

TABLE = """
import asyncio, sys
from civboard import games
from civboard.host.thinking import Problem, Thinker
from tests.every_game import tables

async def main():
    Thinker.most_processes = 2
    thinker, driver = Thinker(), tables.smallest(games.load(games.DEFAULT)).start()
    for turn, level in (1, "normal"), (2, "hard"):
        while driver.state.turn <= turn:
            driver.choose((await thinker.solve(Problem.of(driver, level))).option)
        print(flush=True)
        input()

asyncio.run(main())
"""


async def until(done):
    async with asyncio.timeout(60):
        while not done():
            await asyncio.sleep(0.01)


async def test_a_computer_elsewhere_chooses_what_it_would_choose_here(game, tmp_path):  # noqa: F811
    driver = tables.smallest(game).start()
    driver.controllers = ("normal", "normal")
    here = driver.copy()
    host = Host(Journal.create(driver, tmp_path / "game.jsonl"), AT_ONCE)
    host.start()
    await until(lambda: len(driver.steps) >= 60)
    host.close()
    for step in driver.steps[:60]:
        assert step.option == game.decide(here, "normal")
        here.choose(step.option)


async def test_a_cancelled_thought_really_ends():
    thinker = Thinker()
    first = await thinker.run(eval, "__import__('os').getpid()")
    assert first != os.getpid()
    endless = asyncio.create_task(thinker.run(time.sleep, 600))
    await asyncio.sleep(0.05)
    endless.cancel()
    async with asyncio.timeout(60):
        assert await thinker.run(eval, "__import__('os').getpid()") != first
    if os.name == "posix":
        with pytest.raises(ProcessLookupError):
            os.kill(first, 0)


def command_of(pid):
    try:
        return Path(f"/proc/{pid}/cmdline").read_text()
    except OSError:
        return ""


def descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [child for file in lists for child in file.read_text().split()]
    return [one for child in children for one in (child, *descendants(child))]


@pytest.mark.skipif(sys.platform != "linux", reason="it finds processes in /proc")
def test_helpers_start_only_for_a_search_and_end_when_the_table_is_killed():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", TABLE], cwd=root, bufsize=0, **pipes) as table:
        try:
            assert table.stdout.readline() and len(descendants(table.pid)) == 1
            table.stdin.write(b"\n")
            assert table.stdout.readline()
            started = descendants(table.pid)
            assert sum("spawn_main" in command_of(pid) for pid in started) == 1
        finally:
            table.kill()
        assert table.stderr.read() == b""
    asyncio.run(until(lambda: not any(map(command_of, started))))


async def test_without_a_keyboard_a_failed_computer_gives_way_to_a_simpler_one(
    game,  # noqa: F811
    tmp_path,
    monkeypatch,
):
    solve = Thinker.solve

    async def dies_at_hard(thinker, problem):
        return await solve(
            thinker, problem._replace(state={}) if problem.level == "hard" else problem
        )

    monkeypatch.setattr(Thinker, "solve", dies_at_hard)
    driver = tables.smallest(game).start()
    seat = driver.decision.seat
    driver.hand_over(seat, "hard")
    host = Host(Journal.create(driver, tmp_path / "game.jsonl"), AT_ONCE)
    host.start()
    await until(lambda: driver.steps)
    host.close()
    assert driver.controllers[seat] == "normal"
    assert len(list(tmp_path.glob("crash-*.txt"))) == 1
